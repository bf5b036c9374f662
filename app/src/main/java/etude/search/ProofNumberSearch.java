package etude.search;

import etude.game.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * Settles whether the side to move can reach a margin, by depth-first proof-number search: it always works where the
 * least seems left to prove, for either side. It thus follows a long forced fight over the last squares, in which a
 * search by depth would drown. The numbers only choose the order. Every proof is a finite tree, and a repetition proves
 * nothing; that is left to the {@link Fortress}.
 */
final class ProofNumberSearch {
    private static final int MAX_PLY = 200;

    /** Added at each ply, so that short proofs come first and the numbers rise around a cycle. */
    private static final float PLY_COST = 10;

    /** A move is kept until it looks this much harder than the next best, since changing costs nodes. */
    private static final float LOYALTY = 1.3f;

    /** How much harder a move looks while another thread works on it. */
    private static final float CROWDING = 4;

    /** A position that has only repetitions left looks harder to both sides at each visit. */
    private static final float STUCK_GROWTH = 1.2f;

    private static final float STUCK_COST = 100;
    private static final float LEAST_STEP = 1.01f;

    private final Ending ending;
    private final EndingBoard board;
    private final Budget budget;
    private final Sprint sprint;
    private final int[] scratch = new int[Board.MAX_MOVES];
    private final List<Frame> path = new ArrayList<>();

    private long nodeLimit;

    /** A position on the path, with the moves that are still open in it. */
    private static final class Frame {
        long hash;

        /** The high bound on the moves that are known to miss the goal. */
        long missed;

        /** The sum of the numbers of the moves that are open but cannot be searched from here; 0 if there are none. */
        float barred;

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
            barred = 0;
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
                barred += STUCK_COST;
            } else {
                missed = Bounds.highest(missed, ofMove);
            }
        }
    }

    ProofNumberSearch(Ending ending) {
        this.ending = ending;
        this.board = ending.board;
        this.budget = ending.budget;
        this.sprint = new Sprint(ending);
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
        if (Bounds.settles(entry.fact, goal)) {
            return entry.fact;
        }
        frame.hash = entry.hash();
        boolean visited = Prospects.isAbout(entry.hint, goal);
        frame.prospects = visited ? entry.hint : Prospects.of(goal, PLY_COST, PLY_COST);
        long bounds = visited || ply == 0 ? Bounds.OPEN : sprint.reach(goal, Sprint.DETOURS);
        bounds = bounds == Bounds.OPEN ? expand(frame, goal, ply) : bounds;
        if (bounds == Bounds.OPEN) {
            ending.table.claim(frame.hash);
            bounds = descend(frame, goal, proofLimit, disproofLimit, ply);
            ending.table.release(frame.hash);
        }
        return ending.record(bounds, bounds == Bounds.OPEN ? frame.prospects : 0, budget.nodes() - nodesBefore);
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
        long hash = entry.hash();
        int earlier = board.fills(move) ? -1 : ply - 1;
        while (earlier >= 0 && path.get(earlier).hash != hash) {
            earlier -= 2;
        }
        if (earlier >= 0) {
            frame.barred += 2 * Prospects.proof(path.get(earlier).prospects);
        } else if (ply == MAX_PLY) {
            frame.barred += STUCK_COST;
        } else {
            frame.add(move, hash, Prospects.orGuess(entry.hint, goal, board));
        }
        return Bounds.OPEN;
    }

    private long descend(Frame frame, int goal, float proofLimit, float disproofLimit, int ply) {
        while (frame.size > 0) {
            int best = 0;
            float least = Float.MAX_VALUE;
            float second = Float.MAX_VALUE;
            float easiest = Float.MAX_VALUE;
            float disproof = frame.barred;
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
        if (frame.barred == 0) {
            return frame.missed;
        }
        frame.prospects = Prospects.of(
                goal,
                STUCK_GROWTH * Prospects.proof(frame.prospects) + STUCK_COST,
                STUCK_GROWTH * Math.max(frame.barred, Prospects.disproof(frame.prospects)) + STUCK_COST);
        return Bounds.OPEN;
    }

    private boolean isOutOfNodes() {
        return budget.isSpent() || budget.nodes() >= nodeLimit;
    }
}
