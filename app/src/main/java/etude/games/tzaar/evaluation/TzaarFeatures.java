package etude.games.tzaar.evaluation;

import static etude.games.tzaar.board.TzaarBoard.BOX;
import static etude.games.tzaar.board.TzaarBoard.KINDS;

import etude.game.MoveCode;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.search.Model;

/**
 * What the model sees of a TZAAR position. The types differ only in how many are left, so a stack is described by the
 * scarcity of its type, its height among its rivals, its place, and what it attacks and is attacked by.
 */
final class TzaarFeatures {
    private static final int SCARCITIES = 7;
    private static final int[] SCARCITY_BY_COUNT = {0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 6};

    /** Heights 1, 2, 3 and more, each with none, one, or more enemy stacks as tall. */
    private static final int STATURES = 12;

    /** A stack's scarcity and stature, and whether it can be captured. */
    private static final int PROFILES = SCARCITIES * STATURES * 2;

    /** Rings 1 to 3, the edge and the corners. */
    private static final int PLACES = 5;

    private static final byte[] PLACE_OF = new byte[Long.SIZE];

    private static final int STACKS = 0;
    private static final int TOWERS = STACKS + 2 * PROFILES * PLACES * 3;
    private static final int TYPES = TOWERS + 2 * 12 * 4 * 7 * 4;
    private static final int MOBILITY = TYPES + 2 * 11 * 4 * 3 * 9;
    private static final int CROWDS = MOBILITY + 2 * 12 * 12;
    private static final int FEATURES = CROWDS + 3 * 61;

    private static final int STAGES_A_PHASE = 6;

    /** A first capture, a second capture, a stacking. */
    private static final int ACTIONS = 3;

    private static final int MOVERS = 0;
    private static final int TARGETS = MOVERS + ACTIONS * PROFILES * 4;
    private static final int LANDINGS = TARGETS + ACTIONS * PROFILES * 4;
    private static final int ROUTES = LANDINGS + ACTIONS * SCARCITIES * STATURES * 2 * 4 * 3;
    private static final int PAIRS = ROUTES + ACTIONS * STATURES * PLACES * PLACES;
    private static final int STAGE_BIASES = PAIRS + ACTIONS * SCARCITIES * SCARCITIES * 2 * 4 * 4;
    private static final int PLACEMENTS = STAGE_BIASES + (ACTIONS + 1) * 3 * STAGES_A_PHASE;

    static final int MAX_MOVE_FEATURES = 6;
    static final Model.Shape SHAPE = new Model.Shape(FEATURES, 3 * STAGES_A_PHASE, PLACEMENTS + KINDS * PLACES * 7 * 7);

    static {
        for (int point = 0; point < Points.COUNT; point++) {
            boolean corner = Long.bitCount(Points.visibleFrom(point, Points.EVERY_POINT)) == 3;
            PLACE_OF[point] = (byte) (corner ? PLACES - 1 : Points.ring(point) - 1);
        }
    }

    private final TzaarBoard board;
    private final int[] scarcities = new int[2 * KINDS];
    private final int[] profiles = new int[Long.SIZE];

    /** The foe's stacks of types that are down to one, and to three or fewer. */
    private long lastFoes;

    private long scarceFoes;
    private int preparedStage;

    TzaarFeatures(TzaarBoard board) {
        this.board = board;
    }

    int write(int[] features) {
        countTypes();
        int size = writeSide(features, 0, board.side(), 0);
        size = writeSide(features, size, board.side() ^ 1, 1);
        features[size] = CROWDS + 61 * phase() + Long.bitCount(board.occupied());
        return size + 1;
    }

    private int writeSide(int[] features, int start, int side, int view) {
        long foes = board.bySide(side ^ 1);
        int size = start;
        long hunted = 0;
        long prey = 0;
        int hunters = 0;
        for (long rest = board.bySide(side); rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            long victims = board.prey(point, foes);
            int profile = profile(point, foes);
            hunted |= (long) (profile & 1) << point;
            prey |= victims;
            hunters += victims != 0 ? 1 : 0;
            int placed = (view * PROFILES + profile) * PLACES + PLACE_OF[point];
            features[size++] = STACKS + placed * 3 + Math.min(2, Long.bitCount(victims));
        }
        long towers = board.bySide(side) & board.above(1);
        for (; towers != 0; towers &= towers - 1) {
            int point = Long.numberOfTrailingZeros(towers);
            int height = board.heightAt(point);
            int rivals = Math.min(3, Long.bitCount(foes & board.above(height - 1)));
            int tower = ((view * 12 + Math.min(11, height - 2)) * 4 + rivals) * 7 + Long.bitCount(board.visible(point));
            features[size++] = TOWERS + tower * 4 + Math.min(3, Long.bitCount(board.prey(point, foes)));
        }
        int foeHeight = tallest(foes);
        for (int top = KINDS * side; top < KINDS * side + KINDS; top++) {
            long stacks = board.byTop(top);
            int type = (view * 11 + Math.min(10, count(top))) * 4 + Math.min(3, Long.bitCount(stacks & ~hunted));
            type = type * 3 + Math.min(2, Long.bitCount(stacks & board.above(1)));
            features[size++] = TYPES + type * 9 + 4 + Math.max(-4, Math.min(4, tallest(stacks) - foeHeight));
        }
        features[size] = MOBILITY + (view * 12 + Math.min(11, hunters)) * 12 + Math.min(11, Long.bitCount(prey));
        return size + 1;
    }

