package etude.workspace.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.game.Cell;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Kind;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.rules.TzaarSetup;
import etude.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final Limits QUICK = Placement.EFFORT.withNodes(300);
    private static final Position BEGUN =
            TzaarSetup.tournament().toPosition(Set.of()).play("Z@c3");

    private static void assertWholeStart(TzaarSetup setup) {
        assertThat(setup.phase()).isEqualTo(Phase.OPEN);
        assertThat(setup.pieces()).hasSize(60).containsEntry(Cell.of("c3"), Kind.TZAAR.piece(Side.FIRST, 1));
        assertThat(setup.problems()).isEmpty();
    }

    @Test
    void randomMovesFinishAPlacement() {
        assertWholeStart((TzaarSetup)
                BEGUN.playAll(Placement.atRandom(BEGUN, new Random(1))).setup());
    }

    @Test
    void theSolverFinishesAPlacement() {
        List<Double> progress = new ArrayList<>();
        List<Move> moves = Placement.bySolver(BEGUN, QUICK, () -> false, progress::add);

        assertWholeStart((TzaarSetup) BEGUN.playAll(moves).setup());
        assertThat(progress).isSorted().endsWith(1.0);
    }

    @Test
    void theSolverCanBeStopped() {
        List<Double> progress = new ArrayList<>();

        assertThat(Placement.bySolver(BEGUN, QUICK, () -> progress.size() == 3, progress::add))
                .hasSize(3);
    }

    @Test
    void aDraftIsFilledWhoeverHasPlacedWhat() {
        TzaarSetup lopsided = new TzaarSetup(
                Map.of(Cell.of("c3"), Kind.TZAAR.piece(Side.FIRST, 1), Cell.of("c4"), Kind.TOTT.piece(Side.FIRST, 1)),
                Side.SECOND,
                Phase.FIRST);

        assertWholeStart(Placement.filled(lopsided, new Random(1)));
        assertThatThrownBy(() -> Placement.inProgress(lopsided))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("White");
    }

    @Test
    void coveredPiecesAreNotInTheBox() {
        TzaarSetup stacked =
                new TzaarSetup(Map.of(Cell.of("c3"), Kind.TZAAR.piece(Side.FIRST, 4)), Side.FIRST, Phase.FIRST);
        TzaarSetup filled = Placement.filled(stacked, new Random(1));

        assertThat(filled.total(Side.FIRST)).isEqualTo(30);
        assertThat(filled.pieces()).hasSize(57);
        assertThat(Placement.canFill(filled)).isFalse();
    }
}
