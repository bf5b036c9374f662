package etude.search.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lets a search prove what rests on repetition. Endless play is a draw, which suits one side, the holder, whose goal is
 * 0 or less. While a position is being searched it is assumed to be held, and so is whatever is shown from that. Once
 * all the positions that were relied on are shown to be held, they form a closed set, and go into the table as proven.
 * If one of them is not, all that may rest on it is dropped.
 */
final class RepetitionProof {
    private static final int SLOTS = 1 << 11;
    private static final int NOTHING = Integer.MAX_VALUE;

    private final EndingNode ending;
    private final long[] place;

    /** The first {@link #size} are in use, in the order in which the search entered them. */
    private final List<Member> members = new ArrayList<>();

    /** The latest member with each hash, or -1. */
    private final int[] slots = new int[SLOTS];

    private int size;

    /** The earliest member that the present position, or anything kept from its search, relies on. */
    private int earliest = NOTHING;

    private final class Member {
        /** Without the clock. */
        final long[] place = new long[ending.board.keyWords()];

        final long[] key = new long[place.length];
        int slot;
        int previousInSlot;
        int goal;
        int movesLeft;

        /** Open once its search has ended without showing it to be held. */
        long bounds;

        boolean reliedOn;
        int earliestOutside;
    }

    RepetitionProof(EndingNode ending) {
        this.ending = ending;
        Arrays.fill(slots, -1);
        this.place = new long[ending.board.keyWords()];
    }

    /** The assumed bounds on the board's position if it is a member, and otherwise open ones. */
    long assume(int goal) {
        for (int index = slots[slot(place)]; index >= 0; index = members.get(index).previousInSlot) {
            Member member = members.get(index);
            // A clock that is further on only brings the draw nearer.
            if (member.goal == goal
                    && member.bounds != MarginBounds.OPEN
                    && member.movesLeft >= movesLeft()
                    && Arrays.equals(member.place, place)) {
                member.reliedOn = true;
                earliest = Math.min(earliest, index);
                return held(goal);
            }
        }
        return MarginBounds.OPEN;
    }

    /** Makes the board's position a member for the length of its search, and returns its number. */
    int enter(int goal) {
        if (size == members.size()) {
            members.add(new Member());
        }
        Member member = members.get(size);
        member.slot = slot(member.place);
        member.previousInSlot = slots[member.slot];
        slots[member.slot] = size;
        ending.writeKey(member.key);
        member.goal = goal;
        member.movesLeft = movesLeft();
        member.bounds = held(goal);
        member.reliedOn = false;
        member.earliestOutside = earliest;
        earliest = NOTHING;
        return size++;
    }

    /** Ends a member's search with what it found, and returns that, as proven if it no longer rests on an assumption. */
    long leave(int index, long bounds, long nodes) {
        Member member = members.get(index);
        boolean held =
                member.goal <= 0 ? MarginBounds.low(bounds) >= member.goal : MarginBounds.high(bounds) < member.goal;
        member.bounds = held ? bounds : MarginBounds.OPEN;
        boolean breached = !held && member.reliedOn;
        if (!breached && earliest < index) {
            earliest = Math.min(earliest, member.earliestOutside);
            if (!held && index == size - 1) {
                pop();
            }
            return bounds;
        }
        for (Member closed = pop(); size > index; closed = pop()) {
            if (!breached && closed.bounds != MarginBounds.OPEN) {
                ending.record(closed.key, MarginBounds.proven(closed.bounds), 0, nodes);
            }
        }
        earliest = member.earliestOutside;
        return MarginBounds.proven(bounds);
    }

    private Member pop() {
        Member last = members.get(--size);
        slots[last.slot] = last.previousInSlot;
        return last;
    }

    private static long held(int goal) {
        return MarginBounds.assumed(goal <= 0 ? goal : -MarginBounds.MOST, goal <= 0 ? MarginBounds.MOST : goal - 1);
    }

    private int slot(long[] into) {
        ending.board.writeEndingKey(into, false);
        return (int) ProofTable.hash(into) & (SLOTS - 1);
    }

    private int movesLeft() {
        return ending.keepsClock() ? ending.board.movesLeft() : Integer.MAX_VALUE;
    }
}
