package etude.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.TestScenes;
import etude.diagram.MoveLabel.Tier;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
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
        Scene scene = BOARD.withLabels(List.of(
                label(START, "b6", Tier.BEST),
                label(START, "f2", Tier.GOOD),
                label(START, "a7a5", Tier.BLUNDER),
                label(START, "a7c7", Tier.MISTAKE)));

        assertThat(shown(scene, null, ' ')).containsExactlyInAnyOrder("b6:b6", "f2:f2", "a7:a7c7");
        assertThat(shown(scene, Cell.of("a7"), ' ')).containsExactlyInAnyOrder("b6:b6", "a5:a7a5", "c7:a7c7");
    }

    @Test
    void placementsShowForTheKindInHand() {
        Position empty = TzaarSetup.tournament().toPosition(Set.of());
        Scene scene = TestScenes.playable(empty)
                .withLabels(List.of(label(empty, "Z@c3", Tier.BEST), label(empty, "T@c3", Tier.BLUNDER)));

        assertThat(shown(scene, null, 'T')).containsExactly("c3:T@c3");
        assertThat(shown(scene, null, 'R')).isEmpty();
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
    void anArrowsNumberKeepsClearOfABadge() {
        Move jump = TestGames.GAMES.parse("3o/4/4/x3 x").parseMove("a1c3");
        Scene scene = BOARD.withArrows(List.of(new MoveArrow(jump, MoveArrow.Role.BEST, 1, null)));
        Point2D alone = texts(scene).get("1");
        Map<String, Point2D> both = texts(scene.withMarks(List.of(new Mark(Cell.of("a1"), Mark.Style.BAD, "??"))));

        assertThat(alone.distance(both.get("??"))).isLessThan(30);
        assertThat(both.get("1").distance(both.get("??"))).isGreaterThan(30);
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
