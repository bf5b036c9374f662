package etude.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.harrel.jsonschema.Validator;
import dev.harrel.jsonschema.ValidatorFactory;
import dev.harrel.jsonschema.providers.GsonNode;
import etude.TestGames;
import etude.format.io.FormatException;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MoveTimes;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Shape;
import etude.study.Study;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudyFileTest {
    @Test
    void theFrozenVersion1FileKeepsItsMeaning() throws FormatException {
        ReadResult reading = Samples.read(Samples.STUDY);
        Study study = reading.study();
        Chapter ataxx = study.chapters().get(0);
        Chapter puzzle = study.chapters().get(1);
        List<Node> third = ataxx.root().children().get(0).children().get(0).children();

        assertThat(reading.studyFile()).isTrue();
        assertThat(study.title()).startsWith("Every field of version 1");
        assertThat(study.unknownFields()).isEqualTo(Map.of("x-study", "{\"kept\":[1,2.50,null]}"));
        assertThat(ataxx.name()).isEqualTo("Ataxx under both house rules");
        assertThat(ataxx.start().text()).isEqualTo("x5o/7/2-1-2/7/2-1-2/7/o5x x 3 7");
        assertThat(ataxx.start().rules()).containsExactlyInAnyOrder(Ataxx.BLOCKED_ENDS, Ataxx.NO_MOVE_LIMIT);
        assertThat(ataxx.tags())
                .hasSize(6)
                .containsEntry(Chapter.FIRST_PLAYER, "Red")
                .containsEntry("Own tag", "kept");
        assertThat(ataxx.unknownFields()).isEqualTo(Map.of("x-chapter", "true"));
        assertThat(ataxx.root().notes().evaluation()).isEqualTo(new Evaluation(0.5, Verdict.UNKNOWN, 9));
        assertThat(Samples.moves(ataxx)).isEqualTo("f2 a2 g1e1 b1");
        assertThat(third).extracting(node -> node.requireMove().text()).containsExactly("g1e1", "g2", "a7c7");
        assertThat(third.get(1).children().get(1).mainLine()).hasToString("[f1]");
        assertThat(third.get(0).notes())
                .isEqualTo(new Notes(
                        "<html>{a} [b] \"c\" é",
                        List.of(2, 14),
                        List.of(
                                new Shape(Cell.of("a1"), Cell.of("a1"), Shape.Brush.GREEN),
                                new Shape(Cell.of("f2"), Cell.of("d2"), Shape.Brush.RED),
                                new Shape(Cell.of("g2"), Cell.of("g2"), Shape.Brush.BLUE)),
                        true,
                        null,
                        MoveTimes.NONE,
                        Map.of("x-move", "7")));
        assertThat(puzzle.puzzle())
                .isEqualTo(new PuzzleSpec(
                        PuzzleSpec.Goal.WIN,
                        1,
                        List.of("last Tzaar"),
                        600,
                        List.of("Any capture will do."),
                        Map.of("x-puzzle", "null")));
        assertThat(puzzle.root().notes().evaluation()).isEqualTo(new Evaluation(1, Verdict.win(1, true), 1));
        assertThat(Samples.moves(study.chapters().get(2))).isEqualTo("Z@c3 T@e9");
    }

    @Test
    void savingAnUnchangedFileChangesNoByte() throws FormatException {
        assertThat(StudyFormat.JSON.text(Samples.read(Samples.STUDY).study()).replaceAll(" *\"id\".*\n", ""))
                .isEqualTo(Samples.STUDY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"released-review.etude.json", "released-puzzle.etude.json"})
    void aFileOfTheReleaseOpensWholeAndGainsOnlyIds(String name) throws FormatException {
        String released = Samples.resource(name);
        ReadResult reading = Samples.read(released);

        assertThat(reading.studyFile()).isTrue();
        assertThat(StudyFormat.JSON.text(reading.study()).replaceAll(" *\"id\".*\n", ""))
                .isEqualTo(released);
    }

    @Test
    void aChaptersIdLastsAndItsDuplicateGetsAnother() throws FormatException {
        Study old = Samples.read(Samples.STUDY).study();
        List<String> ids = ids(old);
        List<Chapter> chapters = old.chapters();
        Study edited = old.withChapters(List.of(chapters.get(2), chapters.get(0).withName("New"), chapters.get(0)));

        assertThat(ids)
                .doesNotHaveDuplicates()
                .isEqualTo(ids(Samples.read(Samples.STUDY).study()));
        assertThat(ids(edited)).startsWith(ids.get(2), ids.get(0)).doesNotHaveDuplicates();
        assertThat(ids(Samples.read(StudyFormat.JSON.text(edited)).study())).isEqualTo(ids(edited));
        assertThat(ids(Samples.read(Samples.PGN.repeat(3)).study())).doesNotHaveDuplicates();
    }

    private static List<String> ids(Study study) {
        return study.chapters().stream().map(Chapter::id).toList();
    }

    @Test
    void theSchemaAcceptsWhatIsWrittenAndRejectsWhatIsRefused() throws IOException {
        Validator validator = new ValidatorFactory()
                .withJsonNodeFactory(new GsonNode.Factory())
                .createValidator();
        URI schema = validator.registerSchema(Files.readString(Path.of("docs", "study.schema.json")));

        assertThat(validator.validate(schema, Samples.STUDY).getErrors()).isEmpty();
        for (int seed = 0; seed < 20; seed++) {
            String written = StudyFormat.JSON.text(new RandomStudies(seed, true).study(TestGames.GAMES.all()));
            assertThat(validator.validate(schema, written).getErrors()).isEmpty();
        }
        Map.of(
                        "\"Ga1\"",
                        "\"purple\"",
                        "\"goal\": \"win\"",
                        "\"goal\": 1",
                        "\"collapsed\": true",
                        "\"collapsed\": 1",
                        "0.5",
                        "7")
                .forEach((good, bad) -> assertThat(validator
                                .validate(schema, Samples.STUDY.replace(good, bad))
                                .isValid())
                        .as(bad)
                        .isFalse());
    }

    @Test
    void aLongGameOfVariationsWithinVariationsNestsNoDeeper() throws FormatException {
        Position start = Ataxx.GAME.parse("x5o/7/7/7/7/7/o5x x 0 1", Set.of(Ataxx.NO_MOVE_LIMIT));
        List<String> shuffle = List.of("a7a5", "g7e7", "a5a7", "e7g7");
        List<List<Move>> choices = new ArrayList<>();
        Position position = start;
        for (int ply = 0; ply < 5000; ply++) {
            Move move = position.parseMove(shuffle.get(ply % 4));
            choices.add(List.of(position.parseMove(ply % 2 == 0 ? "f1" : "b1"), move));
            position = position.play(move);
        }
        List<Node> below = List.of();
        for (int ply = choices.size() - 1; ply >= 0; ply--) {
            List<Move> choice = choices.get(ply);
            below = List.of(new Node(choice.get(0), Notes.NONE, List.of()), new Node(choice.get(1), Notes.NONE, below));
        }
        Study study = Study.of("Deep", List.of(Chapter.of("Deep", start).withRoot(Node.EMPTY.withChildren(below))));

        String text = StudyFormat.JSON.text(study);
        JsonReader shallow = new JsonReader(new StringReader(text));
        shallow.setNestingLimit(7);

        assertThat(JsonParser.parseReader(shallow).isJsonObject()).isTrue();
        assertThat(Samples.read(text).study()).isEqualTo(study);
        assertThat(Samples.read(Samples.AS_PGN.text(study)).study()).isEqualTo(study);
    }

    @Test
    void fieldsMayComeInAnyOrder() throws FormatException {
        ReadResult reading = Samples.read("""
                {"chapters": [{"moves": ["f2"], "start": "x5o/7/7/7/7/7/o5x x", "game": "ataxx"}],
                 "version": 1, "format": "etude-study"}""");

        assertThat(reading.studyFile()).isTrue();
        assertThat(Samples.moves(reading.study().chapters().get(0))).isEqualTo("f2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"chapters": 5, "version": 2, "format": "etude-study"}  | format version 2, from a newer Etude
            {"name": "a package", "version": "1.0.0"}               | JSON, but no Etude study
            [1, 2, 3]                                               | JSON, but no Etude study
            {}                                                      | JSON, but no Etude study
            {"format": "etude-study", "chapters": []}               | "version" is missing
            {"format": "etude-study", "version": 1, "chapters": []} | has no chapters
            {"format": "etude-study", "version": 1, "chapters": [{  | line 1, column 55: the JSON ends too early
            {"format": "etude-study", "version": 1 "chapters": []}  | line 1, column 41: this is not valid JSON
            {"format": "etude-study", "version": 1, "chapters": [{"game": "go"}]} | knows no game "go"
            """)
    void aFileThatCannotBeOpenedSaysWhy(String text, String message) {
        assertThatThrownBy(() -> Samples.read(text))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "f2 a2"           | "f2 d4"           | chapter 1, main line, move 2: d4 is illegal
            "g7e7 f1"         | "g7e7 zz"         | chapter 1, variation "3", move 2: "zz" is not an Ataxx move
            ["3"]             | ["1"]             | variation "1" is missing, or is named by two moves
            ["1", "2"]        | ["1"]             | variation "2" is left out
            "difficulty": 600 | "difficulty": "?" | chapter 2, "difficulty" must be a whole number
            "blocked-ends"    | "new-rule"        | chapter 1, Ataxx has no house rule "new-rule"
            """)
    void aDamagedStudyOpensButMayNotBeSavedOver(String good, String bad, String warning) throws FormatException {
        ReadResult reading = Samples.read(Samples.STUDY.replace(good, bad));

        assertThat(reading.warnings().get(0)).contains(warning);
        assertThat(reading.studyFile()).isFalse();
        assertThat(reading.study().chapters()).last().extracting(Chapter::name).isEqualTo("Placement");
    }
}
