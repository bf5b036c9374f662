package etude.games.ataxx.evaluation;

import static etude.games.ataxx.evaluation.Greed.GAINS;

import etude.games.ataxx.board.AtaxxBoard;

/**
 * Plays on for a few moves with each side as greedy as it can be, and tells the model how that went. Nearly every Ataxx
 * move turns pieces back and forth, so a position is never quiet enough to be judged as it stands.
 */
final class Exchange {
    /** After the first move, which the position's other features tell. */
    private static final int REPLIES = 5;

    private static final int MOST_SWING = 16;
    private static final int MOST_LEAD = 20;
    private static final int PHASES = 16;

    /** For each reply: its gain by the swing so far, its gain by the last one, and the lead by the phase. */
    private static final int PAIRS = (2 * MOST_SWING + 1) * GAINS;

    private static final int LEADS = PAIRS + GAINS * GAINS;
    private static final int PER_REPLY = LEADS + PHASES * (2 * MOST_LEAD + 1);

    static final int FEATURES = REPLIES * PER_REPLY;

    /** A move is judged by this many replies, each by its gain, the last one's, and a quarter of the phases. */
    private static final int REPLIES_TO_A_MOVE = 2;

    static final int REPLY_FEATURES = REPLIES_TO_A_MOVE * (PHASES / 4) * GAINS * GAINS;

    private final AtaxxBoard position;
    private final AtaxxBoard board;
    private final Greed greed;

    Exchange(AtaxxBoard position) {
        this.position = position;
        board = new AtaxxBoard(position);
        greed = new Greed(board);
    }

    /** Adds the position's features, each plus {@code base}, and returns the new size. */
    int write(int base, int[] features, int start) {
        board.copyPosition(position);
        int size = start;
        int last = greed.bestGain();
        int swing = leadGained(last);
        int lead = board.lead() + swing;
        for (int reply = base; reply < base + FEATURES; reply += PER_REPLY) {
            board.makeForGood(greed.move(last));
            int gain = greed.bestGain();
            swing = leadGained(gain) - swing;
            lead = leadGained(gain) - lead;
            features[size++] = reply + clamped(swing, MOST_SWING) * GAINS + gain;
            features[size++] = reply + PAIRS + last * GAINS + gain;
            features[size++] = reply + LEADS + clamped(lead, MOST_LEAD) * PHASES + phase(gain);
            last = gain;
        }
        return size;
    }

    /** The same for the features of the replies to one move, which is no pass. */
    int writeReplies(int move, int base, int[] features, int start) {
        board.copyPosition(position);
        int quarter = phase(0) / 4;
        int last = greed.gainOf(move);
        for (int reply = 0; reply < REPLIES_TO_A_MOVE; reply++) {
            board.makeForGood(reply == 0 ? move : greed.move(last));
            int gain = greed.bestGain();
            features[start + reply] = base + ((quarter * REPLIES_TO_A_MOVE + reply) * GAINS + last) * GAINS + gain;
            last = gain;
        }
        return start + REPLIES_TO_A_MOVE;
    }

    private static int leadGained(int gain) {
        return Math.max(0, gain - 1);
    }

    /** By the squares that a move of this gain leaves empty: each number up to 8, then in fours. */
    private int phase(int gain) {
        int empties = board.empties() - (leadGained(gain) & 1);
        return Math.min(Math.min(empties, 6 + empties / 4), PHASES - 1);
    }

    private static int clamped(int value, int most) {
        return most + Math.max(-most, Math.min(most, value));
    }
}
