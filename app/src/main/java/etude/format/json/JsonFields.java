package etude.format.json;

import static etude.game.NotationException.quote;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import etude.game.NotationException;
import etude.text.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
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
            throw new NotationException(Messages.get("reading.json.notObject", quote(name), shown(value)));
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
            faults.accept(Messages.get("reading.json.valueLeftOut", error.getMessage()));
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
            throw new NotationException(Messages.get("reading.json.notText", quote(name), shown(value)));
        }
        return value.getAsString();
    }

    static int asCount(String name, JsonElement value) {
        return (int) asNumber(value, number -> number >= 0 && number == (int) number)
                .orElseThrow(
                        () -> new NotationException(Messages.get("reading.json.notCount", quote(name), shown(value))));
    }

    static int asWholeNumber(String name, JsonElement value) {
        return (int) asNumber(value, number -> number == (int) number)
                .orElseThrow(() ->
                        new NotationException(Messages.get("reading.json.notWholeNumber", quote(name), shown(value))));
    }

    public static double asShare(String name, JsonElement value) {
        return asNumber(value, number -> number >= 0 && number <= 1)
                .orElseThrow(
                        () -> new NotationException(Messages.get("reading.json.notShare", quote(name), shown(value))));
    }

    static Duration asSeconds(String name, JsonElement value) {
        double seconds = asNumber(value, number -> number >= 0)
                .orElseThrow(() ->
                        new NotationException(Messages.get("reading.json.notSeconds", quote(name), shown(value))));
        return Duration.ofMillis(Math.round(1000 * seconds));
    }

    /** Reads the constant that {@link #idOf} names so. */
    static <E extends Enum<E>> ValueReader<E> oneOf(E[] choices) {
        return (name, value) -> Arrays.stream(choices)
                .filter(choice -> value.isJsonPrimitive() && idOf(choice).equalsIgnoreCase(value.getAsString()))
                .findFirst()
                .orElseThrow(() -> new NotationException(Messages.get(
                        "reading.json.notChoice",
                        quote(name),
                        Arrays.stream(choices).map(JsonFields::idOf).collect(Collectors.joining(", ")),
                        shown(value))));
    }

    static String idOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    private static boolean asFlag(String name, JsonElement value) {
        if (!(value instanceof JsonPrimitive primitive && primitive.isBoolean())) {
            throw new NotationException(Messages.get("reading.json.notFlag", quote(name), shown(value)));
        }
        return value.getAsBoolean();
    }

    /** A number may be in quotation marks. */
    private static OptionalDouble asNumber(JsonElement value, DoublePredicate allowed) {
        try {
            double number = value.isJsonPrimitive() ? value.getAsDouble() : Double.NaN;
            return Double.isFinite(number) && allowed.test(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
        } catch (NumberFormatException noNumber) {
            return OptionalDouble.empty();
        }
    }

    /** A wrong value, as a message shows it. */
    static String shown(JsonElement value) {
        return value.isJsonNull() ? "null" : quote(value.isJsonPrimitive() ? value.getAsString() : value.toString());
    }
}
