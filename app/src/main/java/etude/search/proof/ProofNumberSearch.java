package etude.search.proof;

import etude.game.Board;
import etude.search.EndingBoard;
import etude.search.NodeBudget;
import java.util.ArrayList;
import java.util.List;

/**
 * Settles whether the side to move can reach a margin, by depth-first proof-number search: it always works where the
 * least seems left to prove, for either side. It thus follows a long forced fight over the last squares, in which a
 * search by depth would drown. The numbers only choose the order. What rests on repetition is
 * proven by the {@link RepetitionProof}.
 */
final class ProofNumberSearch {
    private static final int MAX_PLY = 400;

    /** Added at each ply, so that short proofs come first and the numbers rise around a cycle. */
    private static final float PLY_COST = 10;

    /** A move is kept until it looks this much harder than the next best, since changing costs nodes. */
    private static final float LOYALTY = 1.5f;

    /** How much harder a move looks while another thread works on it. */
    private static final float CROWDING = 4;

    private static final float LEAST_STEP = 1.01f;

    private final EndingNode ending;
    private final EndingBoard board;
    private final NodeBudget budget;
    private final QuickEndingProof sprint;
    private final RepetitionProof fortress;
    private final int[] scratch = new int[Board.MAX_MOVES];
    private final List<Frame> path = new ArrayList<>();

    private final long[] key;

    private long nodeLimit;

    /** A position on the path, with the moves that are still open in it. */
    private static final class Frame {
        /** The high bound on the moves that are known to miss the goal. */
        long missed;

        /** Whether a move is open but cannot be searched from here. */
        boolean barred;

        /** What the last search here left. */
        long prospects;

        int size;
        int[] moves = {};
        long[] hashes = {};

        /** The opponent's, after each move. */
        long[] replies = {};

        void clear(int capacity) {
            if (moves.length < capacity) {
                moves = new int[2 * capacity];
                hashes = new long[2 * capacity];
                replies = new long[2 * capacity];
            }
            missed = MarginBounds.NO_MOVES;
            barred = false;
            size = 0;
        }

        void add(int move, long hashAfter, long prospectsAfter) {
            moves[size] = move;
            hashes[size] = hashAfter;
            replies[size++] = prospectsAfter;
        }

        void remove(int index) {
            moves[index] = moves[--size];
            hashes[index] = hashes[size];
            replies[index] = replies[size];
        }

        /** Takes note of a move whose position is settled, and not in the mover's favour or too slowly to count. */
        void close(long ofMove) {
            if (ofMove == MarginBounds.OPEN) {
                barred = true;
            } else {
                missed = MarginBounds.highest(missed, ofMove);
            }
        }
    }

    ProofNumberSearch(EndingNode ending) {
        this.ending = ending;
        this.board = ending.board;
        this.budget = ending.budget;
        this.key = new long[board.keyWords()];
        this.sprint = new QuickEndingProof(ending);
        this.fortress = new RepetitionProof(ending);
    }

    /** The bounds on the board's position, once they settle the goal or about that many nodes are spent. */
    long settle(int goal, long nodes) {
        long bounds = ending.result();
        nodeLimit = budget.nodes() + nodes;
        return bounds == MarginBounds.OPEN ? search(goal, Float.MAX_VALUE, Float.MAX_VALUE, 0) : bounds;
    }

    /** Works until the goal is settled or a number reaches its limit, and leaves the numbers in the ply's frame. */
    private long search(int goal, float proofLimit, float disproofLimit, int ply) {
        if (ply == path.size()) {
            path.add(new Frame());
        }
        Frame frame = path.get(ply);
        long nodesBefore = budget.nodes();
        budget.spend();
        ProofTable.Entry entry = ending.recall();
        long bounds = MarginBounds.settles(entry.fact, goal) ? entry.fact : fortress.assume(goal);
        if (bounds != MarginBounds.OPEN) {
            return bounds;
        }
        long hash = entry.hash();
        boolean fresh = !ProofNumbers.isAbout(entry.hint, goal);
        frame.prospects = ProofNumbers.orGuess(entry.hint, goal, board);
        bounds = fresh && ply > 0 ? sprint.reach(goal, QuickEndingProof.DETOURS) : MarginBounds.OPEN;
        if (bounds == MarginBounds.OPEN) {
            int member = fortress.enter(goal);
            ending.table.claim(hash);
            bounds = expand(frame, goal, ply);
            bounds = bounds == MarginBounds.OPEN ? descend(frame, goal, proofLimit, disproofLimit, ply) : bounds;
            ending.table.release(hash);
            bounds = fortress.leave(member, bounds, budget.nodes() - nodesBefore);
        }
        ending.writeKey(key);
        if (MarginBounds.isAssumed(bounds)) {
            ending.record(
                    key, MarginBounds.OPEN, ProofNumbers.held(frame.prospects, goal), budget.nodes() - nodesBefore);
            return bounds;
        }
        return ending.record(
                key, bounds, bounds == MarginBounds.OPEN ? frame.prospects : 0, budget.nodes() - nodesBefore);
    }

