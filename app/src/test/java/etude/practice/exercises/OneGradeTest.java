package etude.practice.exercises;

import static etude.puzzle.Fixtures.ATAXX_TWO_WINS_IN_1;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static etude.puzzle.Fixtures.chapter;
import static etude.puzzle.Fixtures.moves;
import static etude.puzzle.Fixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import etude.TestGames;
import etude.analysis.Level;
import etude.analysis.SolverOptions;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.Explanation;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Grade;
import etude.practice.Repertoire;
import etude.practice.progress.Card;
import etude.study.Chapter;
import etude.study.PuzzleSpec.Goal;
import etude.study.Trees;
import etude.task.Monitor;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every exercise that estimates rules alike on one turn. */
class OneGradeTest extends ExerciseFixture {
    /** Several turns here are of nearly one worth, so two different searches would easily disagree on them. */
    private static final String CLOSE_CALL = "oxxx2o/xxxx3/x6/1x1x3/2xxx2/1ox2oo/1oo2oo o 6 31";

    private static Line turn(Position position, String moves) {
        return new Line(position, moves(position, moves));
    }

    @ParameterizedTest
    @ValueSource(strings = {"b1d2", "d2", "g2g4", "g7e7"})
    void aTurnGetsOneGradeEverywhere(String move) throws InterruptedException {
        Position start = Ataxx.GAME.parse(CLOSE_CALL);
        Grade grade = GRADER.grade(turn(start, move), Monitor.NONE);
        Line other = grade.rival();
        Chapter chapter = chapter(start, other.moves().get(0).text());
        Exercise mistake =
                new MistakeExercise(context, Card.ofMistake("Game", Line.at(start), turn(start, "g7g5"), other));
        Exercise guess = new GuessExercise(context, chapter, 0);
        Exercise lines = new LinesExercise(context, chapter, new Repertoire(List.of(chapter)));
        Exercise lesson = new LessonExercise(context, chapter);

        assertThat(play(mistake, move)).isEqualTo(grade.isGood() ? "Well found" : "That is not it");
        play(guess, move);
        assertThat(guess.prompt().feedback().tone() == Tone.GOOD).isEqualTo(grade.isGood());
        for (Exercise byChapter : List.of(lines, lesson)) {
            play(byChapter, move);
            assertThat(words(byChapter).contains("no fault")).isEqualTo(!grade.isRefuted());
        }
    }

    @Test
    void aBlunderGetsOneRefutationEverywhere() throws InterruptedException {
        Position start = Ataxx.GAME.parse(ATAXX_WIN_IN_2);
        Chapter chapter = chapter(start, "c4");
        GameExercise game =
                new GameExercise(context, Line.at(start), Side.FIRST, Level.BEGINNER, SolverOptions.DEFAULT);
        game.setCoached(true);
        Explanation why = TestGames.explainer(Ataxx.GAME, NODES).explain(turn(start, "a1"), () -> false);
        assertThat(why.reasons()).isNotEmpty();

        for (Exercise exercise : List.of(
                game,
                new LinesExercise(context, chapter, new Repertoire(List.of(chapter))),
                new LessonExercise(context, chapter),
                new GuessExercise(context, chapter, 0),
                new PuzzleExercise(context, puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, "c4")),
                new MistakeExercise(
                        context, Card.ofMistake("Game", Line.at(start), turn(start, "a1"), turn(start, "c4"))))) {
            play(exercise, "a1");
            assertThat(exercise.prompt().feedback().explanation()).isEqualTo(why);
        }
    }

    @Test
    void anExplanationThatWasCancelledWhileTheUserWasAwayStillComes() throws InterruptedException {
        Position start = Ataxx.GAME.parse(ATAXX_WIN_IN_2);
        Exercise lesson = new LessonExercise(context, chapter(start, "c4"));
        lesson.play(start.parseMove("a1"));
        context.worker().cancel();

        lesson.resume();
        settle();

        assertThat(lesson.prompt().feedback().explanation()).isNotNull();
    }

    @Test
    void aTurnThatWinsAtOnceWaitsForNoGrade() throws InterruptedException {
        Position start = Ataxx.GAME.parse(ATAXX_TWO_WINS_IN_1);
        GameExercise game =
                new GameExercise(context, Line.at(start), Side.FIRST, Level.BEGINNER, SolverOptions.DEFAULT);
        game.setCoached(true);
        assertThat(play(game, "e2c3")).isEqualTo("You win");

        Card card = Card.ofMistake("Game", Line.at(start), turn(start, "a1"), turn(start, "b1c3"));
        for (Exercise exercise : List.of(
                new MistakeExercise(context, card),
                new PuzzleExercise(context, puzzle(ATAXX_TWO_WINS_IN_1, Goal.BEST, 0, "b1c3")))) {
            settle();
            searches.set(0);
            exercise.play(start.parseMove("e2c3"));
            Runnable result = deliveries.take();
            assertThat(searches).hasValue(0);
            result.run();
            assertThat(exercise.prompt().feedback().tone()).isEqualTo(Tone.GOOD);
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
