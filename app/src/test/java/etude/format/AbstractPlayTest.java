package etude.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FormatException;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbstractPlayTest {
    private static final String GAME = """
            {"header": {"game": {"name": "Ataxx", "variants": ["Size-7 square board"]},
              "site": {"name": "Abstract Play", "gameid": 17},
              "date-start": "2025-03-25T10:00:00.000Z", "date-end": "2025-04-02T08:30:00.000Z",
              "players": [{"name": "Red", "score": 3, "result": 1}, {"name": "Blue", "score": 3, "result": 0}]},
             "moves": [["g1-f2", "a1^c3"], [{"move": "a7^c7", "result": []}, "g7-g6"], ["resign"]]}""";

    @Test
    void aGameIsReadWithItsTagsAndNoMoveLimit() throws FormatException {
        Chapter chapter = Samples.chapter(GAME);

        assertThat(Samples.moves(chapter)).isEqualTo("f2 a1c3 a7c7 g6");
        assertThat(chapter.start().rules()).containsExactly(Ataxx.NO_MOVE_LIMIT);
        assertThat(chapter.tags())
                .isEqualTo(Map.of(
                        "First",
                        "Red",
                        "Second",
                        "Blue",
                        "Site",
                        "Abstract Play",
                        "GameId",
                        "17",
                        "Date",
                        "2025.03.25",
                        "EndDate",
                        "2025.04.02",
                        "Result",
                        "1-0",
                        "Termination",
                        "resignation"));
        assertThat(Samples.read(GAME).studyFile()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "draw, 1, 1, 1/2-1/2, agreement",
        "timeout, 0, 1, 0-1, time forfeit",
        "abandoned, 0, 0, , abandoned",
        "resign, null, null, 0-1, resignation"
    })
    void everyEndingGivesItsResult(String entry, String first, String second, String result, String termination)
            throws FormatException {
        Map<String, String> tags = Samples.chapter(GAME.replace("resign", entry)
                        .replace("1}, {", first + "}, {")
                        .replace("0}]}", second + "}]}"))
                .tags();

        assertThat(tags.get("Result")).isEqualTo(result);
        assertThat(tags).containsEntry("Termination", termination);
    }

    @ParameterizedTest
    @CsvSource({
        "Size-5 square board, x3o/5/5/5/o3x x 0 1",
        "Size-7 square board with cross block, x2-2o/3-3/3-3/---1---/3-3/3-3/o2-2x x 0 1"
    })
    void aVariantGivesItsBoard(String variant, String start) throws FormatException {
        String game = GAME.replace("Size-7 square board", variant).replaceFirst("\\[\\[.*]]", "[]");

        assertThat(Samples.chapter(game).start().text()).isEqualTo(start);
    }

    @Test
    void otherGamesInAListAreNamedAndTheRestAreRead() throws FormatException {
        String straight = GAME.replace("board\"", "board\", \"Straight jumps only\"");
        ReadResult result =
                Samples.read("[" + String.join(",", GAME, straight, GAME.replace("Ataxx", "Amazons"), "7", GAME) + "]");

        assertThat(result.study().chapters()).hasSize(2);
        assertThat(result.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning)
                                .startsWith("game 2, left out")
                                .contains("\"Straight jumps only\""),
                        warning -> assertThat(warning)
                                .startsWith("game 3, left out")
                                .contains("\"Amazons\""),
                        warning -> assertThat(warning).startsWith("entry 4 is left out"));
        assertThatThrownBy(() -> Samples.read(GAME.replace("Size-7 square board", "Hexagonal board")))
                .hasMessageContaining("\"Hexagonal board\" is another game");
    }

    @Test
    void anIllegalMoveEndsTheGameAndTheRestIsKept() throws FormatException {
        ReadResult result = Samples.read(GAME.replace("a1^c3", "a1^d4"));
        Chapter chapter = result.study().chapters().get(0);

        assertThat(result.warnings()).singleElement().asString().startsWith("game 1, move 1 \"a1^d4\"");
        assertThat(Samples.moves(chapter)).isEqualTo("f2");
        assertThat(chapter.root().children().get(0).notes().comment()).isEqualTo("Not read: a1^d4 a7^c7 g7-g6 resign");
    }

    @Test
    void aRecordInAMailIsFound() throws FormatException {
        ReadResult result = Samples.read("Here it is:\n\n" + GAME + "\nBye");

        assertThat(result.study().chapters()).containsExactly(Samples.chapter(GAME));
        assertThat(result.warnings()).containsExactly("the text around the JSON is left out");
    }
}
