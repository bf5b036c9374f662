package etude.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.FontMetrics;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClippedTextTest {
    private static List<String> lines(String words, int columns, double rows) {
        ClippedText text = new ClippedText();
        text.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
        FontMetrics metrics = text.getFontMetrics(text.getFont());
        text.setSize((int) ((columns + 0.5) * metrics.charWidth('a')), (int) (rows * metrics.getHeight()));
        text.setText(words);
        return text.lines();
    }

    @Test
    void itWrapsBetweenWords() {
        assertThat(lines("one two three four", 10, 2)).containsExactly("one two", "three four");
    }

    @Test
    void whatDoesNotFitEndsInAnEllipsisAndNeverInHalfALine() {
        assertThat(lines("one two three four five", 10, 2.7)).containsExactly("one two", "three …");
    }

    @Test
    void aWordThatIsTooLongHasALineOfItsOwn() {
        assertThat(lines("extraordinarily so", 5, 3)).containsExactly("extraordinarily", "so");
    }
}
