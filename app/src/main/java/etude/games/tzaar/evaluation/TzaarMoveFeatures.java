package etude.games.tzaar.evaluation;

import static etude.games.tzaar.board.TzaarBoard.BOX;
import static etude.games.tzaar.board.TzaarBoard.KINDS;
import static etude.games.tzaar.evaluation.Stacks.PLACES;
import static etude.games.tzaar.evaluation.Stacks.PROFILES;
import static etude.games.tzaar.evaluation.Stacks.SCARCITIES;
import static etude.games.tzaar.evaluation.Stacks.STATURES;

import etude.game.MoveCode;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;

/** What the model sees of a TZAAR move: the two stacks, and what the one that lands would attack and be attacked by. */
final class TzaarMoveFeatures {
    /** A first capture, a second capture, a stacking. */
    private static final int ACTIONS = 3;

    private static final int MOVERS = 0;
    private static final int TARGETS = MOVERS + ACTIONS * PROFILES * 4;
    private static final int LANDINGS = TARGETS + ACTIONS * PROFILES * 4;
    private static final int ROUTES = LANDINGS + ACTIONS * SCARCITIES * STATURES * 2 * 4 * 3;
    private static final int PAIRS = ROUTES + ACTIONS * STATURES * PLACES * PLACES;
    private static final int STAGE_BIASES = PAIRS + ACTIONS * SCARCITIES * SCARCITIES * 2 * 4 * 4;
    private static final int PLACEMENTS = STAGE_BIASES + (ACTIONS + 1) * TzaarFeatures.STAGES;

    static final int COUNT = PLACEMENTS + KINDS * PLACES * 7 * 7;

    private final TzaarBoard board;
    private final Stacks stacks;
    /** Each stack's profile and its number of prey. */
    private final int[] traits = new int[Long.SIZE];

    /** The foe's stacks of types that are down to one, and to three or fewer. */
    private long lastFoes;

    private long scarceFoes;
    private int preparedStage;

    TzaarMoveFeatures(TzaarBoard board) {
        this.board = board;
        stacks = new Stacks(board);
    }

    /** Must come before {@link #write} in each position. */
    void prepare(int stage) {
        stacks.countTypes();
        for (int side = 0; side < 2; side++) {
            for (long rest = board.bySide(side); rest != 0; rest &= rest - 1) {
                int point = Long.numberOfTrailingZeros(rest);
                long foes = board.bySide(side ^ 1);
                traits[point] = stacks.profile(point, foes) * 4 + Math.min(3, Long.bitCount(board.prey(point, foes)));
            }
        }
        lastFoes = 0;
        scarceFoes = 0;
        for (int top = KINDS * (board.side() ^ 1), end = top + KINDS; top < end; top++) {
            lastFoes |= stacks.scarcity(top) <= 1 ? board.byTop(top) : 0;
            scarceFoes |= stacks.scarcity(top) <= 3 ? board.byTop(top) : 0;
        }
        preparedStage = stage;
    }

    int write(int move, int[] features) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        long own = board.bySide(board.side());
        long foes = board.bySide(board.side() ^ 1);
        if (move == MoveCode.PASS) {
            features[0] = STAGE_BIASES + preparedStage * (ACTIONS + 1) + ACTIONS;
            return 1;
        }
        if (from >= BOX) {
            int place = ((from - BOX) * PLACES + Stacks.place(to)) * 7 + Long.bitCount(board.visible(to) & own);
            features[0] = PLACEMENTS + place * 7 + Long.bitCount(board.visible(to) & foes);
            return 1;
        }
        boolean stacking = (own >>> to & 1) != 0;
        int action = stacking ? 2 : board.phase() == Phase.FIRST ? 0 : 1;
        int height = board.heightAt(from) + (stacking ? board.heightAt(to) : 0);
        int moverScarcity = stacks.scarcityAt(from);
        long othersFoes = foes & ~(1L << to);
        int stature = stacks.stature(height, othersFoes);
        long seen = (board.visible(to) | (board.visible(from) & Points.line(from, to))) & othersFoes;
        long prey = seen & ~board.above(height);
        int exposed = (seen & board.above(height - 1)) != 0 ? 1 : 0;
        int landing = ((action * SCARCITIES + moverScarcity) * STATURES + stature) * 2 + exposed;
        int threat = (prey & lastFoes) != 0 ? 2 : (prey & scarceFoes) != 0 ? 1 : 0;
        int pair = (action * SCARCITIES + moverScarcity) * SCARCITIES + stacks.scarcityAt(to);
        pair = (pair * 2 + (board.topAt(from) == board.topAt(to) ? 1 : 0)) * 4 + Math.min(3, board.heightAt(from) - 1);
        features[0] = MOVERS + action * PROFILES * 4 + traits[from];
        features[1] = TARGETS + action * PROFILES * 4 + traits[to];
        features[2] = LANDINGS + (landing * 4 + Math.min(3, Long.bitCount(prey))) * 3 + threat;
        features[3] =
                ROUTES + ((action * STATURES + stature) * PLACES + Stacks.place(from)) * PLACES + Stacks.place(to);
        features[4] = PAIRS + pair * 4 + Math.min(3, board.heightAt(to) - 1);
        features[5] = STAGE_BIASES + preparedStage * (ACTIONS + 1) + action;
        return 6;
    }
}
