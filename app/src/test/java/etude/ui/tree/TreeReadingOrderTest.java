package etude.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.MoveTimes;
import etude.study.Ply;
import etude.study.Transpositions;
import etude.study.Trees;
import java.awt.FontMetrics;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TreeReadingOrderTest {
    private static final Position ATAXX = Ataxx.GAME.start();

    private static List<TreeRow> rows(Chapter chapter, int width, Set<MovePath> forcedOpen) {
        FontMetrics font = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)
                .createGraphics()
                .getFontMetrics();
        Ply start = Ply.start(chapter.start());
        return TreeReadingOrder.write(
                chapter,
                start,
                forcedOpen,
                new TreeRowBuilder(new TreeMetrics(font, font, width), new Transpositions(chapter.root(), start)));
    }

    private static String text(Chapter chapter, MovePath... forcedOpen) {
        return rows(chapter, 2000, Set.of(forcedOpen)).stream()
                .filter(row -> !row.tokens().isEmpty())
                .map(row -> "  ".repeat(row.depth())
                        + row.tokens().stream()
                                .map(TreeToken::text)
                                .filter(text -> !text.isEmpty())
                                .collect(Collectors.joining(" "))
                        + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void aReviewsLineLeavesTheTableWholeUntilTheCursorEntersTheLine() {
        Evaluation mark = new Evaluation(0.6, Verdict.UNKNOWN, 9);
        Chapter chapter =
                Trees.annotated(Trees.chapter(ATAXX, "f2 a2", "g2"), "g2", notes -> notes.withEvaluation(mark));
        chapter = Trees.annotated(chapter, "f2", notes -> notes.withEvaluation(mark));
        assertThat(text(chapter)).isEqualTo("1 f2 g2 a2\n");
        assertThat(text(chapter, MovePath.ROOT)).isEqualTo("1 f2\n  1. g2\n1 … a2\n");

        String comment = "Coach said: Blunder (72% → 31%). g2 was best. I disagree.";
        assertThat(text(Trees.annotated(chapter, "f2", notes -> notes.withComment(comment))))
                .contains(comment);
    }

    @Test
    void commentsAndNestedVariationsInterruptTheMainLine() {
        Chapter chapter = Trees.chapter(ATAXX, "f2 a2 e3", "g2 a2 g3", "g2 b1 f1", "f1");
        chapter =
                Trees.annotated(chapter, "f2", notes -> Glyph.GOOD.toggle(notes).withComment("<html>Solid"));
        assertThat(text(chapter)).isEqualTo("""
                1 f2!
                <html>Solid
                  1. g2 a2
                    1... b1 2. f1
                  2. g3
                  1. f1
                1 … a2
                2 e3
                """);
    }

    @Test
    void evaluationsAndTimesStandInTheMovesOwnCell() {
        Chapter chapter = Trees.annotated(
                Trees.chapter(ATAXX, "f2 a2"),
                "f2",
                notes -> notes.withGlyphs(List.of(1, 16, 146)).withTimes(new MoveTimes(null, Duration.ofMillis(2500))));
        assertThat(text(chapter)).isEqualTo("1 f2! ± N 2.5 s a2\n");
    }

    @Test
    void aTzaarTurnStaysTogetherAndAVariationOfItsSecondActionRepeatsTheFirst() {
        Chapter chapter = Trees.chapter(Tzaar.GAME.start(), "a5a4 a3a4 a1a2 b1b2 pass", "a5a4 a3a4 pass", "a5a4 a1b1");
        assertThat(text(chapter)).isEqualTo("""
                1 A5×A4 A3×A4 A1-A2
                  1... A1×B1
                  1... A3×A4 pass
                2 B1×B2 pass
                """);
        assertThat(Ply.start(chapter.start()).lineText(chapter.root().mainLine()))
                .isEqualTo("1. A5×A4 A3×A4 A1-A2 2. B1×B2 pass");
    }

    @Test
    void foldedVariationsShowOnlyWhileTheCursorIsInThem() {
        Chapter chapter =
                Trees.annotated(Trees.chapter(ATAXX, "f2", "g2", "f1"), "", notes -> notes.withCollapsed(true));
        assertThat(text(chapter)).isEqualTo("1 f2\n  2 variations\n");
        assertThat(text(chapter, MovePath.ROOT)).isEqualTo("1 f2\n  1. g2\n  1. f1\n");
    }

    @Test
    void anyCommentWrapsWithinTheWidthAndLosesNothing() {
        String comment = "Some ordinary words, then " + "unbroken".repeat(30) + " and 𝔸𝔸𝔸".repeat(20);
        Chapter chapter = Trees.annotated(Trees.chapter(ATAXX, "f2", "g2"), "g2", notes -> notes.withComment(comment));
        List<TreeToken> pieces = rows(chapter, 220, Set.of()).stream()
                .flatMap(row -> row.tokens().stream())
                .filter(token -> token.kind() == TreeToken.Kind.COMMENT)
                .toList();
        assertThat(pieces).hasSizeGreaterThan(5).allMatch(token -> token.x() + token.width() <= 220);
        assertThat(pieces.stream().map(TreeToken::text).collect(Collectors.joining()))
                .isEqualTo(comment);
    }
}
