package etude.study;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Cell;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotesTest {
    private static final Shape CIRCLE = new Shape(Cell.of("a1"), Cell.of("a1"), Shape.Brush.GREEN);
    private static final Shape ARROW = new Shape(Cell.of("a1"), Cell.of("c3"), Shape.Brush.RED);

    @Test
    void mergingKeepsEverythingOfBothOnce() {
        Notes own = Notes.NONE
                .withComment("One")
                .withGlyphs(List.of(1))
                .withShapes(List.of(CIRCLE))
                .withTimes(new MoveTimes(Duration.ofSeconds(298), null));
        Notes other = Notes.NONE
                .withComment("Two")
                .withGlyphs(List.of(16, 1))
                .withShapes(List.of(ARROW, CIRCLE))
                .withTimes(new MoveTimes(Duration.ZERO, Duration.ofMillis(2500)));

        Notes merged = own.mergedWith(other);

        assertThat(merged.comment()).isEqualTo("One\nTwo");
        assertThat(merged.glyphs()).containsExactly(1, 16);
        assertThat(merged.shapes()).containsExactly(CIRCLE, ARROW);
        assertThat(merged.times().display()).isEqualTo("4:58 left, took 2.5 s");
        assertThat(merged.mergedWith(other)).isEqualTo(merged);
    }

    @Test
    void mergingLeavesOneJudgementOfTheMoveAndOneOfThePosition() {
        Notes brilliant = Notes.NONE.withGlyphs(List.of(3, 16));
        Notes blunder = Notes.NONE.withGlyphs(List.of(4, 19, 146));

        assertThat(brilliant.mergedWith(blunder).glyphs()).containsExactly(3, 16, 146);
        assertThat(blunder.mergedWith(brilliant).glyphs()).containsExactly(4, 19, 146);
    }

    @Test
    void aReviewsGlyphYieldsToAPersonsAndStaysWithItsEvaluation() {
        Evaluation found = new Evaluation(0.2, Verdict.UNKNOWN, 5);
        Notes marked = Notes.NONE.withGlyphs(List.of(4)).withEvaluation(found.withGlyph(4));
        Notes good = Notes.NONE.withGlyphs(List.of(1));
        Notes unmarked = Notes.NONE.withEvaluation(new Evaluation(0.5, Verdict.UNKNOWN, 9));

        assertThat(List.of(marked.mergedWith(good), good.mergedWith(marked))).containsOnly(good.withEvaluation(found));
        assertThat(Notes.NONE.withComment("Hm").mergedWith(marked)).isEqualTo(marked.withComment("Hm"));
        assertThat(marked.mergedWith(unmarked)).isEqualTo(marked);
        assertThat(unmarked.mergedWith(marked)).isEqualTo(unmarked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Good          | Good, since it blocks | Good, since it blocks
            Not good      | good                  | Not good/good
            Move 1        | Move 12               | Move 1/Move 12
            Shared/Mine   | Shared/Yours          | Shared/Mine/Yours
            A/a long line | a long/line           | A/a long line
            A/B           | B/A                   | A/B
            A             | B//C                  | A/B//C
            """)
    void mergedCommentsLoseNothingAndSayNothingTwice(String kept, String added, String wanted) {
        Notes merged = comment(kept).mergedWith(comment(added));

        assertThat(List.of(merged, merged.mergedWith(comment(added)), merged.mergedWith(comment(kept))))
                .containsOnly(comment(wanted));
    }

    private static Notes comment(String lines) {
        return Notes.NONE.withComment(lines.replace('/', '\n'));
    }

    @Test
    void anAssessmentReplacesAnotherAndLeavesTheOtherGlyphs() {
        Notes notes = Notes.NONE.withGlyphs(List.of(1, 11, 146));

        assertThat(EvaluationGlyph.FIRST_BETTER.toggle(notes).glyphs()).containsExactly(1, 146, 16);
        assertThat(EvaluationGlyph.EQUAL.toggle(notes).glyphs()).containsExactly(1, 146);
        assertThat(EvaluationGlyph.ATTACK.toggle(notes).glyphs()).containsExactly(1, 11, 146, 40);
        assertThat(EvaluationGlyph.SECOND_BETTER.title(Ataxx.GAME)).isEqualTo("Blue Is Better");
    }
}
