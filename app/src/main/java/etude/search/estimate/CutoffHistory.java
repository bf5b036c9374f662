package etude.search.estimate;

import etude.game.MoveCode;
import etude.search.PruningSettings;
import etude.search.RankedMove;
import java.util.Arrays;

/** Which moves have lately caused cut-offs: anywhere, and in reply to a move to the same place. */
final class CutoffHistory {
    private static final int LIMIT_BITS = 14;
    private static final int REPLIES = 2 * MoveCode.LIMIT;

    private final short[] records = new short[REPLIES + 4 * MoveCode.LIMIT];

    void clear() {
        Arrays.fill(records, (short) 0);
    }

    /** Adds each move's records to its rank. */
    void addTo(int[] ranked, int size, int side, int previous, PruningSettings tuning) {
        for (int i = 0; i < size; i++) {
            int move = RankedMove.move(ranked[i]);
            int bonus = records[slot(side, move)] * tuning.historyGap()
                    + records[replySlot(side, previous, move)] * tuning.replyGap();
            ranked[i] += RankedMove.of(0, bonus >> LIMIT_BITS);
        }
    }

    /** Rewards a move, or with a negative bonus blames it. */
    void credit(int side, int previous, int move, int bonus) {
        credit(slot(side, move), bonus);
        credit(replySlot(side, previous, move), bonus);
    }

    /** Older results fade as newer ones come. */
    private void credit(int slot, int bonus) {
        records[slot] = (short) (records[slot] + bonus - ((records[slot] * Math.abs(bonus)) >> LIMIT_BITS));
    }

    private static int slot(int side, int move) {
        return side * MoveCode.LIMIT + move;
    }

    private static int replySlot(int side, int previous, int move) {
        int kind = MoveCode.from(move) == MoveCode.to(move) ? 2 + side : side;
        return REPLIES + kind * MoveCode.LIMIT + MoveCode.of(MoveCode.to(previous), MoveCode.to(move));
    }
}
