package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.format.io.FormatException;
import etude.game.Verdict;
import etude.study.MovePath;
import etude.study.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A faulty field of a study file costs that field only. */
class FaultyFieldTest {
    private static final String STUDY = """
            {"format": "etude-study", "version": 1, "title": "Faults", "chapters": [
              {"id": "a", "name": "One", "game": "ataxx", "start": "x5o/7/7/7/7/7/o5x x 0 1", "rules": ["no-move-limit"],
               "tags": {"Event": "Club", "Round": "2"},
               "puzzle": {"goal": "win", "turns": 2, "themes": ["corner"], "difficulty": 900, "hints": ["Look left."]},
               "notes": {"comment": "Start"},
               "moves": ["f2 a2",
                 {"move": "g1e1", "comment": "A jump.", "glyphs": [2, 14], "shapes": ["Ga1", "Ra1c3"], "labels": ["Gb2:A"],
                  "collapsed": true, "clock": 30, "elapsed": 2, "chance": 0.4, "depth": 9, "verdict": "loss", "turns": 7,
                  "shortest": true, "margin": -3, "exact": true, "best": ["b1"], "bestChance": 0.3, "marked": 2,
                  "alternatives": ["1"]},
                 "b1"],
               "variations": {"1": ["g2 b2"]}}]}""";

    /** The fields that hold the moves themselves, or what the whole file is. */
    private static final Set<String> ESSENTIAL =
            Set.of("format", "version", "chapters", "moves", "move", "variations", "1");

    @ParameterizedTest
    @ValueSource(strings = {"null", "[null]", "{\"a\": []}", "[[]]", "-1.5", "true", "\"?\""})
    void noFaultCostsAMove(String faulty) throws FormatException {
        Node sound = Samples.chapter(STUDY).root();
        List<String> fields = Pattern.compile("\"(\\w+)\": ")
                .matcher(STUDY)
                .results()
                .map(field -> field.group(1))
                .filter(name -> !ESSENTIAL.contains(name))
                .toList();
        boolean isText = "-t\"".indexOf(faulty.charAt(0)) >= 0;

        assertThat(fields).hasSizeGreaterThan(30);
        for (String field : fields) {
            // Text that is no game or position leaves nothing to play the moves from.
            if (!(isText && List.of("game", "start").contains(field))) {
                JsonElement study = JsonParser.parseString(STUDY);
                replace(study, field, JsonParser.parseString(faulty));

                assertThat(Samples.read(study.toString())
                                .study()
                                .chapters()
                                .get(0)
                                .root()
                                .hasSameMoves(sound))
                        .as(field)
                        .isTrue();
            }
        }
    }

    private static void replace(JsonElement element, String field, JsonElement value) {
        if (element instanceof JsonObject object) {
            object.asMap().values().forEach(child -> replace(child, field, value));
            object.asMap().replace(field, value);
        } else if (element instanceof JsonArray array) {
            array.forEach(child -> replace(child, field, value));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [2, 14]            | [null, 14]           | [14]          | main line, move 3: "glyphs" must be a whole number, 0 or more, not null
            ["Ga1", "Ra1c3"]   | ["purple", "Ra1c3"]  | ["Ra1c3"]     | "purple" is no shape
            "A jump."          | ["A jump."]          | ""            | "comment" must be text
            "clock": 30        | "clock": "0:30"      | "clock": null | "clock" must be a number of seconds
            "depth": 9         | "depth": -9          | "depth": 0    | "depth" must be a whole number
            "Round": "2"       | "Round": {}          | "Round": null | "Round" must be text
            "difficulty": 900  | "difficulty": "hard" | "difficulty": 0 | "difficulty" must be a whole number
            ["no-move-limit"]  | ["x", "no-move-limit"] | ["no-move-limit"] | Ataxx has no house rule "x"
            "title": "Faults"  | "title": []          | "title": ""   | "title" must be text
            "f2 a2",           | "f2 a2", null,       | "f2 a2",      | "moves" must be a list of moves, not null
            """)
    void onlyTheFaultyValueIsLeftOut(String sound, String faulty, String without, String warning)
            throws FormatException {
        ReadResult result = Samples.read(STUDY.replace(sound, faulty));

        assertThat(result.study())
                .isEqualTo(Samples.read(STUDY.replace(sound, without)).study());
        assertThat(result.warnings()).singleElement().asString().contains(warning);
        assertThat(result.studyFile()).as("may be saved over").isFalse();
    }

    @Test
    void numbersMayBeInQuotationMarks() throws FormatException {
        assertThat(Samples.chapter(STUDY.replaceAll("\": (-?[\\d.]+)", "\": \"$1\"")))
                .isEqualTo(Samples.chapter(STUDY));
    }

    @Test
    void aProofWithAFaultyLengthIsNoProof() throws FormatException {
        Node root = Samples.read(STUDY.replace("\"turns\": 7", "\"turns\": \"seven\""))
                .study()
                .chapters()
                .get(0)
                .root();
        Node jump = root.find(MovePath.of(root.mainLine().subList(0, 3))).orElseThrow();

        assertThat(jump.notes().evaluation().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(jump.notes().evaluation().firstSideChance()).isEqualTo(0.4);
    }
}
