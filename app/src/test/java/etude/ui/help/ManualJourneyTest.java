package etude.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import etude.ui.Journey;
import etude.ui.shell.Command;
import etude.ui.shell.Keys;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JEditorPane;
import org.junit.jupiter.api.Test;

class ManualJourneyTest extends Journey {
    /** The page's tables from this heading on are of keys that are in no menu. */
    private static final String OTHER_KEYS = "## On the board";

    @Test
    void theKeysPageListsJustTheKeysOfTheMenus() throws IOException {
        String page = Manual.markdown("keys");
        List<String> listed = page.substring(0, page.indexOf(OTHER_KEYS))
                .lines()
                .filter(line -> line.startsWith("| `"))
                .toList();
        List<Command> keyed = ask(() -> shell.commands().stream()
                .filter(command -> !command.keys().isEmpty())
                .toList());

        List<String> real = keyed.stream().map(ManualJourneyTest::row).toList();
        assertThat(listed).containsAll(real);
        // On macOS, Quit is the system's.
        assertThat(listed).filteredOn(line -> !line.endsWith("| Quit |")).isSubsetOf(real);
        assertThat(keyed.stream().flatMap(command -> command.keys().stream())).doesNotHaveDuplicates();
    }

    private static String row(Command command) {
        String keys = command.keys().stream()
                .map(key -> "`" + Keys.describe(key).replace("Command+", "Ctrl+") + "`")
                .collect(Collectors.joining(" or "));
        return "| " + keys + " | " + command.shortTitle() + " |";
    }

    @Test
    void theQuestionMarkShowsTheKeysAndF1TheRules() {
        robot.type('?');
        assertThat(shownText()).contains("Flip Board").doesNotContain("|");
        press("ESCAPE");
        menu("help.rules");
        assertThat(shownText()).contains("Tzarra", "Kris Burm");
    }

    private String shownText() {
        JEditorPane page = find("help.page", JEditorPane.class);
        robot.focusAndWaitForFocusGain(page);
        return ask(() -> page.getDocument().getText(0, page.getDocument().getLength()));
    }
}
