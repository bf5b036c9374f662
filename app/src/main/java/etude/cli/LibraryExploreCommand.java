package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.library.GameTally;
import etude.library.PositionStatistics;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explore", description = "Show what the library's games played in a position, and how it scored.")
final class LibraryExploreCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private LibraryOption library = new LibraryOption();

    @Mixin
    private LibraryFilterOptions filter = new LibraryFilterOptions();

    @Parameters(paramLabel = "POSITION", description = "Its rotations and reflections count too.")
    private String position = "";

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        PositionStatistics found = library.in(terminal)
                .explore(terminal.modules().formats().position(position), filter.filter(terminal), 0);
        if (json) {
            terminal.println(toJson(found));
        } else {
            terminal.println(GameTally.counted(found.games()) + " reached this position. "
                    + found.position().status() + ".");
            found.moves()
                    .forEach(played -> terminal.println(String.format(
                            Locale.ROOT,
                            "   %-6s %s",
                            played.move(),
                            played.tally().describe())));
        }
        return ExitStatus.DONE;
    }

    private static JsonObject toJson(PositionStatistics found) {
        JsonArray moves = new JsonArray();
        for (PositionStatistics.PlayedMove played : found.moves()) {
            JsonObject row = new JsonObject();
            row.addProperty("move", played.move().text());
            moves.add(LibraryJson.withTally(row, played.tally()));
        }
        JsonObject object = new JsonObject();
        object.addProperty("position", found.position().text());
        object.addProperty("games", found.games());
        object.add("moves", moves);
        return object;
    }
}
