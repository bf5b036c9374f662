package etude.practice;

import etude.format.Formats;
import etude.game.Game;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The puzzles that come with Etude, read when they are first wanted. For any thread that may wait. */
public final class PuzzleCatalogue {
    private static final int READ_AHEAD_SECONDS = 2;

    private final Formats formats;
    private @Nullable List<PuzzleEntry> offered;
    private @Nullable List<PuzzleEntry> retired;

    public PuzzleCatalogue(Formats formats) {
        this.formats = formats;
    }

    /** Those of the packs, the easiest first. A game need not have any. */
    public synchronized List<PuzzleEntry> all() throws IOException {
        if (offered == null) {
            offered = read("-puzzles");
        }
        return offered;
    }

    /** Reads the packs in the background, once the window has had time to open its files, so that the browser need not wait for them. */
    public void readAhead() {
        CompletableFuture.delayedExecutor(READ_AHEAD_SECONDS, TimeUnit.SECONDS).execute(() -> {
            try {
                all();
            } catch (IOException e) {
                // Whoever asks for the puzzles meets the same error, and can show it.
            }
        });
    }

    /** Those that stored progress names, in its order, also if they have left their pack. Ids of other puzzles are passed over. */
    public synchronized List<PuzzleEntry> withIds(Collection<String> ids) throws IOException {
        Map<String, PuzzleEntry> known = new HashMap<>();
        if (!ids.isEmpty()) {
            all().forEach(entry -> known.put(entry.id(), entry));
        }
        if (!known.keySet().containsAll(ids)) {
            if (retired == null) {
                retired = read("-retired");
            }
            retired.forEach(entry -> known.putIfAbsent(entry.id(), entry));
        }
        return ids.stream().flatMap(id -> Stream.ofNullable(known.get(id))).toList();
    }

    private List<PuzzleEntry> read(String suffix) throws IOException {
        List<PuzzleEntry> found = new ArrayList<>();
        for (Game game : formats.games().all()) {
            String name = game.id() + suffix;
            if (BundledStudies.has(name)) {
                found.addAll(PuzzleEntry.allIn(BundledStudies.read(name, formats.reader())));
            }
        }
        found.sort(Comparator.comparingInt(PuzzleEntry::difficulty));
        return List.copyOf(found);
    }
}
