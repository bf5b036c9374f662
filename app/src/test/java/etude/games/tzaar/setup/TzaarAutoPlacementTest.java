package etude.games.tzaar.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.ScriptedMonitor;
import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.module.AutoPlacement;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TzaarAutoPlacementTest {
    private static final AutoPlacement PLACEMENT = new TzaarAutoPlacement();

    private static final Position BEGUN =
            TzaarSetup.tournament().toPosition(Set.of()).play("Z@c3");

    private static void assertWholeStart(Setup setup) {
        assertThat(((TzaarSetup) setup).phase()).isEqualTo(Phase.OPEN);
        assertThat(setup.pieces()).hasSize(60).containsEntry(Cell.of("c3"), PieceType.TZAAR.piece(Side.FIRST, 1));
        assertThat(setup.problems()).isEmpty();
    }

    @Test
    void randomMovesFinishAPlacement() {
        assertWholeStart(PLACEMENT.atRandom(BEGUN, new Random(1)).end().setup());
    }

    @Test
    void theSolverFinishesAPlacement() {
        ScriptedMonitor monitor = new ScriptedMonitor(60);
        assertWholeStart(PLACEMENT.bySolver(BEGUN, monitor).end().setup());
        assertThat(monitor.reports).isSorted().endsWith(1.0);
    }

    @Test
    void theSolverCanBeStopped() {

        assertThat(PLACEMENT.bySolver(BEGUN, new ScriptedMonitor(3)).moves()).hasSize(3);
    }

    @Test
    void aDraftIsFilledWhoeverHasPlacedWhat() {
        TzaarSetup lopsided = new TzaarSetup(
                Map.of(
                        Cell.of("c3"),
                        PieceType.TZAAR.piece(Side.FIRST, 1),
                        Cell.of("c4"),
                        PieceType.TOTT.piece(Side.FIRST, 1)),
                Side.SECOND,
                Phase.FIRST);

        assertWholeStart(PLACEMENT.filled(lopsided, new Random(1)));
        assertThatThrownBy(() -> PLACEMENT.inProgress(lopsided))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("White");
    }

    @Test
    void aPlacementThatFillsTheBoardIsOverAndWhiteOpens() {
        for (Side side : Side.values()) {
            Setup painted = new TzaarSetup(Tzaar.GAME.start().setup().pieces(), side, Phase.PLACE);
            assertThat(painted.problems()).isEmpty();
            assertThat(painted.toPosition(Set.of())).isEqualTo(Tzaar.GAME.start());
        }
    }

    @Test
    void coveredPiecesAreNotInTheBox() {
        TzaarSetup stacked =
                new TzaarSetup(Map.of(Cell.of("c3"), PieceType.TZAAR.piece(Side.FIRST, 4)), Side.FIRST, Phase.FIRST);
        TzaarSetup filled = (TzaarSetup) PLACEMENT.filled(stacked, new Random(1));

        assertThat(filled.total(Side.FIRST)).isEqualTo(30);
        assertThat(filled.pieces()).hasSize(57);
        assertThat(PLACEMENT.canFill(filled)).isFalse();
    }
}
