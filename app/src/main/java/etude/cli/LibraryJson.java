package etude.cli;

import com.google.gson.JsonObject;
import etude.library.GameTally;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Shared pieces of the library commands' {@code --json} output. */
final class LibraryJson {
    private LibraryJson() {}

    static JsonObject withTally(JsonObject object, GameTally tally) {
        object.addProperty("games", tally.games());
        object.addProperty("wins", tally.results().wins());
        object.addProperty("draws", tally.results().draws());
        object.addProperty("losses", tally.results().losses());
        return object;
    }

    static @Nullable Double tenths(OptionalDouble accuracy) {
        return accuracy.isPresent() ? Math.round(10 * accuracy.getAsDouble()) / 10.0 : null;
    }
}
