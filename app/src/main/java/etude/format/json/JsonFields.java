package etude.format.json;

import static etude.game.NotationException.quote;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import etude.game.NotationException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object whose fields are taken out one by one, so that those left over are the unknown ones. An absent or null
 * field has its default; one of the wrong type gives a {@link NotationException} that names it.
 */
final class JsonFields {
    private final JsonObject object;

    JsonFields(String name, JsonElement element) {
        if (!element.isJsonObject()) {
            throw wrong(name, "an object", element);
        }
        object = element.getAsJsonObject();
    }

    boolean has(String name) {
        return object.has(name) && !object.get(name).isJsonNull();
    }

    List<String> names() {
        return List.copyOf(object.keySet());
    }

    JsonFields object(String name) {
        JsonElement value = take(name);
        return new JsonFields(name, value == null ? new JsonObject() : value);
    }

    String text(String name, String fallback) {
        JsonElement value = take(name);
        return value == null ? fallback : asText(name, value);
    }

    String requiredText(String name) {
        if (!has(name)) {
            throw new NotationException(quote(name) + " is missing");
        }
        return text(name, "");
    }

    int count(String name) {
        JsonElement value = take(name);
        return value == null ? 0 : asCount(name, value);
    }

    double share(String name) {
        JsonElement value = take(name);
        double share = value == null ? 0 : asNumber(value);
        if (value != null && !(share >= 0 && share <= 1)) {
            throw wrong(name, "a number from 0 to 1", value);
        }
        return share;
    }

    int wholeNumber(String name) {
        JsonElement value = take(name);
        double number = value == null ? 0 : asNumber(value);
        if (value != null && number != (int) number) {
            throw wrong(name, "a whole number", value);
        }
        return (int) number;
    }

    @Nullable
    Duration seconds(String name) {
        JsonElement value = take(name);
        if (value != null && !(asNumber(value) >= 0)) {
            throw wrong(name, "a number of seconds, 0 or more", value);
        }
        return value == null ? null : Duration.ofMillis(Math.round(1000 * asNumber(value)));
    }

    boolean flag(String name) {
        JsonElement value = take(name);
        if (value != null && !(value instanceof JsonPrimitive primitive && primitive.isBoolean())) {
            throw wrong(name, "true or false", value);
        }
        return value != null && value.getAsBoolean();
    }

    <T> List<T> list(String name, BiFunction<String, JsonElement, T> item) {
        JsonElement value = take(name);
        if (value == null) {
            return List.of();
        }
        if (!value.isJsonArray()) {
            throw wrong(name, "a list", value);
        }
        List<T> items = new ArrayList<>();
        value.getAsJsonArray().forEach(element -> items.add(item.apply(name, element)));
        return items;
    }

    /** The fields that nobody took, as JSON text by name. */
    Map<String, String> rest() {
        Map<String, String> rest = new LinkedHashMap<>();
        object.asMap().forEach((name, value) -> rest.put(name, value.toString()));
        return rest;
    }

    static String asText(String name, JsonElement value) {
        if (!value.isJsonPrimitive()) {
            throw wrong(name, "text", value);
        }
        return value.getAsString();
    }

    static int asCount(String name, JsonElement value) {
        double number = asNumber(value);
        if (number < 0 || number != (int) number) {
            throw wrong(name, "a whole number, 0 or more", value);
        }
        return (int) number;
    }

    /** The constant that {@link #idOf} names so. */
    static <E extends Enum<E>> E asChoice(String name, String id, E[] choices) {
        for (E choice : choices) {
            if (idOf(choice).equalsIgnoreCase(id)) {
                return choice;
            }
        }
        List<String> ids = Arrays.stream(choices).map(JsonFields::idOf).toList();
        throw wrong(name, "one of " + String.join(", ", ids), new JsonPrimitive(id));
    }

    static String idOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    private static double asNumber(JsonElement value) {
        return value instanceof JsonPrimitive primitive && primitive.isNumber() ? value.getAsDouble() : Double.NaN;
    }

    private @Nullable JsonElement take(String name) {
        JsonElement value = object.remove(name);
        return value == null || value.isJsonNull() ? null : value;
    }

    private static NotationException wrong(String name, String expected, JsonElement value) {
        String found = value.isJsonPrimitive() ? value.getAsString() : value.toString();
        return new NotationException(quote(name) + " must be " + expected + ", not " + quote(found));
    }
}
