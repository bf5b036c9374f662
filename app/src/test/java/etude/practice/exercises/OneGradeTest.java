package etude.practice.exercises;

import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static etude.puzzle.Fixtures.chapter;
import static etude.puzzle.Fixtures.moves;
import static etude.puzzle.Fixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import etude.analysis.Level;
import etude.analysis.SolverOptions;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Repertoire;
import etude.practice.progress.Card;
import etude.study.Chapter;
import etude.study.PuzzleSpec.Goal;
import etude.study.Trees;
import etude.task.Monitor;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every exercise that estimates rules alike on one turn. */
class OneGradeTest extends ExerciseFixture {
    /** Here b1d2 is within a point or two of the line between good and bad, so two searches would easily disagree. */
    private static final String CLOSE_CALL = "oxxx2o/xxxx3/x6/1x1x3/2xxx2/1ox2oo/1oo2oo o 6 31";

    private static Line turn(Position position, String moves) {
        return new Line(position, moves(position, moves));
    }

    @Test
    void aTurnOnTheBorderGetsOneRulingEverywhere() throws InterruptedException {
        Position start = Ataxx.GAME.parse(CLOSE_CALL);
        Chapter chapter = chapter(start, "d2");
        boolean good = GRADER.grade(turn(start, "b1d2"), Monitor.NONE).isGood();

        Exercise mistake = new MistakeExercise(
                context, Card.ofMistake("Game", Line.at(start), turn(start, "g7g5"), turn(start, "d2")));
        assertThat(play(mistake, "b1d2")).isEqualTo(good ? "Well found" : "That is not it");

        Exercise best = new PuzzleExercise(context, puzzle(CLOSE_CALL, Goal.BEST, 0, "d2"));
        assertThat(play(best, "b1d2")).isEqualTo(good ? "Solved" : "That is not it");

        Exercise guess = new GuessExercise(context, chapter, 0);
        play(guess, "b1d2");
        assertThat(guess.prompt().feedback().tone() == Tone.GOOD).isEqualTo(good);

        Exercise lines = new LinesExercise(context, chapter, new Repertoire(List.of(chapter)));
        play(lines, "b1d2");
        assertThat(words(lines).contains("no fault")).isEqualTo(good);
        if (!good) {
            assertThat(List.of(best, guess, lines))
                    .map(other -> other.prompt().feedback().explanation())
                    .containsOnly(mistake.prompt().feedback().explanation());
        }
    }

    @Test
    void halfATurnHasNoGrade() {
        Line half = turn(Tzaar.GAME.parse(TZAAR_WIN_IN_2), "c4e6");

        assertThatIllegalArgumentException().isThrownBy(() -> GRADER.grade(half, Monitor.NONE));
    }

    @Test
    void noExerciseJudgesHalfATurn() throws InterruptedException {
        Position start = Tzaar.GAME.parse(TZAAR_WIN_IN_2);
        Chapter chapter = Trees.annotated(
                chapter(start, "b2c3 i2f2", "c4e6"),
                "c4e6",
                notes -> notes.withGlyphs(List.of(2)).withComment("Too slow."));
        GameExercise game =
                new GameExercise(context, Line.at(start), Side.FIRST, Level.BEGINNER, SolverOptions.DEFAULT);
        game.setCoached(true);

        for (Exercise exercise : List.of(
                game,
                new LinesExercise(context, chapter, new Repertoire(List.of(chapter))),
                new LessonExercise(context, chapter),
                new GuessExercise(context, chapter, 0),
                new MistakeExercise(
                        context,
                        Card.ofMistake("Game", Line.at(start), turn(start, "c4e6 pass"), turn(start, "b2c3 i2f2"))),
                new PuzzleExercise(context, puzzle(TZAAR_WIN_IN_2, Goal.WIN, 2, "")))) {
            play(exercise, "c4e6");
            assertThat(exercise.prompt().feedback()).isEqualTo(Feedback.of(Tone.NEUTRAL, "Finish your turn"));
            take(exercise, Action.TAKE_BACK);
            assertThat(board(exercise)).isEmpty();
        }
        assertThat(cards()).isEmpty();
    }
}
