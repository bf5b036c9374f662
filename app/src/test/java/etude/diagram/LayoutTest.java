package etude.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import etude.TestScenes;
import etude.game.Cell;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayoutTest {
    private static Layout layout(Setup setup, int degrees) {
        return new Layout(TestScenes.of(setup).withOrientation(new Orientation(degrees)), true);
    }

    static Stream<Layout> layouts() {
        return Stream.concat(
                IntStream.of(0, 90, 180, 270).mapToObj(degrees -> layout(AtaxxSetup.corners(11, 3), degrees)),
                IntStream.of(0, 30, 180, 330).mapToObj(degrees -> layout(TzaarSetup.tournament(), degrees)));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aPointNearACellMeansThatCell(Layout layout) {
        layout.centres()
                .forEach((cell, centre) -> assertThat(layout.cellAt(Geometry.shifted(centre, 0.3, -0.3)))
                        .contains(cell));
        assertThat(layout.cellAt(new Point2D.Double(layout.bounds().getMaxX(), 0)))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void theArrowKeysReachEveryCell(Layout layout) {
        List<Cell> reached = new ArrayList<>(List.of(new Cell(0, 0)));
        for (int i = 0; i < reached.size(); i++) {
            Cell from = reached.get(i);
            Stream.of(
                            layout.step(from, 1, 0),
                            layout.step(from, -1, 0),
                            layout.step(from, 0, 1),
                            layout.step(from, 0, -1))
                    .filter(cell -> !reached.contains(cell))
                    .forEachOrdered(reached::add);
        }
        assertThat(reached).containsExactlyInAnyOrderElementsOf(layout.setup().cells());
    }

    @Test
    void steppingAcrossTheHexagonKeepsALevelCourse() {
        Layout layout = layout(TzaarSetup.tournament(), 0);

        assertThat(Stream.iterate(Cell.of("a2"), cell -> layout.step(cell, 1, 0))
                        .limit(9)
                        .map(Cell::name))
                .containsExactly("a2", "b2", "c3", "d3", "e4", "f3", "g3", "h2", "i2");
        assertThat(layout.step(Cell.of("e4"), 0, -1)).isEqualTo(Cell.of("e6"));
    }

    @Test
    void aQuickStrokeSkipsNoCell() {
        Layout layout = layout(AtaxxSetup.corners(7, 7), 0);

        assertThat(layout.cellsAlong(layout.centre(Cell.of("a1")), layout.centre(Cell.of("e5"))))
                .hasToString("[b2, c3, d4, e5]");
    }

    @Test
    void turningTheViewAgreesWithTurningThePosition() {
        Setup setup = TzaarSetup.tournament();
        for (Cell cell : setup.cells()) {
            Point2D moved = layout(setup, 0).centre(setup.map(cell, new Symmetry(false, 60)));
            assertThat(layout(setup, 60).centre(cell).distance(moved)).isCloseTo(0, within(1e-9));
        }
    }

    @Test
    void littleGolemsOrientationHasE9ToI5AlongTheTop() {
        Layout layout = new Layout(TestScenes.of(Tzaar.GAME.start()).withOrientation(new Orientation(330)), true);

        assertThat(layout.centre(Cell.of("e9")).distance(-2, -2 * Math.sqrt(3))).isCloseTo(0, within(1e-9));
        assertThat(layout.centre(Cell.of("i5")).distance(2, -2 * Math.sqrt(3))).isCloseTo(0, within(1e-9));
    }
}