    private int tallest(long stacks) {
        int height = 0;
        while ((board.above(height) & stacks) != 0) {
            height++;
        }
        return height;
    }

    private void countTypes() {
        for (int top = 0; top < scarcities.length; top++) {
            scarcities[top] = SCARCITY_BY_COUNT[Math.min(10, count(top))];
        }
    }

    private int count(int top) {
        int waiting = board.phase() == Phase.PLACE ? board.inBox(top / KINDS, top % KINDS) : 0;
        return Long.bitCount(board.byTop(top)) + waiting;
    }

    private int profile(int point, long foes) {
        int height = board.heightAt(point);
        int kind = scarcities[board.topAt(point)] * STATURES + stature(height, foes);
        return kind * 2 + Long.signum(board.hunters(point, foes));
    }

    private int stature(int height, long foes) {
        return Math.min(3, height - 1) * 3 + Math.min(2, Long.bitCount(foes & board.above(height - 1)));
    }

    /** The opening capture ends its turn, as a second action does. */
    private int phase() {
        return board.phase() == Phase.FIRST ? 0 : board.phase() == Phase.PLACE ? 2 : 1;
    }

    int stage() {
        int crowd = Math.max(0, Long.bitCount(board.occupied()) - 13) / 8;
        return phase() * STAGES_A_PHASE + crowd;
    }

    /** Must come before {@link #writeMove} in each position. */
    void prepareMoves() {
        countTypes();
        for (int side = 0; side < 2; side++) {
            for (long rest = board.bySide(side); rest != 0; rest &= rest - 1) {
                int point = Long.numberOfTrailingZeros(rest);
                profiles[point] = profile(point, board.bySide(side ^ 1));
            }
        }
        lastFoes = 0;
        scarceFoes = 0;
        for (int top = KINDS * (board.side() ^ 1), end = top + KINDS; top < end; top++) {
            lastFoes |= scarcities[top] <= 1 ? board.byTop(top) : 0;
            scarceFoes |= scarcities[top] <= 3 ? board.byTop(top) : 0;
        }
        preparedStage = stage();
    }

    int writeMove(int move, int[] features) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        long own = board.bySide(board.side());
        long foes = board.bySide(board.side() ^ 1);
        if (move == MoveCode.PASS) {
            features[0] = STAGE_BIASES + preparedStage * (ACTIONS + 1) + ACTIONS;
            return 1;
        }
        if (from >= BOX) {
            int place = ((from - BOX) * PLACES + PLACE_OF[to]) * 7 + Long.bitCount(board.visible(to) & own);
            features[0] = PLACEMENTS + place * 7 + Long.bitCount(board.visible(to) & foes);
            return 1;
        }
        boolean stacking = (own >>> to & 1) != 0;
        int action = stacking ? 2 : board.phase() == Phase.FIRST ? 0 : 1;
        int height = board.heightAt(from) + (stacking ? board.heightAt(to) : 0);
        int moverScarcity = scarcities[board.topAt(from)];
        long othersFoes = foes & ~(1L << to);
        int stature = stature(height, othersFoes);
        long seen = (board.visible(to) | (board.visible(from) & Points.line(from, to))) & othersFoes;
        long prey = seen & ~board.above(height);
        int exposed = (seen & board.above(height - 1)) != 0 ? 1 : 0;
        int landing = ((action * SCARCITIES + moverScarcity) * STATURES + stature) * 2 + exposed;
        int threat = (prey & lastFoes) != 0 ? 2 : (prey & scarceFoes) != 0 ? 1 : 0;
        int pair = (action * SCARCITIES + moverScarcity) * SCARCITIES + scarcities[board.topAt(to)];
        pair = (pair * 2 + (board.topAt(from) == board.topAt(to) ? 1 : 0)) * 4 + Math.min(3, board.heightAt(from) - 1);
        features[0] = MOVERS + (action * PROFILES + profiles[from]) * 4 + preyCount(from, foes);
        features[1] = TARGETS + (action * PROFILES + profiles[to]) * 4 + preyCount(to, stacking ? foes : own);
        features[2] = LANDINGS + (landing * 4 + Math.min(3, Long.bitCount(prey))) * 3 + threat;
        features[3] = ROUTES + ((action * STATURES + stature) * PLACES + PLACE_OF[from]) * PLACES + PLACE_OF[to];
        features[4] = PAIRS + pair * 4 + Math.min(3, board.heightAt(to) - 1);
        features[5] = STAGE_BIASES + preparedStage * (ACTIONS + 1) + action;
        return MAX_MOVE_FEATURES;
    }

    private int preyCount(int point, long foes) {
        return Math.min(3, Long.bitCount(board.prey(point, foes)));
    }
}