    /** Lists the open moves, unless one is known to reach the goal. At the root it is the best such move. */
    private long expand(Frame frame, int goal, int ply) {
        int size = board.generate(scratch);
        frame.clear(size);
        long reached = MarginBounds.OPEN;
        for (int i = 0; i < size && (ply == 0 || reached == MarginBounds.OPEN); i++) {
            board.make(scratch[i]);
            long after = glance(frame, scratch[i], 1 - goal, ply);
            board.unmake();
            if (after != MarginBounds.OPEN) {
                long ofMove = ending.ofMove(scratch[i], after);
                if (MarginBounds.low(ofMove) >= goal) {
                    reached = MarginBounds.both(reached, MarginBounds.floor(ofMove));
                } else {
                    frame.close(ofMove);
                }
            }
        }
        return reached;
    }

    /** After a move: bounds that settle the opponent's goal, or else open ones, with the move entered in the frame. */
    private long glance(Frame frame, int move, int goal, int ply) {
        budget.spend();
        long after = ending.result();
        if (after == MarginBounds.OPEN && board.unfilled() == 1) {
            after = sprint.reach(goal, 0);
        }
        if (after != MarginBounds.OPEN) {
            return after;
        }
        ProofTable.Entry entry = ending.recall();
        if (MarginBounds.settles(entry.fact, goal)) {
            return entry.fact;
        }
        after = board.fills(move) ? MarginBounds.OPEN : fortress.assume(goal);
        if (after == MarginBounds.OPEN && ply == MAX_PLY) {
            frame.barred = true;
        } else if (after == MarginBounds.OPEN) {
            frame.add(move, entry.hash(), ProofNumbers.orGuess(entry.hint, goal, board));
        }
        return after;
    }

    private long descend(Frame frame, int goal, float proofLimit, float disproofLimit, int ply) {
        while (frame.size > 0) {
            int best = 0;
            float least = Float.MAX_VALUE;
            float second = Float.MAX_VALUE;
            float easiest = Float.MAX_VALUE;
            float disproof = frame.barred ? ProofNumbers.HOPELESS : 0;
            for (int i = 0; i < frame.size; i++) {
                float proof = ProofNumbers.disproof(frame.replies[i]);
                float cost = proof + PLY_COST < proofLimit && !ending.table.isClaimed(frame.hashes[i])
                        ? proof
                        : CROWDING * proof;
                best = cost < least ? i : best;
                second = Math.min(second, Math.max(least, cost));
                least = Math.min(least, cost);
                easiest = Math.min(easiest, proof);
                disproof += ProofNumbers.proof(frame.replies[i]);
            }
            frame.prospects = ProofNumbers.of(goal, easiest + PLY_COST, disproof);
            if (easiest + PLY_COST >= proofLimit || disproof >= disproofLimit || isOutOfNodes()) {
                return MarginBounds.OPEN;
            }
            float replyProof = ProofNumbers.proof(frame.replies[best]);
            float replyDisproof = ProofNumbers.disproof(frame.replies[best]);
            int move = frame.moves[best];
            board.make(move);
            long after = search(
                    1 - goal,
                    Math.max(LEAST_STEP * replyProof, disproofLimit - disproof + replyProof),
                    Math.max(LEAST_STEP * replyDisproof, Math.min(proofLimit - PLY_COST, LOYALTY * second + 1)),
                    ply + 1);
            board.unmake();
            if (MarginBounds.settles(after, 1 - goal)) {
                long ofMove = ending.ofMove(move, after);
                if (MarginBounds.low(ofMove) >= goal) {
                    return MarginBounds.floor(ofMove);
                }
                frame.close(ofMove);
                frame.remove(best);
            } else {
                frame.replies[best] = path.get(ply + 1).prospects;
            }
        }
        if (frame.barred) {
            frame.prospects = ProofNumbers.of(goal, ProofNumbers.HOPELESS, ProofNumbers.HOPELESS);
        }
        return frame.barred ? MarginBounds.OPEN : frame.missed;
    }

    private boolean isOutOfNodes() {
        return budget.isSpent() || budget.nodes() >= nodeLimit;
    }
}
