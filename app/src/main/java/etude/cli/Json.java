package etude.cli;

import com.google.gson.JsonArray;
import java.util.List;

/** Shared pieces of the commands' {@code --json} output. */
final class Json {
    private Json() {}

    /** The items as an array of their texts. */
    static JsonArray array(List<?> items) {
        JsonArray array = new JsonArray(items.size());
        items.forEach(item -> array.add(item.toString()));
        return array;
    }
}
