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
import etude.search.RankedMove;

/** What the model sees of a TZAAR move: the two stacks, and what the one that lands would attack and be attacked by. */
final class TzaarMoveFeatures {
    /** A first capture, a second capture, a stacking. */
    private static final int ACTIONS = 3;

    private static final int STACKING = 2;

    private static final int MOVERS = 0;
    private static final int TARGETS = MOVERS + ACTIONS * PROFILES * 4;
    private static final int LANDINGS = TARGETS + ACTIONS * PROFILES * 4;
    private static final int ROUTES = LANDINGS + ACTIONS * SCARCITIES * STATURES * 2 * 4 * 3;
    private static final int PAIRS = ROUTES + ACTIONS * STATURES * PLACES * PLACES;
    private static final int STAGE_BIASES = PAIRS + ACTIONS * SCARCITIES * SCARCITIES * 2 * 4 * 4;

    static final int COUNT = STAGE_BIASES + (ACTIONS + 1) * TzaarFeatures.STAGES;

    private final TzaarBoard board;
    private final StackEncoding stacks;
    private final Model model;

    /** Each stack's profile and its number of prey. */
    private final int[] traits = new int[Long.SIZE];

    private final int[] scarcities = new int[Long.SIZE];

    private long own;
    private long foes;

    /** The foe's stacks of types that are down to one, and to three or fewer. */
    private long lastFoes;

    private long scarceFoes;
    private int biases;
    private int capture;

    // Of the stack that was last picked up, whose moves share most of their features.
    private int from;
    private int action;
    private int fromHeight;
    private int moverKind;
    private long sameTop;

    // Of the moves that are being generated.
    private int size;
    private int topRank;

    TzaarMoveFeatures(TzaarBoard board, Model model) {
        this.board = board;
        this.model = model;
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

    /** Writes the moves that rank within the margin of the best, and returns their number. */
    int generate(int[] ranked, int margin) {
        size = 0;
        topRank = -RankedMove.EVERY_MOVE;
        for (long rest = own; rest != 0; rest &= rest - 1) {
            pickUp(Long.numberOfTrailingZeros(rest), capture);
            offer(board.prey(from, foes), ranked, margin);
        }
        if (board.phase() == Phase.SECOND) {
            for (long rest = own; rest != 0; rest &= rest - 1) {
                pickUp(Long.numberOfTrailingZeros(rest), STACKING);
                offer(board.visible(from) & own, ranked, margin);
            }
            int passRank = rank(MoveCode.PASS);
            ranked[size++] = RankedMove.of(MoveCode.PASS, passRank);
            topRank = Math.max(topRank, passRank);
        }
        return RankedMove.keep(ranked, size, topRank - margin);
    }

    private void offer(long targets, int[] ranked, int margin) {
        int ofMover = moverWeight();
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = Long.numberOfTrailingZeros(rest);
            int rank = ofMover + targetWeight(to);
            ranked[size] = RankedMove.of(MoveCode.of(from, to), rank);
            size += (topRank - margin - 1 - rank) >>> 31;
            topRank = Math.max(topRank, rank);
        }
    }

    /** The sum of the weights of a move's features. */
    int rank(int move) {
        if (move == MoveCode.PASS) {
            return model.moveWeight(biases + ACTIONS);
        }
        pickUpFor(move);
        return moverWeight() + targetWeight(MoveCode.to(move));
    }

    int write(int move, int[] features) {
        if (move == MoveCode.PASS) {
            features[0] = biases + ACTIONS;
            return 1;
        }
        pickUpFor(move);
        int to = MoveCode.to(move);
        int[] all = {mover(), biases + action, target(to), landing(to), route(to), pair(to)};
        System.arraycopy(all, 0, features, 0, all.length);
        return all.length;
    }

    private int moverWeight() {
        return model.moveWeight(mover()) + model.moveWeight(biases + action);
    }

    private int targetWeight(int to) {
        return model.moveWeight(target(to))
                + model.moveWeight(landing(to))
                + model.moveWeight(route(to))
                + model.moveWeight(pair(to));
    }

    /** Arithmetic stands in for a branch, since captures and stackings come in no order that a processor could guess. */
    private void pickUpFor(int move) {
        pickUp(MoveCode.from(move), capture + ((int) (own >>> MoveCode.to(move)) & 1) * (STACKING - capture));
    }

    private void pickUp(int point, int forAction) {
        from = point;
        action = forAction;
        fromHeight = board.heightAt(point);
        moverKind = action * SCARCITIES + scarcities[point];
        sameTop = board.byTop(board.topAt(point));
    }

    private int mover() {
        return MOVERS + action * PROFILES * 4 + traits[from];
    }

    private int target(int to) {
        return TARGETS + action * PROFILES * 4 + traits[to];
    }

    private int landing(int to) {
        long seen = (board.visible(to) | (board.visible(from) & Points.line(from, to))) & foes & ~(1L << to);
        long prey = seen & ~board.above(heightOn(to));
        int landing = (moverKind * STATURES + statureOn(to)) * 2 + any(seen & rivalsOn(to));
        return LANDINGS
                + (landing * 4 + Math.min(3, Long.bitCount(prey))) * 3
                + any(prey & lastFoes)
                + any(prey & scarceFoes);
    }

    private int route(int to) {
        return ROUTES
                + ((action * STATURES + statureOn(to)) * PLACES + StackEncoding.place(from)) * PLACES
                + StackEncoding.place(to);
    }

    private int pair(int to) {
        int types = (moverKind * SCARCITIES + scarcities[to]) * 2 + ((int) (sameTop >>> to) & 1);
        return PAIRS + (types * 4 + Math.min(3, fromHeight - 1)) * 4 + Math.min(3, board.heightAt(to) - 1);
    }

    private int heightOn(int to) {
        return fromHeight + action / STACKING * board.heightAt(to);
    }

    private long rivalsOn(int to) {
        return foes & ~(1L << to) & board.above(heightOn(to) - 1);
    }

    private int statureOn(int to) {
        return StackEncoding.stature(heightOn(to), rivalsOn(to));
    }
}
