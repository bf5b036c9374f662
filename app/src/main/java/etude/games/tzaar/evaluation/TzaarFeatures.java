package etude.games.tzaar.evaluation;

import static etude.games.tzaar.board.TzaarBoard.KINDS;
import static etude.games.tzaar.evaluation.StackEncoding.PLACES;
import static etude.games.tzaar.evaluation.StackEncoding.PROFILES;
import static etude.games.tzaar.evaluation.StackEncoding.SCARCITIES;
import static etude.games.tzaar.evaluation.StackEncoding.any;

import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.TzaarBoard;
import etude.search.Model;
import java.util.Arrays;

/**
 * What the model sees of a TZAAR position: each side's single pieces, towers and types, and what the other side's towers
 * can hunt down within a turn, and where each tower can safely go. Each action of a turn has features of its own, since a threat means much more if it is due.
 * The placement is left to {@link LayoutScore}.
 */
final class TzaarFeatures {
    private static final int PHASES = 2;
    private static final int STAGES_A_PHASE = 6;
    static final int STAGES = PHASES * STAGES_A_PHASE;

    /** In a fight between towers, taller ones count as this tall. */
    private static final int TALLEST = 7;

    private static final int SINGLES = 0;
    private static final int TOWERS = SINGLES + SCARCITIES * PLACES * 4 * 4 * 2 * 2;
    private static final int OUTLOOKS = TOWERS + PROFILES * PLACES * 3;
    private static final int DANGERS = OUTLOOKS + 12 * 4 * 7 * 4;
    private static final int BACKINGS = DANGERS + SCARCITIES * 5 * 3;
    private static final int PREY = BACKINGS + 8 * SCARCITIES * 4 * 2;
    private static final int TYPES = PREY + 8 * SCARCITIES * 4;
    private static final int HUNTS = TYPES + 11 * 4 * 3 * 9;
    private static final int COUNTS = HUNTS + SCARCITIES * 3 * 4 * 3;
    private static final int HEIGHTS = COUNTS + 7 * 10 * 8;
    private static final int MOBILITY = HEIGHTS + 10 * 10 * 6;
    private static final int FORCES = MOBILITY + 12 * 12;
    private static final int ESCAPES = FORCES + 31;
    private static final int CHASES = ESCAPES + SCARCITIES * 3 * 4 * 3 * 2;
    private static final int THREAT = CHASES + 4 * 3 * 3 * 2 * SCARCITIES * 2;
    private static final int A_SIDE = THREAT + 2;
    private static final int CROWDS = 2 * A_SIDE;
    private static final int SCARCEST = CROWDS + 61;
    private static final int A_PHASE = SCARCEST + 7 * 7;

    static final Model.Inputs INPUTS = new Model.Inputs(PHASES * A_PHASE, STAGES, TzaarMoveFeatures.COUNT);

    private final TzaarBoard board;
    private final StackEncoding stacks;
    private final OneTurnWins wins;

    /** The tallest stack with each top, and of each side. */
    private final int[] typeHeights = new int[2 * KINDS];

    private final int[] heights = new int[2];

    // Of the side that is being written.
    private int[] features = {};
    private int size;
    private int base;
    private long own;
    private long foes;
    private int foeHeight;

    /** Its stacks that the foe's towers could take with one capture, and with two at most. */
    private long inOne;

    private long inTwo;

    /** By a height, the points in sight of the foe's towers that are at least that tall, and of those that are no taller. */
    private final long[] nearTaller = new long[TALLEST + 2];

    private final long[] nearLower = new long[TALLEST + 1];

    TzaarFeatures(TzaarBoard board, OneTurnWins wins) {
        this.board = board;
        this.wins = wins;
        stacks = new StackEncoding(board);
    }

    int write(int[] into) {
        features = into;
        size = 0;
        stacks.countTypes();
        for (int top = 0; top < typeHeights.length; top++) {
            typeHeights[top] = stacks.tallest(board.byTop(top));
        }
        heights[0] = Math.max(typeHeights[0], Math.max(typeHeights[1], typeHeights[2]));
        heights[1] = Math.max(typeHeights[3], Math.max(typeHeights[4], typeHeights[5]));
        int first = phase() * A_PHASE;
        int scarcest = 7 * writeSide(board.side(), first) + writeSide(board.side() ^ 1, first + A_SIDE);
        base = first;
        add(CROWDS + Long.bitCount(board.occupied()));
        add(SCARCEST + scarcest);
        return size;
    }

    private void add(int feature) {
        features[size++] = base + feature;
    }

    /** Returns how many the side has of its scarcest type, 6 at most. */
    private int writeSide(int side, int first) {
        base = first;
        own = board.bySide(side);
        foes = board.bySide(side ^ 1);
        foeHeight = heights[side ^ 1];
        findHunted();
        long towers = own & board.above(1);
        long singleFoes = foes & ~board.above(1);
        long foeTowers = foes ^ singleFoes;
        long hunted = inOne;
        long prey = 0;
        int hunters = 0;
        int[] into = features;
        int at = size;
        for (long rest = own ^ towers; rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            long seen = board.visible(point);
            int hunts = any(seen & singleFoes);
            hunted |= (long) hunts << point;
            prey |= seen & singleFoes;
            hunters += hunts;
            int single = (stacks.scarcity(board.topAt(point)) * PLACES + StackEncoding.place(point)) * 4
                    + count(seen & own, 3);
            into[at++] = first
                    + SINGLES
                    + ((single * 4 + count(seen & foes, 3)) * 2 + any(seen & towers)) * 2
                    + any(seen & foeTowers);
        }
        size = at;
        for (long rest = towers; rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            long victims = board.prey(point, foes);
            prey |= victims;
            hunters += any(victims);
            writeTower(side, point, victims);
            writeTowerFight(side, point, victims);
        }
        int second = 0;
        while (Long.bitCount(board.above(second) & own) > 1) {
            second++;
        }
        add(HEIGHTS + (Math.min(9, heights[side]) * 10 + Math.min(9, foeHeight)) * 6 + Math.min(5, second));
        add(MOBILITY + Math.min(11, hunters) * 12 + count(prey, 11));
        add(FORCES + count(own, 30));
        add(THREAT + any(wins.typeKill(side)));
        return writeTypes(side, hunted);
    }

