package etude.puzzle.mine;

import etude.puzzle.compose.PuzzleCandidate;
import java.util.EnumMap;
import java.util.Map;

/** Keeps a pack varied: each kind of puzzle has a share of it, and plain ones only a small part. */
final class PackQuotas {
    /** The shares add up to more than the whole, so that a kind that is rare in one game does not hold up its pack. */
    private enum Category {
        WIN_IN_1(11),
        WIN_IN_2(32),
        WIN_IN_3(28),
        LONGER_WIN(20),
        DEFENCE(17),
        BEST_TURN(30),
        BEST_TURNS(35);

        private final int percent;

        Category(int percent) {
            this.percent = percent;
        }

        static Category of(PuzzleCandidate candidate) {
            return switch (candidate.goal()) {
                case DEFEND -> DEFENCE;
                case BEST -> candidate.turns() > 1 ? BEST_TURNS : BEST_TURN;
                case WIN ->
                    switch (candidate.turns()) {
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

    PackQuotas(int size) {
        this.size = size;
    }

    /** A win in 1 is plain by nature. */
    boolean wants(PuzzleCandidate candidate, PuzzleInterest interest) {
        Category kind = Category.of(candidate);
        return taken.getOrDefault(kind, 0) < share(kind)
                && (interest != PuzzleInterest.PLAIN
                        || kind == Category.WIN_IN_1
                        || plain.getOrDefault(kind, 0) < share(kind) * PLAIN_PERCENT / 100);
    }

    void add(PuzzleCandidate candidate, PuzzleInterest interest) {
        taken.merge(Category.of(candidate), 1, Integer::sum);
        plain.merge(Category.of(candidate), interest == PuzzleInterest.PLAIN ? 1 : 0, Integer::sum);
    }

    private long share(Category kind) {
        return ((long) size * kind.percent + 99) / 100;
    }
}
