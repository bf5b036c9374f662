package etude.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.PuzzleSpec.Goal;
import etude.ui.Journey;
import etude.ui.command.Command;
import etude.ui.command.Keys;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;

class ManualJourneyTest extends Journey {
    /** The page's tables from this heading on are of keys that are in no menu. */
    private static final String OTHER_KEYS = "## On the board";

    @Test
    void theKeysPageListsJustTheKeysOfTheMenus() throws IOException {
        String page = Manual.markdown("keys.md");
        List<String> listed = page.substring(0, page.indexOf(OTHER_KEYS))
                .lines()
                .filter(line -> line.startsWith("| `"))
                .toList();
        List<Command> keyed = ask(() ->
                commands().stream().filter(command -> !command.keys().isEmpty()).toList());
        Map<String, String> titles = new HashMap<>();
        keyed.forEach(command -> titles.put(keysOf(command), command.shortTitle()));
        // On macOS, Quit is the system's.
        titles.putIfAbsent("`Ctrl+Q`", "Quit");

        List<String> keys = new ArrayList<>();
        for (String row : listed) {
            List<String> cells = List.of(row.split(" ?\\| ?", -1));
            List<String> inRow = List.of(cells.get(1).split(", ", -1));
            assertThat(cells.get(2)).isEqualTo(inRow.stream().map(titles::get).collect(Collectors.joining(", ")));
            keys.addAll(inRow);
        }
        assertThat(keys).containsExactlyInAnyOrderElementsOf(titles.keySet());
        assertThat(keyed.stream().flatMap(command -> command.keys().stream())).doesNotHaveDuplicates();
    }

    @Test
    void theKeysPageListsJustTheKeysOfEachMode() throws IOException {
        openStudy(TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2));
        requireListed("setup.open", "In set-up");
        requireListed("play.start", "In an exercise");
        requireListed("puzzles.make", "Composing a puzzle");
        act(() -> workspace()
                .open(Puzzle.pack(List.of(Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3")))));
        act(() -> workspace()
                .addChapters(List.of(Chapter.of("No puzzle", TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2)))));
        requireListed("puzzles.solve", "In the puzzle browser");
    }

    private void requireListed(String opener, String heading) throws IOException {
        String page = Manual.markdown("keys.md") + "\n## ";
        int start = page.indexOf("## " + heading);
        Set<String> listed = page.substring(start, page.indexOf("\n## ", start))
                .lines()
                .filter(line -> line.startsWith("| `"))
                .flatMap(line -> Pattern.compile("`(.+?)`").matcher(line).results())
                .map(key -> key.group(1))
                .collect(Collectors.toSet());
        menu(opener);
        waitUntil(heading, () -> mode().isPresent());
        assertThat(ask(() -> mode().orElseThrow().commands().all().stream()
                        .flatMap(command -> command.keys().stream())
                        .map(ManualJourneyTest::describe)
                        .collect(Collectors.toSet())))
                .as(heading)
                .isEqualTo(listed);
        act(this::leaveMode);
    }

    private static String describe(KeyStroke key) {
        return Keys.describe(key).replace("Command+", "Ctrl+");
    }

    private static String keysOf(Command command) {
        return command.keys().stream().map(key -> "`" + describe(key) + "`").collect(Collectors.joining(" or "));
    }
}
