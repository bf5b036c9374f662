package etude.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import etude.ui.Journey;
import etude.ui.command.Command;
import java.util.stream.IntStream;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import org.junit.jupiter.api.Test;

class MenusJourneyTest extends Journey {
    @Test
    void theMenusAreFewAndShortAndNoCommandIsInTwo() {
        act(() -> {
            JMenuBar bar = frame().getJMenuBar();
            assertThat(IntStream.range(0, bar.getMenuCount()).mapToObj(bar::getMenu))
                    .hasSizeLessThanOrEqualTo(7)
                    .allSatisfy(menu -> assertThat(itemsOf(menu)).isBetween(1, 11));
            assertThat(commands()).map(Command::id).doesNotHaveDuplicates();
            assertThat(commands()).map(Command::shortTitle).doesNotHaveDuplicates();
        });
    }

    /** A menu makes its items when it is first chosen. */
    private static int itemsOf(JMenu menu) {
        menu.setSelected(true);
        menu.setSelected(false);
        return menu.getPopupMenu().getSubElements().length;
    }
}
