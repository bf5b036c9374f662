package etude.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.TestScenes;
import etude.diagram.Layout;
import etude.diagram.Sprite;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TransitionTest {
    private static final Position BEFORE = TestGames.GAMES.parse("x4/5/3o1/5/4o x");

    private static Layout layout(Position position) {
        return new Layout(TestScenes.of(position), true);
    }

    private static List<Sprite> travelling(Position from, Position to, Cell dropped) {
        return new Transition(from.setup(), layout(to), dropped)
                .spritesAt(0.2).stream()
                        .filter(sprite -> !layout(to).centres().containsValue(sprite.at()))
                        .toList();
    }

    @Test
    void everyMoveEndsOnItsPositionAndOnlyItsPieceTravelsForwardsAndBackwards() {
        Random random = new Random(1);
        for (Game game : TestGames.GAMES.all()) {
            Position before = game.start();
            for (int i = 0; i < 80 && !before.isOver(); i++) {
                Move move = before.legalMoves()
                        .get(random.nextInt(before.legalMoves().size()));
                Position after = before.play(move);
                assertRuns(before, after, move);
                assertRuns(after, before, move);
                before = after;
            }
        }
    }

    private static void assertRuns(Position from, Position to, Move move) {
        assertThat(new Transition(from.setup(), layout(to), null).spritesAt(1))
                .filteredOn(sprite -> sprite.width() > 0)
                .containsExactlyInAnyOrderElementsOf(layout(to).sprites());
        assertThat(travelling(from, to, null)).as(move.text()).hasSize(move.from() == null ? 0 : 1);
    }

    @Test
    void aDroppedPieceDoesNotTravelAgain() {
        assertThat(travelling(BEFORE, BEFORE.play("a5c3"), Cell.of("c3"))).isEmpty();
    }

    @Test
    void aTurnedPieceIsSeenEdgeOnHalfWay() {
        Layout after = layout(BEFORE.play("a5c3"));

        assertThat(new Transition(BEFORE.setup(), after, null).spritesAt(0.65))
                .filteredOn(sprite -> sprite.width() < 0.01)
                .extracting(Sprite::at)
                .containsExactly(after.centre(Cell.of("d3")));
    }

    @Test
    void anUnrelatedPositionIsNotAnimated() {
        assertThat(new Transition(BEFORE.setup(), layout(TestGames.GAMES.parse("ooooo/xxxxx/ooooo/5/5 x")), null)
                        .isWorthShowing())
                .isFalse();
    }
}
