package etude.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import org.junit.jupiter.api.Test;

class ShrinkingLabelTest {
    @Test
    void itShrinksOnlyToFitAndStaysLegible() {
        ShrinkingLabel label = new ShrinkingLabel();
        label.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 16));
        label.setText("Weiß 34 % · Schwarz 66 %");
        int whole = label.getPreferredSize().width;

        label.setSize(whole, 20);
        assertThat(label.fittingFont()).isEqualTo(label.getFont());
        label.setSize(whole * 9 / 10, 20);
        assertThat(label.getFontMetrics(label.fittingFont()).stringWidth(label.getText()))
                .isLessThanOrEqualTo(label.getWidth());
        label.setSize(whole / 2, 20);
        assertThat(label.fittingFont().getSize2D()).isEqualTo(12);
    }
}
