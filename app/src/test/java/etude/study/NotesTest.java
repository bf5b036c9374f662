package etude.study;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Cell;
import etude.games.ataxx.rules.Ataxx;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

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
    void anAssessmentReplacesAnotherAndLeavesTheOtherGlyphs() {
        Notes notes = Notes.NONE.withGlyphs(List.of(1, 11, 146));

        assertThat(EvaluationGlyph.FIRST_BETTER.toggle(notes).glyphs()).containsExactly(1, 146, 16);
        assertThat(EvaluationGlyph.EQUAL.toggle(notes).glyphs()).containsExactly(1, 146);
        assertThat(EvaluationGlyph.ATTACK.toggle(notes).glyphs()).containsExactly(1, 11, 146, 40);
        assertThat(EvaluationGlyph.SECOND_BETTER.title(Ataxx.GAME)).isEqualTo("Blue Is Better");
    }
}
