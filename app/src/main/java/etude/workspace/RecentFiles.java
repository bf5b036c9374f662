package etude.workspace;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The files last opened or saved, newest first. Each has a setting of its own, so two windows' lists merge. */
public final class RecentFiles {
    private static final String PREFIX = "recent:";
    private static final int KEPT = 10;

    private final Settings settings;

    public RecentFiles(Settings settings) {
        this.settings = settings;
    }

    public List<Path> list() {
        return keys().stream().limit(KEPT).flatMap(RecentFiles::pathOf).toList();
    }

    public void add(Path file) {
        List<String> older = keys();
        long newest = older.isEmpty() ? 0 : timeOf(older.get(0));
        settings.put(PREFIX + file, Math.max(newest + 1, System.currentTimeMillis()));
        keys().stream().skip(KEPT).forEach(settings::remove);
    }

    private List<String> keys() {
        return settings.keys().stream()
                .filter(key -> key.startsWith(PREFIX))
                .sorted(Comparator.comparingLong(this::timeOf).reversed())
                .toList();
    }

    private long timeOf(String key) {
        return settings.getLong(key, 0);
    }

    private static Stream<Path> pathOf(String key) {
        try {
            return Stream.of(Path.of(key.substring(PREFIX.length())));
        } catch (InvalidPathException fromAnotherSystem) {
            return Stream.empty();
        }
    }
}
