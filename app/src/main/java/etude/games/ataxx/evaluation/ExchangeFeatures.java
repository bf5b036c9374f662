package etude.games.ataxx.evaluation;

import static etude.games.ataxx.evaluation.GreedyPlayout.GAINS;

import etude.games.ataxx.board.AtaxxBoard;

/**
 * Plays on for a few moves with each side as greedy as it can be, and tells the model how that went. Nearly every Ataxx
 * move turns pieces back and forth, so a position is never quiet enough to be judged as it stands.
 */
final class ExchangeFeatures {
    /** After the first move, which the position's other features tell. */
    private static final int REPLIES = 5;

    private static final int MOST_SWING = 16;
    private static final int MOST_LEAD = 20;
    private static final int PHASES = 16;

    /** For each reply: its gain by the swing so far, its gain by the last one, and the lead by the phase. */
    private static final int PAIRS = (2 * MOST_SWING + 1) * GAINS;

    private static final int LEADS = PAIRS + GAINS * GAINS;
    static final int STANDINGS = PHASES * (2 * MOST_LEAD + 1);
    private static final int PER_REPLY = LEADS + STANDINGS;

    static final int FEATURES = REPLIES * PER_REPLY;

    private final AtaxxBoard board;
    private final GreedyPlayout greed;

    ExchangeFeatures(AtaxxBoard board, GreedyPlayout greed) {
        this.board = board;
        this.greed = greed;
    }

    /** Adds the position's features, each plus {@code base}, and returns the new size. */
    int write(int base, int[] features, int start) {
        int gains = greed.gains(1 + REPLIES);
        int size = start;
        int last = GreedyPlayout.gain(gains, 0);
        int swing = leadGained(last);
        int lead = board.lead() + swing;
        int empties = board.empties() - (swing & 1);
        for (int index = 0; index < REPLIES; index++) {
            int reply = base + index * PER_REPLY;
            int gain = GreedyPlayout.gain(gains, 1 + index);
            int gained = leadGained(gain);
            swing = gained - swing;
            lead = gained - lead;
            empties -= gained & 1;
            features[size++] = reply + clamped(swing, MOST_SWING) * GAINS + gain;
            features[size++] = reply + PAIRS + last * GAINS + gain;
            features[size++] = reply + LEADS + standing(lead, empties);
            last = gain;
        }
        return size;
    }

    static int standing(int lead, int empties) {
        return clamped(lead, MOST_LEAD) * PHASES + phase(empties);
    }

    static int leadGained(int gain) {
        return Math.max(0, gain - 1);
    }

    /** Each number of empty squares up to 8, then in fours. */
    static int phase(int empties) {
        return Math.min(Math.min(empties, 6 + empties / 4), PHASES - 1);
    }

    /** From 0 to twice {@code most}. */
    static int clamped(int value, int most) {
        return most + Math.max(-most, Math.min(most, value));
    }
}
