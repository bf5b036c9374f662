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
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;

/**
 * A JSON object whose fields are taken out one by one, so that those left over are the unknown ones. An absent or null
 * field has its default. So has a faulty one, which is reported; of a list, only the faulty items are left out.
 */
public final class JsonFields {
    /** Reads the value of a named field, or throws a {@link NotationException} that says what it must be. */
    @FunctionalInterface
    public interface ValueReader<T> {
        T read(String name, JsonElement value);
    }

    private final JsonObject object;
    private final Consumer<String> faults;

    private JsonFields(JsonObject object, Consumer<String> faults) {
        this.object = object;
        this.faults = faults;
    }

    /** Throws a {@link NotationException} if the value is no object. */
    public static JsonFields of(String name, JsonElement value, Consumer<String> faults) {
        if (!value.isJsonObject()) {
            throw wrong(name, "an object", value);
        }
        return new JsonFields(value.getAsJsonObject(), faults);
    }

    boolean has(String name) {
        return object.has(name) && !object.get(name).isJsonNull();
    }

    List<String> names() {
        return List.copyOf(object.keySet());
    }

    public <T> Optional<T> take(String name, ValueReader<T> reader) {
        JsonElement value = object.remove(name);
        return value == null || value.isJsonNull() ? Optional.empty() : read(name, value, reader);
    }

    /** A single value counts as a list of one. */
    public <T> List<T> list(String name, ValueReader<T> item) {
        JsonElement value = object.remove(name);
        if (value == null || value.isJsonNull()) {
            return List.of();
        }
        List<T> items = new ArrayList<>();
        for (JsonElement element : value.isJsonArray() ? value.getAsJsonArray() : List.of(value)) {
            read(name, element, item).ifPresent(items::add);
        }
        return items;
    }

    private <T> Optional<T> read(String name, JsonElement value, ValueReader<T> reader) {
        try {
            return Optional.of(reader.read(name, value));
        } catch (NotationException error) {
            faults.accept(error.getMessage() + "; it is left out");
            return Optional.empty();
        }
    }

    public JsonFields object(String name) {
        return take(name, this::asObject).orElseGet(() -> new JsonFields(new JsonObject(), faults));
    }

    public String text(String name, String fallback) {
        return take(name, JsonFields::asText).orElse(fallback);
    }

    int count(String name) {
        return take(name, JsonFields::asCount).orElse(0);
    }

    boolean flag(String name) {
        return take(name, JsonFields::asFlag).orElse(false);
    }

    /** The fields that were not taken, as JSON text by name. */
    Map<String, String> rest() {
        Map<String, String> rest = new LinkedHashMap<>();
        object.asMap().forEach((name, value) -> rest.put(name, value.toString()));
        return rest;
    }

    /** An object whose faults are reported as this one's are. */
    public JsonFields asObject(String name, JsonElement value) {
        return of(name, value, faults);
    }

    public static String asText(String name, JsonElement value) {
        if (!value.isJsonPrimitive()) {
            throw wrong(name, "text", value);
        }
        return value.getAsString();
    }

    static int asCount(String name, JsonElement value) {
        return (int)
                asNumber(name, value, "a whole number, 0 or more", number -> number >= 0 && number == (int) number);
    }

    static int asWholeNumber(String name, JsonElement value) {
        return (int) asNumber(name, value, "a whole number", number -> number == (int) number);
    }

    public static double asShare(String name, JsonElement value) {
        return asNumber(name, value, "a number from 0 to 1", number -> number >= 0 && number <= 1);
    }

    static Duration asSeconds(String name, JsonElement value) {
        double seconds = asNumber(name, value, "a number of seconds, 0 or more", number -> number >= 0);
        return Duration.ofMillis(Math.round(1000 * seconds));
    }

    /** Reads the constant that {@link #idOf} names so. */
    static <E extends Enum<E>> ValueReader<E> oneOf(E[] choices) {
        return (name, value) -> Arrays.stream(choices)
                .filter(choice -> value.isJsonPrimitive() && idOf(choice).equalsIgnoreCase(value.getAsString()))
                .findFirst()
                .orElseThrow(() -> wrong(
                        name,
                        Arrays.stream(choices).map(JsonFields::idOf).collect(Collectors.joining(", ", "one of ", "")),
                        value));
    }

    static String idOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    private static boolean asFlag(String name, JsonElement value) {
        if (!(value instanceof JsonPrimitive primitive && primitive.isBoolean())) {
            throw wrong(name, "true or false", value);
        }
        return value.getAsBoolean();
    }

    /** A number may be in quotation marks. */
    private static double asNumber(String name, JsonElement value, String expected, DoublePredicate allowed) {
        try {
            double number = value.isJsonPrimitive() ? value.getAsDouble() : Double.NaN;
            if (Double.isFinite(number) && allowed.test(number)) {
                return number;
            }
        } catch (NumberFormatException noNumber) {
            // Reported below, as any other wrong value is.
        }
        throw wrong(name, expected, value);
    }

    static NotationException wrong(String name, String expected, JsonElement value) {
        String found =
                value.isJsonNull() ? "null" : quote(value.isJsonPrimitive() ? value.getAsString() : value.toString());
        return new NotationException(quote(name) + " must be " + expected + ", not " + found);
    }
}
