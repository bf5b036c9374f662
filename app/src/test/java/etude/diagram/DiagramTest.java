package etude.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.TestScenes;
import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.view.AtaxxPainter;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.view.TzaarPainter;
import etude.study.Shape;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class DiagramTest {
    private static Color cornerPiece(Scene scene) {
        return new Color(new Diagram(scene, BoardTheme.LIGHT, 780).image().getRGB(116, 90));
    }

    @Test
    void theImageShowsThePiecesWhereTheOrientationPutsThem() {
        Scene scene = TestScenes.of(Ataxx.GAME.start());
        Color upright = cornerPiece(scene);
        Color turned = cornerPiece(scene.withOrientation(new Orientation(90)));

        assertThat(upright.getRed()).isGreaterThan(2 * upright.getBlue());
        assertThat(turned.getBlue()).isGreaterThan(2 * turned.getRed());
    }

    @Test
    void theSvgIsXmlThatPlacesTheBoardAndEveryPiece() throws Exception {
        String svg = new Diagram(TestScenes.of(Tzaar.GAME.start()), BoardTheme.DARK, 400).svg();
        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));

        assertThat(document.getElementsByTagName("use").getLength()).isEqualTo(1 + 60);
        assertThat(document.getElementsByTagName("g").getLength()).isEqualTo(1 + 6);
        assertThat(document.getElementsByTagName("title").item(0).getTextContent())
                .isEqualTo(Tzaar.GAME.start().text());
        assertThat(document.getDocumentElement().getAttribute("height")).isEqualTo("400");
    }

    @Test
    void aShapeOffTheBoardIsLeftOut() {
        Scene scene = TestScenes.of(TestGames.GAMES.parse("x2/3/2o x"));
        Scene stale = scene.withShapes(List.of(new Shape(Cell.of("a1"), Cell.of("g7"), Shape.Brush.RED)));

        assertThat(new Diagram(stale, BoardTheme.LIGHT, 100).svg())
                .isEqualTo(new Diagram(scene, BoardTheme.LIGHT, 100).svg());
    }

    @Test
    void piecesDifferInLightnessPatternAndNotOnlyInHue() {
        assertThat(contrast(AtaxxPainter.INSTANCE, Ataxx.RED, Ataxx.BLUE)).isGreaterThan(40);
        for (Side side : Side.values()) {
            List<Piece> pieces = List.of(
                    PieceType.TZAAR.piece(side, 1),
                    PieceType.TZARRA.piece(side, 1),
                    PieceType.TOTT.piece(side, 1),
                    PieceType.TOTT.piece(side, 5),
                    PieceType.TOTT.piece(side, 7));
            for (int i = 1; i < pieces.size(); i++) {
                assertThat(contrast(TzaarPainter.INSTANCE, pieces.get(i - 1), pieces.get(i)))
                        .isGreaterThan(40);
            }
        }
    }

    /** How many of 64 by 64 pixels differ strongly in grey. */
    private static long contrast(GamePainter painter, Piece one, Piece other) {
        int[] first = greys(painter, one);
        int[] second = greys(painter, other);
        return IntStream.range(0, first.length)
                .filter(i -> Math.abs(first[i] - second[i]) > 60)
                .count();
    }

    private static int[] greys(GamePainter painter, Piece piece) {
        BufferedImage image = GraphicsSurface.image(
                64,
                64,
                new AffineTransform(64, 0, 0, 64, 32, 32),
                surface -> painter.paintPiece(surface, piece, BoardTheme.LIGHT));
        return IntStream.of(image.getRGB(0, 0, 64, 64, null, 0, 64))
                .mapToObj(Color::new)
                .mapToInt(colour -> (3 * colour.getRed() + 6 * colour.getGreen() + colour.getBlue()) / 10)
                .toArray();
    }

    @Test
    void tacticsCountOnlyTheRichestAtaxxTargets() {
        assertThat(TestScenes.tactics(TestGames.GAMES.parse("x2o/3o/4 x")))
                .extracting(mark -> mark.cell() + "=" + mark.text())
                .containsExactlyInAnyOrder("c3=2", "c2=2");
    }

    @Test
    void tacticsMarkOnlyBuiltStacksAndScarceTypes() {
        assertThat(TestScenes.tactics(Tzaar.GAME.start())).isEmpty();
        Position position =
                TestGames.GAMES.parse("T2t3Tt./ZR..../......./......../......../......../......./TTTT../zrttt w first");

        assertThat(TestScenes.tactics(position))
                .extracting(mark -> mark.cell() + " " + mark.style())
                .contains("a1 ENDANGERED", "b2 VITAL", "i1 VITAL")
                .noneMatch(mark -> mark.startsWith("a3") || mark.startsWith("a4"));
    }

    @Test
    void tacticsMarkCapturableStacksAndTheSceneKnowsASelfDefeatingStacking() {
        Position position = TestGames.GAMES.parse(
                "ZRT2t./....../......./......../......../......../......./....../z2rt.. w second");

        assertThat(TestScenes.tactics(position))
                .extracting(mark -> mark.cell().name())
                .containsExactly("a4");
        assertThat(TestScenes.playable(position).losingMoves())
                .extracting(Object::toString)
                .containsExactlyInAnyOrder("a1a2", "a2a1", "a2a3", "a3a2");
    }
}
