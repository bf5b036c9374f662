package etude.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.TestScenes;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GestureTest {
    private final Gesture ataxx = new Gesture(TestScenes.playable(Ataxx.GAME.start()));

    private static Optional<String> click(Gesture gesture, String cell) {
        return drag(gesture, cell, cell);
    }

    private static Optional<String> drag(Gesture gesture, String from, String to) {
        return gesture.press(Cell.of(from), 'R')
                .or(() -> gesture.release(Cell.of(to)))
                .map(Move::text);
    }

    @Test
    void oneClickOnAnEmptyNeighbourClones() {
        assertThat(click(ataxx, "b6")).contains("b6");
        assertThat(click(ataxx, "c5")).isEmpty();
    }

    @Test
    void clickingAndDraggingMakeTheSameMoves() {
        assertThat(click(ataxx, "a7")).isEmpty();
        assertThat(click(ataxx, "c5")).contains("a7c5");
        assertThat(drag(ataxx, "a7", "c5")).contains("a7c5");
        assertThat(drag(ataxx, "a7", "b6")).contains("b6");
    }

    @Test
    void aClickOutOfTheSelectedPiecesReachOnlyLetsItGo() {
        click(ataxx, "a7");

        assertThat(click(ataxx, "f2")).isEmpty();
        assertThat(ataxx.selected()).isNull();
    }

    @Test
    void aSecondClickDeselectsAndTheOpponentsPiecesCannotBeSelected() {
        click(ataxx, "a7");
        assertThat(ataxx.selected()).isEqualTo(Cell.of("a7"));
        click(ataxx, "a7");
        assertThat(ataxx.selected()).isNull();
        click(ataxx, "a1");
        assertThat(ataxx.selected()).isNull();
    }

    @Test
    void aReadOnlySceneTakesNoMove() {
        assertThat(drag(new Gesture(TestScenes.of(Ataxx.GAME.start())), "a7", "c5"))
                .isEmpty();
    }

    @Test
    void aClickOnAFriendSelectsItInTheFirstActionAndStacksInTheSecond() {
        String board = Tzaar.GAME.start().text().replace("open", "");
        Gesture first = new Gesture(TestScenes.playable(TestGames.GAMES.parse(board + "first")));
        Gesture second = new Gesture(TestScenes.playable(TestGames.GAMES.parse(board + "second")));
        click(first, "a5");
        click(second, "a5");

        assertThat(click(first, "b5")).isEmpty();
        assertThat(first.selected()).isEqualTo(Cell.of("b5"));
        assertThat(click(second, "b5")).contains("a5b5");
    }

    @Test
    void placementUsesTheChosenKindWhileThereIsOneLeft() {
        Position position = TzaarSetup.tournament().toPosition(Set.of());
        assertThat(click(new Gesture(TestScenes.playable(position)), "c3")).contains("R@c3");

        for (Cell cell : position.setup().cells().subList(0, 18)) {
            position = position.play("R@" + cell);
        }
        assertThat(click(new Gesture(TestScenes.playable(position)), "i1")).contains("Z@i1");
    }
}
