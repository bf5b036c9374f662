package etude.workspace.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import etude.TestGames;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.module.GameModule;
import etude.puzzle.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionChangesTest {
    private static GameModule module(Position position) {
        return TestGames.MODULES.get(position.game());
    }

    @Test
    void aPuzzlesChangesAddRemoveMoveOrRetypeOnePiece() {
        Position position = TestGames.GAMES.parse("xx1/1-1/1oo x");
        List<PositionChange> all = PositionChanges.ofPuzzle(position, module(position));

        // Five to remove, five to retype in two ways, four squares for three things, and five to move to four squares.
        assertThat(all).hasSize(5 + 10 + 12 + 20);
        assertThat(all)
                .extracting(PositionChange::words, change -> change.position().diagramText())
                .contains(
                        tuple("Remove Obstacle on b2", "xx1/3/1oo x"),
                                tuple("Change Red on a3 to Blue", "ox1/1-1/1oo x"),
                        tuple("Add Obstacle on a1", "xx1/1-1/-oo x"), tuple("Move Blue on c1 to c3", "xxo/1-1/1o1 x"));
    }

    @Test
    void noneEndsTheGameAndAStackChangesItsHeight() {
        Position position = TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_2);
        assertThat(PositionChanges.ofPuzzle(position, module(position)))
                .noneMatch(change -> change.position().isOver())
                .extracting(PositionChange::words)
                .contains("Change White Tzarra (height 2) on B2 to White Tzarra (height 3)");
    }

    @ParameterizedTest
    @CsvSource({
        "x5o/7/2-1-2/7/2-1-2/7/o5x x, LEFT_RIGHT, true, true, 0",
                "x5o/7/2-1-2/7/2-1-2/7/o5x x, BOTH_MIRRORS, true, true, 180",
        "x5o/7/2-1-2/7/2-1-2/7/o5x x, QUARTER_TURNS, true, false, 90",
                "x5o/7/2-1-2/7/2-1-2/7/o5x x, HALF_TURN, false, false, 180",
        "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w open, SIXTH_TURNS, true, false, 60"
    })
    void aStartsChangesKeepItsSymmetry(
            String text, SymmetryMode mirroring, boolean alternating, boolean mirrored, int degrees) {
        Position start = TestGames.GAMES.parse(text);
        assertThat(PositionChanges.ofStart(start, module(start), new BrushSymmetry(mirroring, alternating)))
                .isNotEmpty()
                .allSatisfy(change -> {
                    Setup setup = change.position().setup();
                    Setup image = setup.transformed(new Symmetry(mirrored, degrees));
                    assertThat(alternating ? image.withColoursSwapped() : image)
                            .isEqualTo(setup)
                            .isNotEqualTo(start.setup());
                    assertThat(setup.problems()).isEmpty();
                });
    }
}
