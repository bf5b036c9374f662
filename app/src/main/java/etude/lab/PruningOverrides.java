package etude.lab;

import etude.game.NotationException;
import etude.search.PruningSettings;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Changes a {@link PruningSettings} by the names of its parts, so that a match can try a change without a new build. */
public final class PruningOverrides {
    private PruningOverrides() {}

    public static PruningSettings changed(PruningSettings tuning, Map<String, Integer> changes) {
        RecordComponent[] parts = PruningSettings.class.getRecordComponents();
        List<String> names = Arrays.stream(parts).map(RecordComponent::getName).toList();
        changes.forEach((name, value) -> {
            if (!names.contains(name) || value < 0 || value > 10_000) {
                throw new NotationException("cannot set " + NotationException.quote(name) + " to " + value
                        + "; the values are 0 to 10000, and the names " + String.join(", ", names));
            }
        });
        try {
            Object[] values = new Object[parts.length];
            for (int i = 0; i < parts.length; i++) {
                values[i] = changes.getOrDefault(
                        names.get(i), (Integer) parts[i].getAccessor().invoke(tuning));
            }
            return (PruningSettings) PruningSettings.class.getConstructors()[0].newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a record has its accessors and its constructor", e);
        }
    }
}
