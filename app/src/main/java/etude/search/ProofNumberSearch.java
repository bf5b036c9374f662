package etude.search;

import etude.game.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * Settles whether the side to move can reach a margin, by depth-first proof-number search: it always works where the
 * least seems left to prove, for either side. It thus follows a long forced fight over the last squares, in which a
 * search by depth would drown. The numbers only choose the order. What rests on repetition is
 * proven by the {@link Fortress}.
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

    private final Ending ending;
    private final EndingBoard board;
    private final Budget budget;
    private final Sprint sprint;
    private final Fortress fortress;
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
            missed = Bounds.NO_MOVES;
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
            if (ofMove == Bounds.OPEN) {
                barred = true;
            } else {
                missed = Bounds.highest(missed, ofMove);
            }
        }
    }

    ProofNumberSearch(Ending ending) {
        this.ending = ending;
        this.board = ending.board;
        this.budget = ending.budget;
        this.key = new long[board.keyWords()];
        this.sprint = new Sprint(ending);
        this.fortress = new Fortress(ending);
    }

    /** The bounds on the board's position, once they settle the goal or about that many nodes are spent. */
    long settle(int goal, long nodes) {
        long bounds = ending.result();
        nodeLimit = budget.nodes() + nodes;
        return bounds == Bounds.OPEN ? search(goal, Float.MAX_VALUE, Float.MAX_VALUE, 0) : bounds;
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
        long bounds = Bounds.settles(entry.fact, goal) ? entry.fact : fortress.assume(goal);
        if (bounds != Bounds.OPEN) {
            return bounds;
        }
        long hash = entry.hash();
        boolean fresh = !Prospects.isAbout(entry.hint, goal);
        frame.prospects = Prospects.orGuess(entry.hint, goal, board);
        bounds = fresh && ply > 0 ? sprint.reach(goal, Sprint.DETOURS) : Bounds.OPEN;
        if (bounds == Bounds.OPEN) {
            int member = fortress.enter(goal);
            ending.table.claim(hash);
            bounds = expand(frame, goal, ply);
            bounds = bounds == Bounds.OPEN ? descend(frame, goal, proofLimit, disproofLimit, ply) : bounds;
            ending.table.release(hash);
            bounds = fortress.leave(member, bounds, budget.nodes() - nodesBefore);
        }
        ending.writeKey(key);
        if (Bounds.isAssumed(bounds)) {
            ending.record(key, Bounds.OPEN, Prospects.held(frame.prospects, goal), budget.nodes() - nodesBefore);
            return bounds;
        }
        return ending.record(key, bounds, bounds == Bounds.OPEN ? frame.prospects : 0, budget.nodes() - nodesBefore);
    }

    /** Lists the open moves, unless one is known to reach the goal. At the root it is the best such move. */
    private long expand(Frame frame, int goal, int ply) {
        int size = board.generate(scratch);
        frame.clear(size);
        long reached = Bounds.OPEN;
        for (int i = 0; i < size && (ply == 0 || reached == Bounds.OPEN); i++) {
            board.make(scratch[i]);
            long after = glance(frame, scratch[i], 1 - goal, ply);
            board.unmake();
            if (after != Bounds.OPEN) {
                long ofMove = ending.ofMove(scratch[i], after);
                if (Bounds.low(ofMove) >= goal) {
                    reached = Bounds.both(reached, Bounds.floor(ofMove));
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
        if (after == Bounds.OPEN && board.unfilled() == 1) {
            after = sprint.reach(goal, 0);
        }
        if (after != Bounds.OPEN) {
            return after;
        }
        ProofTable.Entry entry = ending.recall();
        if (Bounds.settles(entry.fact, goal)) {
            return entry.fact;
        }
        after = board.fills(move) ? Bounds.OPEN : fortress.assume(goal);
        if (after == Bounds.OPEN && ply == MAX_PLY) {
            frame.barred = true;
        } else if (after == Bounds.OPEN) {
            frame.add(move, entry.hash(), Prospects.orGuess(entry.hint, goal, board));
        }
        return after;
    }

    private long descend(Frame frame, int goal, float proofLimit, float disproofLimit, int ply) {
        while (frame.size > 0) {
            int best = 0;
            float least = Float.MAX_VALUE;
            float second = Float.MAX_VALUE;
            float easiest = Float.MAX_VALUE;
            float disproof = frame.barred ? Prospects.HOPELESS : 0;
            for (int i = 0; i < frame.size; i++) {
                float proof = Prospects.disproof(frame.replies[i]);
                float cost = proof + PLY_COST < proofLimit && !ending.table.isClaimed(frame.hashes[i])
                        ? proof
                        : CROWDING * proof;
                best = cost < least ? i : best;
                second = Math.min(second, Math.max(least, cost));
                least = Math.min(least, cost);
                easiest = Math.min(easiest, proof);
                disproof += Prospects.proof(frame.replies[i]);
            }
            frame.prospects = Prospects.of(goal, easiest + PLY_COST, disproof);
            if (easiest + PLY_COST >= proofLimit || disproof >= disproofLimit || isOutOfNodes()) {
                return Bounds.OPEN;
            }
            float replyProof = Prospects.proof(frame.replies[best]);
            float replyDisproof = Prospects.disproof(frame.replies[best]);
            int move = frame.moves[best];
            board.make(move);
            long after = search(
                    1 - goal,
                    Math.max(LEAST_STEP * replyProof, disproofLimit - disproof + replyProof),
                    Math.max(LEAST_STEP * replyDisproof, Math.min(proofLimit - PLY_COST, LOYALTY * second + 1)),
                    ply + 1);
            board.unmake();
            if (Bounds.settles(after, 1 - goal)) {
                long ofMove = ending.ofMove(move, after);
                if (Bounds.low(ofMove) >= goal) {
                    return Bounds.floor(ofMove);
                }
                frame.close(ofMove);
                frame.remove(best);
            } else {
                frame.replies[best] = path.get(ply + 1).prospects;
            }
        }
        if (frame.barred) {
            frame.prospects = Prospects.of(goal, Prospects.HOPELESS, Prospects.HOPELESS);
        }
        return frame.barred ? Bounds.OPEN : frame.missed;
    }

    private boolean isOutOfNodes() {
        return budget.isSpent() || budget.nodes() >= nodeLimit;
    }
}
