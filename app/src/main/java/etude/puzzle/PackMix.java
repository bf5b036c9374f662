package etude.puzzle;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps a pack varied: each kind of puzzle has a share of it, and plain ones only a small part. */
final class PackMix {
    /** The shares add up to more than the whole, so that a kind that is rare in one game does not hold up its pack. */
    enum Category {
        WIN_IN_1(11),
        WIN_IN_2(32),
        WIN_IN_3(28),
        LONGER_WIN(20),
        DEFENCE(17),
        BEST_TURN(11);

        private final int percent;

        Category(int percent) {
            this.percent = percent;
        }

        static Category of(PuzzleIdea idea) {
            return switch (idea.goal()) {
                case DEFEND -> DEFENCE;
                case BEST -> BEST_TURN;
                case WIN ->
                    switch (idea.turns()) {
                        case 1 -> WIN_IN_1;
                        case 2 -> WIN_IN_2;
                        case 3 -> WIN_IN_3;
                        default -> LONGER_WIN;
                    };
            };
        }
    }

    private static final int PLAIN_PERCENT = 33;

    private final int size;
    private final Map<Category, Integer> taken = new EnumMap<>(Category.class);
    private final Map<Category, Integer> plain = new EnumMap<>(Category.class);
    private final Map<String, Integer> themes = new HashMap<>();

    PackMix(int size) {
        this.size = size;
    }

    boolean wants(Category kind) {
        return taken.getOrDefault(kind, 0) < share(kind);
    }

    /** A win in 1 is plain by nature. */
    boolean wantsPlain(Category kind) {
        return kind == Category.WIN_IN_1 || plain.getOrDefault(kind, 0) < share(kind) * PLAIN_PERCENT / 100;
    }

    /** Lower for the kinds and themes that the pack is shortest of. */
    double surplus(Category kind, List<PuzzleTheme> shown) {
        int total = taken.values().stream().mapToInt(Integer::intValue).sum();
        int rarest = shown.stream()
                .mapToInt(theme -> themes.getOrDefault(theme.id(), 0))
                .min()
                .orElse(total);
        return 100.0 * taken.getOrDefault(kind, 0) / kind.percent + rarest;
    }

    void add(Category kind, boolean isPlain, List<PuzzleTheme> shown) {
        taken.merge(kind, 1, Integer::sum);
        plain.merge(kind, isPlain ? 1 : 0, Integer::sum);
        shown.forEach(theme -> themes.merge(theme.id(), 1, Integer::sum));
    }

    private long share(Category kind) {
        return ((long) size * kind.percent + 99) / 100;
    }
}
