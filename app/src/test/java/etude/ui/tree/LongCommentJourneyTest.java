package etude.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.study.TextLimits;
import etude.ui.Journey;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class LongCommentJourneyTest extends Journey {
    private int storedLength() {
        return study(open -> open.node().notes().comment().length());
    }

    @Test
    void pastingPastTheLimitIsRefusedAndChangesNothing() {
        openStudy(Ataxx.GAME.start(), "f2");
        JTextArea box = find("comment", JTextArea.class);
        act(() -> box.replaceSelection("x".repeat(TextLimits.COMMENT)));
        assertThat(storedLength()).isEqualTo(TextLimits.COMMENT);

        act(() -> box.replaceSelection("y"));

        assertThat(answer("OK")).contains("100,001 characters", "100,000 at most");
        assertThat(storedLength()).isEqualTo(TextLimits.COMMENT);
    }

    @Test
    void aLongerStoredCommentIsShownInPagesAndCanBeShortened() {
        openStudy(Ataxx.GAME.start());
        String rest = "word ".repeat(200_000);
        act(() -> workspace().study().setComment("a".repeat(5000) + "Second page. " + rest));
        JTextArea box = find("comment", JTextArea.class);
        assertThat(ask(() -> box.getText())).isEqualTo("a".repeat(5000));

        click("comment.nextPage");
        act(() -> box.replaceRange("2nd", 0, "Second".length()));

        String stored = study(open -> open.node().notes().comment());
        assertThat(stored.equals("a".repeat(5000) + "2nd page. " + rest)).isTrue();
        click("comment.clear");
        assertThat(storedLength()).isZero();
    }
}
