package etude.practice.exercises;

import static etude.puzzle.Fixtures.ATAXX_DEFENCE;
import static etude.puzzle.Fixtures.ATAXX_TWO_WINS_IN_1;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static etude.puzzle.Fixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import etude.TestGames;
import etude.game.Line;
import etude.idea.Explainer;
import etude.idea.Idea;
import etude.idea.Sentence;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.practice.Feedback;
import etude.practice.Grader;
import etude.practice.progress.PuzzleHistory;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleExerciseTest extends ExerciseFixture {
    private Exercise ataxx() {
        return new PuzzleExercise(context, puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, "", "Mind the corner."));
    }

    private Exercise tzaar() {
        return new PuzzleExercise(context, puzzle(TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2"));
    }

    private Exercise defence() {
        return new PuzzleExercise(context, puzzle(ATAXX_DEFENCE, Goal.DEFEND, 3, "c1"));
    }

    @Test
    void aSlowerWinIsNoMissAndASolutionMovesTheRating() throws InterruptedException {
        Exercise puzzle = ataxx();
        assertThat(play(puzzle, "a3c4")).isEqualTo("That wins, but more slowly");
        take(puzzle, Action.TRY_AGAIN);
        assertThat(play(puzzle, "c4")).isEqualTo("Right so far");
        Line win = Line.turnsFrom(puzzle.prompt().line().end()).stream()
                .filter(Line::endsInWin)
                .findFirst()
                .orElseThrow();

        assertThat(play(puzzle, win.moves().get(0).text())).isEqualTo("Solved");
        assertThat(status(puzzle)).contains("Your rating: 1232 (+32)");
        assertThat(cards()).isEmpty();
    }

    @Test
    void aLongWinEndsWithTheReasonForItsKeyAboveItsOutline() throws InterruptedException {
        Exercise puzzle = new PuzzleExercise(
                context, puzzle("1xxooxx/xxxxxxx/oooxxxx/oooooox/ooxxooo/ooxxoo1/xxxxoo1 o 0 1", Goal.WIN, 3, "a5a7"));

        take(puzzle, Action.GIVE_UP);

        assertThat(puzzle.prompt().feedback().outline()).isNotNull();
        assertThat(puzzle.prompt().feedback().words()).endsWith("g1. This runs Red out of clones.");
    }

    @Test
    void theIdeaThatItWasChosenForIsNamedFirst() throws Exception {
        Puzzle bare = puzzle(ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3");
        Puzzle varied =
                new Puzzle(bare.chapter().withPuzzle(bare.spec().withThemes(List.of("wipe-out", "big-capture"))));
        Idea second = varied.themes(Fixtures.tactics(varied.game())).get(1);
        Exercise puzzle = new PuzzleExercise(context, varied, Optional.of(second));

        take(puzzle, Action.GIVE_UP);

        assertThat(puzzle.prompt().captions().ideas()).startsWith(second);
    }

    @Test
    void aWrongTryIsRefutedOnceAndNoFeedbackShowsAnotherTurn() throws InterruptedException {
        Exercise puzzle = defence();
        play(puzzle, "a3c1");
        Feedback wrong = puzzle.prompt().feedback();

        assertThat(wrong.explanation().played().line().firstTurns(2))
                .isEqualTo(puzzle.prompt().line());
        assertThat(wrong.words()).isEqualTo("After that the game is lost by force.");
        assertThat(wrong.hidesRival()).isTrue();

        take(puzzle, Action.TRY_AGAIN);
        assertThat(puzzle.prompt().feedback().explanation()).isNull();
        assertThat(play(puzzle, "c1")).isEqualTo("Solved");
        assertThat(puzzle.prompt().feedback().outline().outline().key().display())
                .isEqualTo("c1");
        assertThat(stored().puzzles().attempts())
                .map(PuzzleHistory.Attempt::solved)
                .containsExactly(false);
    }

    @ParameterizedTest
    @CsvSource({"c1, true", "b2d1, false"})
    void aResultIsOnTheDiskBeforeItIsShown(String move, boolean solved) throws InterruptedException {
        Exercise puzzle = defence();
        settle();
        puzzle.play(puzzle.prompt().line().end().parseMove(move));
        deliveries.take();

        assertThat(puzzle.prompt().feedback()).isEqualTo(Feedback.CHECKING);
        assertThat(stored().puzzles().firstAttempts().values()).containsExactly(solved);
        assertThat(cards()).hasSize(solved ? 0 : 1);
    }

    @Test
    void theReplyStopsTheThreatThoughTheStoredOneIgnoresIt() throws InterruptedException {
        Exercise puzzle =
                new PuzzleExercise(context, puzzle(Fixtures.TZAAR_THREAT, Goal.WIN, 2, "i3i4 h5d8 a5a3 e3a3 d8c7"));

        play(puzzle, "i3i4 h5d8");

        assertThat(board(puzzle)).endsWith("C7-A5");
        assertThat(play(puzzle, "d8a5")).isEqualTo("Solved");
        assertThat(puzzle.actions()).doesNotContainKey(Action.OTHER_DEFENCE);
    }

    @Test
    void theOtherDefencesAreOfferedWithTheirAnswersWithheldAndCountForNothing() throws InterruptedException {
        Exercise puzzle = new PuzzleExercise(context, puzzle(ATAXX_DEFENCE, Goal.WIN, 2, "c1 b3d1 b3"));
        play(puzzle, "c1 b3");
        assertThat(puzzle.prompt().feedback().outline().withheld())
                .map(Line::display)
                .containsExactlyInAnyOrder("c3-d1", "d3-d1");

        take(puzzle, Action.OTHER_DEFENCE);
        assertThat(play(puzzle, puzzle.prompt().line().moves().get(1).from().name()))
                .isEqualTo("Solved");
        assertThat(puzzle.prompt().feedback().outline().withheld()).hasSize(1);
        take(puzzle, Action.OTHER_DEFENCE);
        take(puzzle, Action.GIVE_UP);

        assertThat(puzzle.actions()).doesNotContainKey(Action.OTHER_DEFENCE);
        assertThat(stored().puzzles().attempts())
                .map(PuzzleHistory.Attempt::solved)
                .containsExactly(true);
    }

    @Test
    void aRunOfBestTurnsIsSolvedOnlyByItsLast() throws InterruptedException {
        Exercise puzzle =
                new PuzzleExercise(context, puzzle(Fixtures.ATAXX_RUN, Goal.BEST, 3, Fixtures.ATAXX_RUN_LINE));

        assertThat(play(puzzle, "a2c1")).isEqualTo("Right so far");
        assertThat(words(puzzle)).isEqualTo("Red answers e1-g1. Find 2 more best turns.");
        assertThat(stored().puzzles().attempts()).isEmpty();
        assertThat(play(puzzle, "e1")).isEqualTo(Messages.get("practice.wrong"));
        take(puzzle, Action.TRY_AGAIN);
        assertThat(play(puzzle, "g3e1 a4c3")).isEqualTo("Solved");
        assertThat(puzzle.prompt().feedback().sequel())
                .map(Sentence::text)
                .anyMatch(text -> text.startsWith("Later, g3-e1 stands out too. "))
                .last(STRING)
                .startsWith("Why not begin with a3-c1? The square is right")
                .contains("After the reply ");
    }

    @Test
    void theReasonsAreWorkedOutWhileTheUserThinksAndAgainAfterAMoveHasOvertakenThem() throws InterruptedException {
        Puzzle run = puzzle(Fixtures.ATAXX_RUN, Goal.BEST, 3, Fixtures.ATAXX_RUN_LINE);
        Explainer explainer = TestGames.explainer(run.game(), NODES);
        context = new ExerciseContext(
                context.worker(),
                context.changed(),
                new Grader(game -> explainer),
                context.store(),
                context.tactics(),
                context.exits());
        Exercise puzzle = new PuzzleExercise(context, run);

        assertThat(play(puzzle, "a2c1")).isEqualTo("Right so far");

        List<Line> turns = run.solution().orElseThrow().turns();
        assertThat(List.of(turns.get(0), turns.get(2), turns.get(4)))
                .allMatch(own -> explainer.known(own).isPresent());
    }

    @Test
    void givingUpMidwayShowsTheSolutionFromItsStart() throws InterruptedException {
        Exercise puzzle =
                new PuzzleExercise(context, puzzle(Fixtures.ATAXX_RUN, Goal.BEST, 3, Fixtures.ATAXX_RUN_LINE));
        play(puzzle, "a2c1");

        assertThat(take(puzzle, Action.GIVE_UP)).isEqualTo("a2-c1, e1-g1, g3-e1, c3-a2, a4-c3");
    }

    @Test
    void givingUpOvertakesACheck() throws InterruptedException {
        Exercise puzzle = ataxx();
        puzzle.play(puzzle.prompt().line().end().parseMove("a1"));
        assertThat(puzzle.prompt().feedback()).isEqualTo(Feedback.CHECKING);

        assertThat(take(puzzle, Action.GIVE_UP)).startsWith("c4, ");
        assertThat(puzzle.isFinished()).isTrue();
    }

    @Test
    void hintsComeInStepsAndAreOneMiss() throws InterruptedException {
        Exercise puzzle = ataxx();
        List<String> hints = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            hints.add(take(puzzle, Action.HINT));
        }

        assertThat(hints).startsWith("Mind the corner.", "Look at d4.", "Play c4.");
        assertThat(hints.get(3)).startsWith("The line is c4, ").isEqualTo(hints.get(4));
        assertThat(stored().puzzles().attempts())
                .map(PuzzleHistory.Attempt::solved)
                .containsExactly(false);
    }

    @ParameterizedTest
    @CsvSource({"i2f2, 1, Look at B2.", "b2c3, 1, Look at I2.", "c4e6, 0, Look at"})
    void aHintKeepsAGoodFirstActionInEitherOrderAndTakesBackABadOne(String action, int kept, String hint)
            throws InterruptedException {
        Exercise puzzle = tzaar();
        play(puzzle, action);

        assertThat(take(puzzle, Action.HINT)).startsWith(hint);
        assertThat(puzzle.prompt().line().moves()).hasSize(kept);
    }

    @Test
    void givingUpAfterAWrongTryShowsTheSolutionToTheEnd() throws InterruptedException {
        Exercise puzzle = ataxx();
        play(puzzle, "a1");
        take(puzzle, Action.GIVE_UP);

        assertThat(puzzle.isFinished()).isTrue();
        assertThat(puzzle.prompt().line().endsInWin()).isTrue();
    }

    @Test
    void anUnsoundPuzzleSaysSoAndCostsNothing() throws InterruptedException {
        Exercise puzzle = new PuzzleExercise(context, puzzle(ATAXX_WIN_IN_2, Goal.WIN, 1, ""));

        assertThat(take(puzzle, Action.HINT)).contains("unsound");
        assertThat(take(puzzle, Action.GIVE_UP)).contains("unsound");
        assertThat(cards()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        ATAXX_WIN_IN_2 + ", a1, a1, Solved",
        ATAXX_WIN_IN_2 + ", c4, a1, That is not it",
        ATAXX_TWO_WINS_IN_1 + ", b1c3, e2c3, Solved",
        ATAXX_DEFENCE + ", b1d1, a3c1, That is not it"
    })
    void aBestTurnIsTheKeyOrOneAsGoodThatIsNotLost(String position, String key, String tried, String headline)
            throws InterruptedException {
        assertThat(play(new PuzzleExercise(context, puzzle(position, Goal.BEST, 0, key)), tried))
                .isEqualTo(headline);
    }
}
