package etude.games.tzaar.evaluation;

import static etude.games.tzaar.board.TzaarBoard.KINDS;

import etude.game.MoveCode;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;

/**
 * Exact answers about wins within one turn, which is where most of a proof's nodes are.
 *
 * <p>They rest on one fact: points only ever empty, so a possible capture stays possible until an action starts or ends
 * on one of its two points.
 */
final class OneTurnWins {
    private final TzaarBoard board;
    private final int[] firstActions = new int[TzaarBoard.MAX_MOVES];
    private final int[] secondActions = new int[TzaarBoard.MAX_MOVES];

    /** Captures of the foe's that share no point, each as its two points. */
    private final long[] separateCaptures = new long[5];

    OneTurnWins(TzaarBoard board) {
        this.board = board;
    }

    boolean winsInOne() {
        if (board.phase() == Phase.PLACE) {
            return Long.bitCount(board.occupied()) >= Points.COUNT - 2 && winsByPlacing();
        }
        if (board.phase() != Phase.FIRST) {
            return lastOneHunted(board.side()) != 0 || starves();
        }
        return typeKill(board.side()) != 0 || starvesInTwo();
    }

    /** Leaves out the last actions of a turn that do nothing about a threat to take a type. */
    int generateDefences(int[] moves) {
        int size = board.generate(moves);
        long threat = board.phase() == Phase.SECOND ? typeKill(board.side() ^ 1) : 0;
        if (threat == 0) {
            return size;
        }
        long relevant = threat | stacksOfTypesDownTo(1, board.side() ^ 1);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            moves[kept] = moves[i];
            kept += moves[i] != MoveCode.PASS && (points(moves[i]) & relevant) != 0 ? 1 : 0;
        }
        return kept;
    }

    /** The points of one or two captures by which a side would take the last of a type; 0 if there are none. */
    long typeKill(int side) {
        long atOnce = lastOneHunted(side);
        if (atOnce != 0) {
            return atOnce;
        }
        for (int top = KINDS * (side ^ 1), end = top + KINDS; top < end; top++) {
            long stacks = board.byTop(top);
            long first = Long.lowestOneBit(stacks);
            long second = stacks ^ first;
            long kill = second == 0
                    ? reachInTwo(side, first)
                    : (second & (second - 1)) == 0 ? takeBoth(side, first, second) : 0;
            if (kill != 0) {
                return kill;
            }
        }
        return 0;
    }

    private long lastOneHunted(int side) {
        for (long rest = stacksOfTypesDownTo(1, side ^ 1); rest != 0; rest &= rest - 1) {
            long hunters = board.hunters(Long.numberOfTrailingZeros(rest), board.bySide(side));
            if (hunters != 0) {
                return Long.lowestOneBit(rest) | Long.lowestOneBit(hunters);
            }
        }
        return 0;
    }

    /** A stack tall enough captures a neighbour of the victim, or one in the way leaves by capturing. */
    private long reachInTwo(int side, long victim) {
        int target = Long.numberOfTrailingZeros(victim);
        long foes = board.bySide(side ^ 1);
        long able = board.bySide(side) & board.above(board.heightAt(target) - 1);
        for (long rest = able == 0 ? 0 : board.visible(target); rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            long bit = 1L << point;
            if ((foes & bit) != 0) {
                long hunters = board.hunters(point, able);
                if (hunters != 0) {
                    return victim | bit | Long.lowestOneBit(hunters);
                }
            } else {
                long behind = board.visible(point) & Points.line(point, target) & able;
                long prey = board.prey(point, foes);
                if (behind != 0 && prey != 0) {
                    return victim | bit | behind | Long.lowestOneBit(prey);
                }
            }
        }
        return 0;
    }

    private long takeBoth(int side, long one, long other) {
        long kill = takeInOrder(side, one, other);
        return kill != 0 ? kill : takeInOrder(side, other, one);
    }

    private long takeInOrder(int side, long first, long second) {
        int secondPoint = Long.numberOfTrailingZeros(second);
        long able = board.bySide(side) & board.above(board.heightAt(secondPoint) - 1);
        long around = board.visible(secondPoint);
        long hunters = board.hunters(Long.numberOfTrailingZeros(first), board.bySide(side));
        for (; hunters != 0; hunters &= hunters - 1) {
            long hunter = Long.lowestOneBit(hunters);
            int from = Long.numberOfTrailingZeros(hunter);
            long uncovered = (around & hunter) != 0 ? board.visible(from) & Points.line(from, secondPoint) : 0;
            long next = (around | uncovered) & able & ~hunter;
            if (next != 0 || (((around | uncovered) & first) != 0 && (able & hunter) != 0)) {
                return first | second | hunter | Long.lowestOneBit(next);
            }
        }
        return 0;
    }

    /** Whether two actions can leave the foe no capture. They touch four points at most. */
    private boolean starvesInTwo() {
        int count = findSeparateCaptures(5);
        if (count == 5) {
            return false;
        }
        long touched = 0;
        for (int i = 0; i < count; i++) {
            touched |= separateCaptures[i];
        }
        int size = board.generate(firstActions);
        boolean wins = false;
        for (int i = 0; i < size && !wins; i++) {
            if (count - Long.bitCount(points(firstActions[i]) & touched) <= 2) {
                board.make(firstActions[i]);
                wins = starves();
                board.unmake();
            }
        }
        return wins;
    }

    /** Whether the last action of a turn can leave the foe no capture. */
    private boolean starves() {
        int count = findSeparateCaptures(3);
        return count < 3 && winsByAction(count == 0 ? -1L : separateCaptures[0], count < 2 ? -1L : separateCaptures[1]);
    }

    /** A composed placement can overdraw the box, so that a side lacks a type when the board is full. */
    private boolean winsByPlacing() {
        int mover = board.side();
        boolean wins = false;
        for (int i = board.generate(firstActions) - 1; i >= 0 && !wins; i--) {
            board.make(firstActions[i]);
            wins = board.phase() == Phase.PLACE || board.result() == mover;
            for (int k = board.phase() == Phase.PLACE ? board.generate(secondActions) - 1 : -1; k >= 0 && wins; k--) {
                board.make(secondActions[k]);
                wins = board.result() == mover;
                board.unmake();
            }
            board.unmake();
        }
        return wins;
    }

    private boolean winsByAction(long mustTouch, long mustAlsoTouch) {
        int mover = board.side();
        int size = board.generate(secondActions);
        boolean wins = false;
        for (int i = 0; i < size && !wins; i++) {
            long points = points(secondActions[i]);
            if ((points & mustTouch) != 0 && (points & mustAlsoTouch) != 0) {
                board.make(secondActions[i]);
                wins = board.result() == mover;
                board.unmake();
            }
        }
        return wins;
    }

    private int findSeparateCaptures(int enough) {
        long unused = board.bySide(board.side());
        int count = 0;
        for (long rest = board.bySide(board.side() ^ 1); rest != 0 && count < enough; rest &= rest - 1) {
            long prey = Long.lowestOneBit(board.prey(Long.numberOfTrailingZeros(rest), unused));
            unused ^= prey;
            separateCaptures[count] = prey | Long.lowestOneBit(rest);
            count += prey != 0 ? 1 : 0;
        }
        return count;
    }

    private long stacksOfTypesDownTo(int count, int side) {
        long stacks = 0;
        for (int top = KINDS * side; top < KINDS * side + KINDS; top++) {
            stacks |= Long.bitCount(board.byTop(top)) <= count ? board.byTop(top) : 0;
        }
        return stacks;
    }

    /** A pass gets the last bit, which is no point's. */
    private static long points(int move) {
        return 1L << MoveCode.from(move) | 1L << MoveCode.to(move);
    }
}
