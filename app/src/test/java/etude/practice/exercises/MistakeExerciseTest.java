package etude.practice.exercises;

import static etude.puzzle.Fixtures.ATAXX_DEFENCE;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.moves;
import static etude.puzzle.Fixtures.puzzle;
import static etude.puzzle.Fixtures.reviewed;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.library.Aliases;
import etude.library.PlayerNames;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.practice.progress.Card;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.PuzzleSpec.Goal;
import etude.study.Shape;
import etude.task.Monitor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MistakeExerciseTest extends ExerciseFixture {
    private List<Card> mistakes(Chapter game) {
        return MistakeCards.of(game, MovePath.ROOT, PlayerNames.mySide(game, Aliases.NONE), GRADER, Monitor.NONE);
    }

    private static Chapter game() {
        return reviewed(Ataxx.GAME.parse(ATAXX_WIN_IN_2), "a1");
    }

    @Test
    void anyGoodTurnCorrectsItButOnlyTheFirstAnswerCounts() throws InterruptedException {
        Exercise mistakes = ExerciseSeries.ofMistakes(context, mistakes(game()));

        assertThat(mistakes.prompt().shapes())
                .containsExactly(new Shape(Cell.of("a1"), Cell.of("a1"), Shape.Brush.RED));
        assertThat(play(mistakes, "a1")).isEqualTo("The same again");
        assertThat(mistakes.prompt().feedback().hidesRival()).isTrue();
        take(mistakes, Action.TRY_AGAIN);
        assertThat(play(mistakes, "d2c4")).isEqualTo("Well found");
        assertThat(mistakes.prompt().feedback().explanation()).isNull();
        assertThat(mistakes.prompt().shapes()).isEmpty();
        assertThat(cards()).hasSize(1);

        take(mistakes, Action.PLAY_FROM_HERE);
        assertThat(gamesStarted).map(Line::display).containsExactly("d2-c4");
    }

    @Test
    void oneThatIsPutRightAtOnceDoesNotJoinTheQueue() throws InterruptedException {
        assertThat(play(ExerciseSeries.ofMistakes(context, mistakes(game())), "c4"))
                .isEqualTo("Well found");
        assertThat(cards()).isEmpty();
    }

    @Test
    void theSolversOwnMistakesAreLeftOutUnlessTheCursorIsOnOne() {
        Chapter game = game().withTags(Map.of(Chapter.FIRST_PLAYER, "Etude (Novice)"));

        assertThat(mistakes(game)).isEmpty();
        assertThat(MistakeCards.of(
                        game, MovePath.of(game.root().mainLine()), Optional.of(Side.SECOND), GRADER, Monitor.NONE))
                .hasSize(1);
    }

    @Test
    void oneRevisionHoldsEveryKindOfCardAndCanForgetOne() throws InterruptedException {
        Line start = Line.at(Ataxx.GAME.start());
        context.store().miss(mistakes(game()).get(0));
        context.store().miss(Card.ofPuzzle(puzzle(ATAXX_DEFENCE, Goal.DEFEND, 3, "c1")));
        context.store().miss(Card.ofLine("Opening", start, List.of(start.then(moves(start.end(), "f2")))));
        startAfter(Duration.ofHours(1));
        Exercise revision =
                ExerciseSeries.ofCards(context, context.store().read().due());

        assertThat(take(revision, Action.GIVE_UP)).startsWith("Better is c4.");
        take(revision, Action.NEXT);
        assertThat(play(revision, "c1")).isEqualTo("Solved");
        take(revision, Action.NEXT);
        assertThat(status(revision)).containsExactly("Card 3 of 3");
        take(revision, Action.FORGET);

        assertThat(revision.isFinished()).isTrue();
        assertThat(cards()).map(Card::kind).containsExactly(Card.Kind.MISTAKE, Card.Kind.PUZZLE);
        assertThat(context.store().read().due()).isEmpty();
    }
}
