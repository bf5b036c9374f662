package etude.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;

/** Shared pieces of the commands' {@code --json} output. */
final class Json {
    private static final Gson AS_IT_IS =
            new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

    private Json() {}

    /** The object's own text and a line break, without the locks that its {@code toString} takes for each word. */
    static String line(JsonObject object) {
        StringBuilder text = new StringBuilder();
        AS_IT_IS.toJson(object, text);
        return text.append(System.lineSeparator()).toString();
    }

    /** The items as an array of their texts. */
    static JsonArray array(List<?> items) {
        JsonArray array = new JsonArray(items.size());
        items.forEach(item -> array.add(item.toString()));
        return array;
    }
}
