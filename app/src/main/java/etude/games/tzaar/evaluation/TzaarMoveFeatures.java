package etude.games.tzaar.evaluation;

import static etude.games.tzaar.board.TzaarBoard.KINDS;
import static etude.games.tzaar.evaluation.StackEncoding.PLACES;
import static etude.games.tzaar.evaluation.StackEncoding.PROFILES;
import static etude.games.tzaar.evaluation.StackEncoding.SCARCITIES;
import static etude.games.tzaar.evaluation.StackEncoding.STATURES;
import static etude.games.tzaar.evaluation.StackEncoding.any;

import etude.game.MoveCode;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.search.Model;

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

    static final int COUNT = STAGE_BIASES + (ACTIONS + 1) * TzaarFeatures.STAGES;

    /** The features of a capture or a stacking. */
    private static final int MOST = 6;

    private final TzaarBoard board;
    private final StackEncoding stacks;

    /** Each stack's profile and its number of prey. */
    private final int[] traits = new int[Long.SIZE];

    private final int[] scarcities = new int[Long.SIZE];
    private final int[] written = new int[MOST];

    private long own;
    private long foes;

    /** The foe's stacks of types that are down to one, and to three or fewer. */
    private long lastFoes;

    private long scarceFoes;
    private int biases;
    private int capture;

    TzaarMoveFeatures(TzaarBoard board) {
        this.board = board;
        stacks = new StackEncoding(board);
    }

    /** Must come first in each position. */
    void prepare(int stage) {
        stacks.countTypes();
        own = board.bySide(board.side());
        foes = board.bySide(board.side() ^ 1);
        long near = 0;
        for (long rest = own; rest != 0; rest &= rest - 1) {
            near |= board.visible(Long.numberOfTrailingZeros(rest));
        }
        describe(own, foes);
        describe(foes & near, own);
        lastFoes = 0;
        scarceFoes = 0;
        for (int top = KINDS * (board.side() ^ 1), end = top + KINDS; top < end; top++) {
            lastFoes |= stacks.scarcity(top) <= 1 ? board.byTop(top) : 0;
            scarceFoes |= stacks.scarcity(top) <= 3 ? board.byTop(top) : 0;
        }
        biases = STAGE_BIASES + stage * (ACTIONS + 1);
        capture = board.phase() == Phase.FIRST ? 0 : 1;
    }

    private void describe(long points, long enemies) {
        for (long rest = points; rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            int height = board.heightAt(point);
            int scarcity = stacks.scarcity(board.topAt(point));
            int profile = stacks.profile(point, scarcity, height, enemies & board.above(height - 1));
            scarcities[point] = scarcity;
            traits[point] = profile * 4 + Math.min(3, Long.bitCount(board.prey(point, enemies)));
        }
    }

    /** The sum of the weights of a move's features. */
    int rank(int move, Model model) {
        int[] features = written;
        if (write(move, features) == 1) {
            return model.moveWeight(features[0]);
        }
        return model.moveWeight(features[0])
                + model.moveWeight(features[1])
                + model.moveWeight(features[2])
                + model.moveWeight(features[3])
                + model.moveWeight(features[4])
                + model.moveWeight(features[5]);
    }

    int write(int move, int[] features) {
        if (move == MoveCode.PASS) {
            features[0] = biases + ACTIONS;
            return 1;
        }
        writeSlide(MoveCode.from(move), MoveCode.to(move), features);
        return MOST;
    }

    /** Arithmetic stands in for branches, since captures and stackings come in no order that a processor could guess. */
    private void writeSlide(int from, int to, int[] features) {
        int stacking = (int) (own >>> to) & 1;
        int action = capture + stacking * (2 - capture);
        int fromHeight = board.heightAt(from);
        int toHeight = board.heightAt(to);
        int height = fromHeight + stacking * toHeight;
        long otherFoes = foes & ~(1L << to);
        long rivals = otherFoes & board.above(height - 1);
        int stature = StackEncoding.stature(height, rivals);
        long seen = (board.visible(to) | (board.visible(from) & Points.line(from, to))) & otherFoes;
        long prey = seen & ~board.above(height);
        int mover = action * SCARCITIES + scarcities[from];
        int landing = ((mover * STATURES + stature) * 2 + any(seen & rivals)) * 4 + Math.min(3, Long.bitCount(prey));
        int sameTop = 1 - any(board.topAt(from) ^ board.topAt(to));
        int pair = ((mover * SCARCITIES + scarcities[to]) * 2 + sameTop) * 4 + Math.min(3, fromHeight - 1);
        features[0] = MOVERS + action * PROFILES * 4 + traits[from];
        features[1] = TARGETS + action * PROFILES * 4 + traits[to];
        features[2] = LANDINGS + landing * 3 + any(prey & lastFoes) + any(prey & scarceFoes);
        features[3] = ROUTES
                + ((action * STATURES + stature) * PLACES + StackEncoding.place(from)) * PLACES
                + StackEncoding.place(to);
        features[4] = PAIRS + pair * 4 + Math.min(3, toHeight - 1);
        features[5] = biases + action;
    }
}
