package etude.search;

import java.util.OptionalInt;

/** The pruned search's scale: the log-odds of winning a training game, times {@link #PER_LOGIT}. */
public final class Score {
    public static final int PER_LOGIT = 200;

    /** Training games are quick and explore, so a lead is surer in careful play. Fitted to how such games end. */
    public static final int PER_CAREFUL_LOGIT = 120;

    /** No evaluation goes beyond this. */
    public static final int MAX_EVALUATION = 20_000;

    /** A game won on the spot, and in full. Each ply until then takes one off, and each piece of margin a hundred. */
    public static final int WON = 32_500;

    private static final int PER_PIECE = 100;

    /** From here up the pruned search has seen the game end in a win, which is still no proof. */
    public static final int WINNING = MAX_EVALUATION + 200;

    public static final int INFINITE = WON + 1;

    private static final double NEVER_CERTAIN = 0.001;

    private Score() {}

    /** A win at that ply, by a margin that falls so far short of the largest. */
    public static int won(int shortfall, int ply) {
        return WON - PER_PIECE * shortfall - ply;
    }

    /** How far ahead the search has seen the game end, for a score beyond {@link #WINNING} either way. */
    public static int pliesToEnd(int score) {
        return (WON - Math.abs(score)) % PER_PIECE;
    }

    /** If the search has seen the game end, how far the margin fell short of the largest. */
    public static OptionalInt shortfall(int score) {
        return Math.abs(score) < WINNING ? OptionalInt.empty() : OptionalInt.of((WON - Math.abs(score)) / PER_PIECE);
    }

    /** An estimate in percent of itself. The score of a game that has been seen to end stays as it is. */
    public static int scaled(int score, int percent) {
        return Math.abs(score) > MAX_EVALUATION
                ? score
                : Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, score * percent / 100));
    }

    /** The estimate that stands for a win chance between 0 and 1. */
    public static int ofWinChance(double chance) {
        return (int) Math.round(PER_CAREFUL_LOGIT * Math.log(chance / (1 - chance)));
    }

    /** The expected score that an estimate stands for, short of 0 and 1. */
    public static double winChance(int score) {
        double chance = 1 / (1 + Math.exp(-score / (double) PER_CAREFUL_LOGIT));
        return Math.max(NEVER_CERTAIN, Math.min(1 - NEVER_CERTAIN, chance));
    }
}
