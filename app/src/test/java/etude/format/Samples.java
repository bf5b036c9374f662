package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.io.FormatException;
import etude.game.Move;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;

/** A short record in each format, and the ways that tests look at what is read. */
final class Samples {
    static final Formats FORMATS = TestGames.MODULES.formats();
    static final StudyFormat AS_PGN = FORMATS.recordFormat(Ataxx.GAME);
    static final StudyFormat AS_SGF = FORMATS.recordFormat(Tzaar.GAME);

    static final String PGN = """
            [Event "Café cup"]
            [Black "Red"]
            [White "Blue"]
            [FEN "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"]
            [Result "1-0"]

            1. f2 a2 2. g1e1 { a jump } ( 2. g2 b2 ) 2... g7e7 3. a7b5 a2b4 4. f2d2 d6 5. e1f3 a1a3 1-0
            """;
    static final String PYCHESS = """
            [Event "Casual"]
            [White "Red"]
            [Black "Blue"]
            [Variant "Ataxx"]
            [FEN "P5p/7/3*3/7/7/7/p5P w 0 1"]

            1. P@b6 P@a2 2. P@f2 P@b1 3. Pfe4 Pbc3 4. P6b4 Pe7 5. P@g2 Pa1c1 6. P@a6 P@f6 7. P@f1 P@d1 *
            """;
    static final String LITTLE_GOLEM = "(;FF[TZAAR]CA[UTF-8]VA[RANDOM]EV[tzaar.test]PB[Black]PW[White]"
            + "POS[CCbBBbCcCCCccCAbcCacCbcABCcCcCAabbBcCAcAcabBBaBCaCABcBbabccc]SO[https://example.org]"
            + ";W[mqmp];B[lqlp-nnnm];W[mnmo-pass];B[rlsl-qmrm])";
    static final String BOARDSPACE = """
            (;
            GM[Tzaar]VV[1]
            SU[tzaar-standard 5]
            P0[id "Blanc é"]
            P1[id "Noir"]
            ; P0[0 Start P0]
            ; P0[1 Pickb A 5]TM[900]
            ; P0[2 Dropcap A 4]
            ; P0[3 Done ]
            ; P1[4 Capture A 1 B 1]
            ; P1[5 Move A 2 A 3]
            ; P1[6 Done ]
            )
            """;
    static final String WALTZ = """
            -1
            3 -2 0 0 1 100 100 100 100
            0 0 0 0 0 0 100 100 100
            0 0 0 0 0 0 0 100 100
            0 0 0 0 0 0 0 0 100
            0 0 0 2 100 0 0 0 2
            100 0 0 0 0 0 0 0 0
            100 100 0 0 -3 0 0 0 0
            100 100 100 0 0 0 0 0 0
            100 100 100 100 0 0 0 -1 0
            2 1 0 0 1 0 0 0 0
            0 0 0 0 0 0 0 0 0
            0 0 0 0 0 0 0 0 0
            0 0 0 0 0 0 0 0 0
            0 0 0 1 0 0 0 0 1
            0 0 0 0 0 0 0 0 0
            0 0 0 0 3 0 0 0 0
            0 0 0 0 0 0 0 0 0
            0 0 0 0 0 0 0 1 0
            """;
    static final String POSITIONS = """
            x5o/7/7/7/7/7/o5x x 0 1 ; the usual start
            -x1/3/o1- o 4 12
            """;
    static final String MOVES =
            "1. f2 a2 2. g1-e1 g7-e7 3. a7-b5 a2-b4 4. f2-d2 e7-d6 5. e1-f3 a1-a3 6. g2 a2 7. g3 a1\n";
    static final String STUDY = resource("version-1.etude.json");

    static final List<String> ALL = List.of(PGN, PYCHESS, LITTLE_GOLEM, BOARDSPACE, WALTZ, POSITIONS, MOVES, STUDY);

    private Samples() {}

    static ReadResult read(String text) throws FormatException {
        return FORMATS.reader().read(text, "Test");
    }

    /** The warnings on a text, or why it is refused. */
    static List<String> messages(String text) {
        try {
            return read(text).warnings();
        } catch (FormatException error) {
            return List.of(error.getMessage());
        }
    }

    /** The chapters of a text that must give no warning. */
    static List<Chapter> chapters(String text) throws FormatException {
        ReadResult reading = read(text);
        assertThat(reading.warnings()).isEmpty();
        return reading.study().chapters();
    }

    static Chapter chapter(String text) throws FormatException {
        List<Chapter> chapters = chapters(text);
        assertThat(chapters).hasSize(1);
        return chapters.get(0);
    }

    static String moves(Chapter chapter) {
        return chapter.root().mainLine().stream().map(Move::text).collect(Collectors.joining(" "));
    }

    static String resource(String name) {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
