package etude.format.record;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers the latest answers, so that what a large file repeats is read once, and shared. For one thread. */
public final class RecentResults<K, V> {
    private static final int MOST = 1 << 14;

    private final Map<K, V> answers = new HashMap<>();

    public V get(K key, Function<K, V> reader) {
        if (answers.size() == MOST) {
            answers.clear();
        }
        return answers.computeIfAbsent(key, reader);
    }
}
