package etude.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.JButton;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class FocusTest {
    @Test
    void itStartsOnThePreferredControlWhileThatIsVisible() {
        JButton preferred = Focus.preferred(new JButton());
        JPanel card = new JPanel();
        card.add(preferred);
        JPanel area = new JPanel();
        area.add(new JButton());
        area.add(card);

        assertThat(Focus.firstIn(area)).contains(preferred);

        card.setVisible(false);
        assertThat(Focus.firstIn(area).stream()).doesNotContain(preferred);
    }
}
