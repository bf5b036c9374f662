package etude.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClickTest {
    @ParameterizedTest
    @CsvSource({
        "true, 1, false, PRIMARY",
        "true, 1, true, SECONDARY",
        "false, 1, true, PRIMARY",
        "false, 3, false, SECONDARY",
        "true, 3, true, SECONDARY",
        "true, 2, true, OTHER"
    })
    void controlMakesARightClickOnlyOnMacOs(boolean macOs, int button, boolean control, Click meaning) {
        int modifiers = control ? MouseEvent.CTRL_DOWN_MASK : 0;
        for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)) {
            MouseEvent event = new MouseEvent(new JPanel(), id, 0, modifiers, 0, 0, 1, false, button);
            assertThat(Click.of(event, macOs)).isEqualTo(meaning);
        }
    }
}
