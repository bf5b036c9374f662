package etude.workspace;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What is remembered between runs, by keys such as {@code solver.lines}. For any thread; no method here touches the disk. */
public final class Settings {
    private final Map<String, String> values;
    private final Map<String, Optional<String>> changes = new HashMap<>();

    public Settings(Map<String, String> stored) {
        values = new ConcurrentHashMap<>(stored);
    }

    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    public int getInt(String key, int fallback) {
        long value = getLong(key, fallback);
        return value == (int) value ? (int) value : fallback;
    }

    long getLong(String key, long fallback) {
        try {
            return Long.parseLong(get(key, Long.toString(fallback)));
        } catch (NumberFormatException damaged) {
            return fallback;
        }
    }

    public boolean getBoolean(String key, boolean fallback) {
        return Boolean.parseBoolean(get(key, Boolean.toString(fallback)));
    }

    public <E extends Enum<E>> E getEnum(String key, E fallback) {
        return Arrays.stream(fallback.getDeclaringClass().getEnumConstants())
                .filter(constant -> constant.name().equals(get(key, "")))
                .findFirst()
                .orElse(fallback);
    }

    /** Stores a string, number, boolean or enum constant. */
    public synchronized void put(String key, Object value) {
        String text = value instanceof Enum<?> constant ? constant.name() : value.toString();
        if (!text.equals(values.put(key, text))) {
            changes.put(key, Optional.of(text));
        }
    }

    synchronized void remove(String key) {
        values.remove(key);
        changes.put(key, Optional.empty());
    }

    Set<String> keys() {
        return Set.copyOf(values.keySet());
    }

    /** What has been put, or as empty removed, since the last call. */
    synchronized Map<String, Optional<String>> takeChanges() {
        Map<String, Optional<String>> taken = Map.copyOf(changes);
        changes.clear();
        return taken;
    }

    /** Returns changes that could not be stored, for the next try. */
    synchronized void putBack(Map<String, Optional<String>> taken) {
        taken.forEach(changes::putIfAbsent);
    }
}