    private void findHunted() {
        inOne = 0;
        inTwo = 0;
        Arrays.fill(nearTaller, 0);
        for (long towers = foes & board.above(1); towers != 0; towers &= towers - 1) {
            int point = Long.numberOfTrailingZeros(towers);
            long weaker = own & ~board.above(board.heightAt(point));
            long near = board.visible(point) & weaker;
            long further = near;
            for (long rest = near; rest != 0; rest &= rest - 1) {
                further |= board.visible(Long.numberOfTrailingZeros(rest));
            }
            inOne |= near;
            inTwo |= further & weaker;
            nearTaller[Math.min(TALLEST, board.heightAt(point))] |= board.visible(point);
        }
        for (int height = 2; height <= TALLEST; height++) {
            nearLower[height] = nearLower[height - 1] | nearTaller[height];
        }
        for (int height = TALLEST; height >= 2; height--) {
            nearTaller[height] |= nearTaller[height + 1];
        }
    }

    private void writeTower(int side, int point, long victims) {
        int height = board.heightAt(point);
        int scarcity = stacks.scarcity(board.topAt(point));
        long rivals = foes & board.above(height - 1);
        int lead = 4 + Math.max(-4, Math.min(3, height - foeHeight));
        int scarcestVictim = stacks.scarcestOf(victims, side ^ 1);
        int outlook = Math.min(11, height - 2) * 4 + count(rivals, 3);
        int backing = (lead * SCARCITIES + scarcity) * 4 + stacks.tallestUpToThree(board.visible(point) & own);
        int hunted = (int) (inOne >>> point & 1);
        add(TOWERS
                + (stacks.profile(point, scarcity, height, rivals) * PLACES + StackEncoding.place(point)) * 3
                + count(victims, 2));
        add(OUTLOOKS + (outlook * 7 + Long.bitCount(board.visible(point))) * 4 + count(victims, 3));
        add(DANGERS + (scarcity * 5 + Math.min(4, height - 2)) * 3 + hunted + (int) (inTwo >>> point & 1));
        add(BACKINGS + backing * 2 + hunted);
        add(PREY + (lead * SCARCITIES + scarcestVictim) * 4 + stacks.tallestUpToThree(victims));
    }

    /** Where a tower can go without being taken, and whether it closes in on a lower one from there. */
    private void writeTowerFight(int side, int point, long victims) {
        int height = board.heightAt(point);
        long rivals = foes & board.above(height - 1);
        long lower = foes & board.above(1) & ~board.above(height);
        long guarded = nearTaller[Math.min(TALLEST, height)];
        long closing = nearLower[Math.min(TALLEST, height)];
        long seen = board.visible(point);
        long safeVictims = victims & ~guarded;
        int escape = (stacks.scarcity(board.topAt(point)) * 3 + count(rivals, 2)) * 4
                + count(safeVictims | (seen & own & ~guarded), 3);
        int chase = (Math.min(3, height - 2) * 3 + count(lower, 2)) * 3 + count(safeVictims & closing, 2);
        add(ESCAPES + (escape * 3 + count(seen & guarded, 2)) * 2 + any(seen & rivals));
        add(CHASES
                + ((chase * 2 + any(seen & own & closing)) * SCARCITIES + stacks.scarcestOf(safeVictims, side ^ 1)) * 2
                + any(safeVictims & lower));
    }

    private int writeTypes(int side, long hunted) {
        int fewest = Integer.MAX_VALUE;
        int most = 0;
        int total = 0;
        for (int top = KINDS * side; top < KINDS * side + KINDS; top++) {
            long ofType = board.byTop(top);
            int left = Long.bitCount(ofType);
            int type = (Math.min(10, left) * 4 + count(ofType & ~hunted, 3)) * 3 + count(ofType & board.above(1), 2);
            int hunt = (stacks.scarcity(top) * 3 + count(ofType & inOne, 2)) * 4 + count(ofType & ~inTwo, 3);
            add(TYPES + type * 9 + 4 + Math.max(-4, Math.min(4, typeHeights[top] - foeHeight)));
            add(HUNTS + hunt * 3 + count(ofType & board.above(foeHeight), 2));
            fewest = Math.min(fewest, left);
            most = Math.max(most, left);
            total += left;
        }
        add(COUNTS + (Math.min(6, fewest) * 10 + Math.min(9, total - fewest - most)) * 8 + Math.min(7, most / 2));
        return Math.min(6, fewest);
    }

    private static int count(long points, int most) {
        return Math.min(most, Long.bitCount(points));
    }

    /** The opening capture ends its turn, as a second action does. */
    private int phase() {
        return board.phase() == Phase.FIRST ? 0 : 1;
    }

    int stage() {
        int crowd = Math.max(0, Long.bitCount(board.occupied()) - 13) / 8;
        return phase() * STAGES_A_PHASE + crowd;
    }
}
