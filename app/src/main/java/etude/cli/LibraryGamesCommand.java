package etude.cli;

import com.google.gson.JsonObject;
import etude.game.Side;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.Library;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "games", description = "List the library's games, one a line.")
final class LibraryGamesCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private LibraryOption library = new LibraryOption();

    @Mixin
    private LibraryFilterOptions filter = new LibraryFilterOptions();

    @Option(names = "--position", paramLabel = "POSITION", description = "Games that reach it, or an image of it.")
    private @Nullable String position;

    @Option(names = "--json", description = "Print one JSON object a game.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        GameFilter wanted = filter.filter(terminal);
        Library games = library.in(terminal);
        List<GameEntry> entries = new ArrayList<>(
                position == null
                        ? games.entries(wanted)
                        : games.explore(terminal.modules().formats().position(position), wanted, Integer.MAX_VALUE)
                                .latest());
        entries.sort(Comparator.comparingLong(GameEntry::id));
        for (GameEntry entry : entries) {
            if (json) {
                terminal.println(toJson(entry));
            } else {
                terminal.println(
                        entry.id() + ". " + entry.title() + " (" + entry.game().name() + ", " + entry.moves()
                                + (entry.moves() == 1 ? " move) " : " moves) ") + entry.details());
            }
        }
        return ExitStatus.DONE;
    }

    private static JsonObject toJson(GameEntry entry) {
        JsonObject accuracy = new JsonObject();
        JsonObject ratings = new JsonObject();
        for (Side side : Side.values()) {
            OptionalInt rating = entry.player(side).rating();
            ratings.addProperty(entry.game().sideLetter(side), rating.isPresent() ? rating.getAsInt() : null);
            accuracy.addProperty(
                    entry.game().sideLetter(side),
                    LibraryJson.tenths(entry.player(side).accuracy()));
        }
        JsonObject object = new JsonObject();
        object.addProperty("id", entry.id());
        object.addProperty("name", entry.name());
        object.addProperty("game", entry.game().id());
        object.addProperty("first", known(entry.first().name()));
        object.addProperty("second", known(entry.second().name()));
        object.addProperty(
                "result",
                switch (entry.result()) {
                    case FIRST_WON -> entry.game().sideLetter(Side.FIRST);
                    case SECOND_WON -> entry.game().sideLetter(Side.SECOND);
                    case DRAWN -> "draw";
                    case NONE -> null;
                });
        object.addProperty("date", known(entry.date().toString()));
        object.addProperty("event", known(entry.event()));
        object.addProperty("round", known(entry.round()));
        object.addProperty("length", entry.moves());
        object.add("accuracy", accuracy);
        object.add("ratings", ratings);
        return object;
    }

    private static @Nullable String known(String text) {
        return text.isEmpty() ? null : text;
    }
}
