package etude.puzzle.mine;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;

/** How many puzzles of each kind a miner is still to find. Plain ones may be only a part of each, or none. */
public final class PackQuotas {
    private static final int PLAIN_PERCENT = 25;

    private final Map<PuzzleKind, Integer> quotas;
    private final Map<PuzzleKind, Integer> taken = new EnumMap<>(PuzzleKind.class);
    private final Map<PuzzleKind, Integer> plain = new EnumMap<>(PuzzleKind.class);
    private final int plainPercent;
    private int room;

    /** So many of these kinds and none of another, but no more than {@code most} in all. None is plain but a win in 1. */
    public PackQuotas(Map<PuzzleKind, Integer> quotas, int most) {
        this(quotas, most, 0);
    }

    private PackQuotas(Map<PuzzleKind, Integer> quotas, int most, int plainPercent) {
        this.plainPercent = plainPercent;
        this.quotas = Map.copyOf(quotas);
        this.room = most;
    }

    /** A share of each kind. */
    public static PackQuotas mixOf(int size) {
        return new PackQuotas(
                Arrays.stream(PuzzleKind.values()).collect(Collectors.toMap(kind -> kind, kind -> kind.shareOf(size))),
                size,
                PLAIN_PERCENT);
    }

    boolean takesPlainOnes() {
        return plainPercent > 0 || wants(PuzzleKind.WIN_IN_1);
    }

    boolean isFull() {
        return quotas.keySet().stream().noneMatch(this::wants);
    }

    boolean wants(PuzzleKind kind) {
        return room > 0 && taken.getOrDefault(kind, 0) < quotas.getOrDefault(kind, 0);
    }

    /** A win in 1 is plain by nature. */
    boolean wants(PuzzleKind kind, PuzzleInterest interest) {
        return wants(kind)
                && (interest != PuzzleInterest.PLAIN
                        || kind == PuzzleKind.WIN_IN_1
                        || plain.getOrDefault(kind, 0) < (long) quotas.getOrDefault(kind, 0) * plainPercent / 100);
    }

    void add(PuzzleKind kind, PuzzleInterest interest) {
        room--;
        taken.merge(kind, 1, Integer::sum);
        plain.merge(kind, interest == PuzzleInterest.PLAIN ? 1 : 0, Integer::sum);
    }
}
