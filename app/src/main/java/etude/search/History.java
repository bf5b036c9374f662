package etude.search;

import etude.game.MoveCode;
import java.util.Arrays;

/** Which moves have lately caused cut-offs, wherever they were played. */
final class History {
    private static final int LIMIT_BITS = 14;

    private final short[] records = new short[2 * MoveCode.LIMIT];

    void clear() {
        Arrays.fill(records, (short) 0);
    }

    /** Adds each move's record to its rank, scaled so that the best record adds {@code most}. */
    void addTo(int[] ranked, int size, int side, int most) {
        for (int i = 0; i < size; i++) {
            ranked[i] += Ranked.of(0, (records[side * MoveCode.LIMIT + Ranked.move(ranked[i])] * most) >> LIMIT_BITS);
        }
    }

    /** Rewards a move, or with a negative bonus blames it. Older results fade as newer ones come. */
    void credit(int side, int move, int bonus) {
        int at = side * MoveCode.LIMIT + move;
        records[at] = (short) (records[at] + bonus - ((records[at] * Math.abs(bonus)) >> LIMIT_BITS));
    }
}
