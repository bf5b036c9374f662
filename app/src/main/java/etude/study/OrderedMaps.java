package etude.study;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

final class OrderedMaps {
    private OrderedMaps() {}

    /** An unmodifiable copy that, unlike {@link Map#copyOf}, keeps the order in which a file gave the keys. */
    static Map<String, String> copyOf(Map<String, String> map) {
        return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
