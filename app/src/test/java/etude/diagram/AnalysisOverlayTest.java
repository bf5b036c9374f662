package etude.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestScenes;
import etude.diagram.MoveLabel.Tier;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Shape;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What analysis and the user add to a board: which of it is in sight, and that none of it hides the rest. */
class AnalysisOverlayTest {
    private static final Position START = Ataxx.GAME.start();
    private static final Scene BOARD = TestScenes.playable(START);

    private static MoveLabel label(Position position, String move, Tier tier) {
        return new MoveLabel(position.parseMove(move), move, tier, false);
    }

    private static Scene labelled(Scene scene, List<MoveLabel> labels) {
        return scene.withOverlay(AnalysisOverlay.ofValues(labels, Legend.NONE));
    }

    private static List<String> shown(Scene scene, @Nullable Cell chosen, char kind) {
        return scene.labelsShown(chosen, kind).entrySet().stream()
                .map(entry -> entry.getKey() + ":" + entry.getValue().text())
                .toList();
    }

    /** Where each text other than a coordinate is written. */
    private static Map<String, Point2D> texts(Scene scene) {
        String svg = new Diagram(scene, BoardTheme.LIGHT, 400).svg();
        return Pattern.compile("<text x=\"(.*?)\" y=\"(.*?)\".*?>(.*?)<")
                .matcher(svg.substring(svg.indexOf("</defs>")))
                .results()
                .collect(Collectors.toMap(
                        text -> text.group(3),
                        text -> new Point2D.Double(
                                Double.parseDouble(text.group(1)), Double.parseDouble(text.group(2)))));
    }

    private static long pixels(Scene scene, OverlayColours ink) {
        BufferedImage image = new Diagram(scene, BoardTheme.DARK, 400).image();
        Color colour = ink.on(BoardTheme.DARK);
        return IntStream.of(image.getRGB(0, 0, 400, 400, null, 0, 400))
                .filter(pixel -> pixel == colour.getRGB())
                .count();
    }

    @Test
    void clonesShowOnTheirCellsAndJumpsOnceTheirPieceIsChosen() {
        Scene scene = labelled(
                BOARD,
                List.of(
                        label(START, "b6", Tier.BEST),
                        label(START, "f2", Tier.GOOD),
                        label(START, "a7a5", Tier.BLUNDER),
                        label(START, "a7c7", Tier.MISTAKE)));

        assertThat(shown(scene, null, ' ')).containsExactlyInAnyOrder("b6:b6", "f2:f2", "a7:a7c7");
        assertThat(shown(scene, Cell.of("a7"), ' ')).containsExactlyInAnyOrder("b6:b6", "a5:a7a5", "c7:a7c7");
    }

    @Test
    void placementsShowForTheKindInHandOrElseForTheBest() {
        Position empty = TzaarSetup.tournament().toPosition(Set.of());
        Scene scene = labelled(
                TestScenes.playable(empty),
                List.of(label(empty, "Z@c3", Tier.BEST), label(empty, "T@c3", Tier.BLUNDER)));

        assertThat(shown(scene, null, 'T')).containsExactly("c3:T@c3");
        assertThat(shown(scene, null, 'R')).containsExactly("c3:Z@c3");
    }

    @ParameterizedTest
    @CsvSource({"b2, b6", "b6, b2", "b1, b7", "b7, b1"})
    void anArrowStaysInSightUnderAnotherOnItsLine(String from, String to) {
        Shape first = new Shape(Cell.of("b2"), Cell.of("b6"), Shape.Brush.GREEN);
        Shape second = new Shape(Cell.of(from), Cell.of(to), Shape.Brush.BLUE);

        assertThat((double) pixels(BOARD.withShapes(List.of(first, second)), OverlayColours.GREEN))
                .isGreaterThan(0.6 * pixels(BOARD.withShapes(List.of(first)), OverlayColours.GREEN));
    }

    @Test
    void aTurnsActionsBearNoNumbersAndNothingHidesAPiecesType() {
        Position start = Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));
        Scene bare = TestScenes.playable(start);
        Line turn = Line.turnsFrom(start).get(0);
        List<MoveLabel> labels = start.legalMoves().stream()
                .map(move -> new MoveLabel(move, "62%", Tier.BEST, false))
                .toList();
        Map<Cell, CellForecast> hunted = start.setup().pieces().keySet().stream()
                .collect(Collectors.toMap(cell -> cell, cell -> new CellForecast.Hunted()));
        Scene arrowed = bare.withArrows(MoveArrow.ofTurn(turn, MoveArrow.Role.BEST));

        assertThat(arrowed.arrows()).map(MoveArrow::heads).containsExactly(1, 2);
        assertThat(texts(arrowed)).isEmpty();
        assertThat(List.of(
                        arrowed,
                        bare.withPreview(turn),
                        labelled(bare, labels),
                        bare.withOverlay(AnalysisOverlay.ofForecast(hunted, Legend.NONE))))
                .allSatisfy(scene -> assertThat(emblems(scene)).isEqualTo(emblems(bare)));
    }

    /** The pixels in the middle of every piece. */
    private static List<Integer> emblems(Scene scene) {
        BufferedImage image = new Diagram(scene, BoardTheme.LIGHT, 600).image();
        Layout layout = new Layout(scene, true);
        return layout.sprites().stream()
                .flatMap(sprite -> IntStream.range(0, 12)
                        .mapToObj(i -> Geometry.shifted(sprite.at(), 0.12 * Math.sin(i), 0.12 * Math.cos(i))))
                .map(point -> layout.fit(image.getWidth(), image.getHeight()).transform(point, null))
                .map(point -> image.getRGB((int) point.getX(), (int) point.getY()))
                .toList();
    }

    @Test
    void aPreviewNumbersItsFirstTurnsInThePlaceOfTheArrows() {
        Line line = Line.at(START);
        for (String move : List.of("b6", "a1c1", "f2", "f6", "b5", "e6")) {
            line = line.then(line.end().parseMove(move));
        }
        Scene arrowed = BOARD.withArrows(MoveArrow.ofTurn(line, MoveArrow.Role.BETTER));

        assertThat(pixels(arrowed, OverlayColours.GREEN)).isPositive();
        assertThat(pixels(arrowed.withPreview(line), OverlayColours.GREEN)).isZero();
        assertThat(texts(arrowed.withPreview(line))).containsOnlyKeys("1", "2", "3", "4");
    }

    @Test
    void lightingACellDimsTheOthers() {
        BufferedImage plain = new Diagram(BOARD, BoardTheme.LIGHT, 780).image();
        BufferedImage lit = new Diagram(BOARD.withLit(List.of(Cell.of("a7"))), BoardTheme.LIGHT, 780).image();

        assertThat(lit.getRGB(116, 90)).isEqualTo(plain.getRGB(116, 90));
        assertThat(lit.getRGB(716, 90)).isNotEqualTo(plain.getRGB(716, 90));
    }

    @Test
    void aUsersLabelIsWrittenAsTextAndCutToItsCell() {
        assertThat(texts(BOARD.withShapes(List.of(
                        Shape.label(Cell.of("d4"), Shape.Brush.RED, "<&\u0001>"),
                        Shape.label(Cell.of("d2"), Shape.Brush.RED, "far too long for it")))))
                .containsOnlyKeys("&lt;&amp; >", "far too…");
    }
}
