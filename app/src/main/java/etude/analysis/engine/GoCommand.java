package etude.analysis.engine;

import static etude.game.NotationException.quote;

import etude.game.Position;
import etude.game.Side;
import etude.search.SearchLimits;

/**
 * What a {@code go} line asks for.
 *
 * @param infinite whether the move must wait for {@code stop}
 */
record GoCommand(SearchLimits limits, boolean infinite) {
    private static final long UNLIMITED = Long.MAX_VALUE;
    private static final long LONGEST_TIME = 365L * 24 * 60 * 60 * 1000;
    private static final int EXPECTED_MOVES = 24;
    private static final int CLOCK_RESERVE_MILLIS = 30;

    static GoCommand parse(ProtocolLine words, Position position) {
        SearchLimits limits = SearchLimits.NONE;
        boolean infinite = false;
        boolean bounded = false;
        long moveTime = UNLIMITED;
        long movesToGo = EXPECTED_MOVES;
        long[] clocks = {UNLIMITED, UNLIMITED};
        long[] increments = {0, 0};
        while (words.hasNext()) {
            String word = words.keyword();
            bounded |= word.equals("depth") || word.equals("nodes");
            switch (word) {
                case "infinite" -> infinite = true;
                case "depth" -> limits = limits.withDepth((int) positive(words, word, SearchLimits.MAX_DEPTH));
                case "nodes" -> limits = limits.withNodes(positive(words, word, UNLIMITED - 1));
                case "movetime" -> moveTime = positive(words, word, LONGEST_TIME);
                case "movestogo" -> movesToGo = positive(words, word, Integer.MAX_VALUE);
                case "p1time", "p2time", "btime", "wtime" ->
                    clocks[owner(word, position).index()] = positive(words, word, LONGEST_TIME);
                case "p1inc", "p2inc", "binc", "winc" ->
                    increments[owner(word, position).index()] = positive(words, word, LONGEST_TIME);
                default -> throw new BadCommandException("go does not know " + quote(word));
            }
        }
        int mover = position.sideToMove().index();
        if (clocks[mover] == UNLIMITED && clocks[mover ^ 1] != UNLIMITED) {
            throw new BadCommandException("go gives no time for the side to move");
        }
        long millis = Math.min(lessOverhead(moveTime), share(clocks[mover], increments[mover], movesToGo));
        if (millis != UNLIMITED && !infinite) {
            return new GoCommand(limits.withMillis(millis).withProofs(SearchLimits.Proofs.OFF), false);
        }
        return new GoCommand(limits, infinite || !bounded);
    }

    boolean isTimed() {
        return limits.millis() != UNLIMITED;
    }

    /** Match runners send a clock that has run out as zero or less, and still want a move. */
    private static long positive(ProtocolLine words, String name, long most) {
        return Math.max(1, Math.min(most, words.number(name)));
    }

    /** {@code btime} is the first side's clock, unless the game calls its first side White. */
    private static Side owner(String word, Position position) {
        if (word.startsWith("p")) {
            return word.startsWith("p1") ? Side.FIRST : Side.SECOND;
        }
        Side white = position.game().sideLetter(Side.FIRST).equals("w") ? Side.FIRST : Side.SECOND;
        return word.startsWith("w") ? white : white.opponent();
    }

    private static long lessOverhead(long moveTime) {
        return moveTime == UNLIMITED ? UNLIMITED : Math.max(1, moveTime - Math.min(10, 1 + moveTime / 100));
    }

    private static long share(long clock, long increment, long movesToGo) {
        if (clock == UNLIMITED) {
            return UNLIMITED;
        }
        long spare = clock - CLOCK_RESERVE_MILLIS;
        return Math.max(1, Math.min(spare / movesToGo + increment * 3 / 4, spare / 2));
    }
}
