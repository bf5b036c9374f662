package etude.search;

import etude.game.Board;
import etude.game.MoveCode;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Proves that one side, the holder, keeps a margin of 0 or less, though the game may go on until the clock ends it. The
 * proof is a closed set of positions: the holder has a move in each of its own, and that move and all of the opponent's
 * lead to a position that is in the set or is proven to be held. Play that stays in the set for ever is a draw.
 */
final class Fortress {
    private final Ending ending;
    private final EndingBoard board;
    private final ProofNumberSearch search;
    private final int floor;
    private final long effort;
    private final int[] scratch = new int[Board.MAX_MOVES];

    private final Map<Place, Member> members = new LinkedHashMap<>();
    private final Queue<Member> unanswered = new ArrayDeque<>();

    /** A position without its clock. */
    private record Place(LongBuffer key, boolean holderMoves) {}

    private static final class Member {
        final Place place;

        /** From the root. */
        final int[] way;

        /** A clock that is further on only brings the draw nearer, so the member also stands for fewer moves left. */
        final int movesLeft;

        int answer = MoveCode.NONE;

        Member(Place place, int[] way, int movesLeft) {
            this.place = place;
            this.way = way;
            this.movesLeft = movesLeft;
        }
    }

    /**
     * @param floor the margin that the holder is to keep
     * @param effort the nodes spent on trying to settle a position, before it joins the set
     */
    Fortress(Ending ending, ProofNumberSearch search, int floor, long effort) {
        this.ending = ending;
        this.board = ending.board;
        this.search = search;
        this.floor = floor;
        this.effort = effort;
    }

    /** Works until the budget is spent or the board's position is settled, and leaves what it proves in the table. */
    void build(boolean holderMoves) {
        int goal = holderMoves ? floor : 1 - floor;
        // A breach leaves a lost position in the table, which the next attempt avoids.
        while (!ending.budget.isSpent() && !Bounds.settles(search.settle(goal, 0), goal)) {
            if (closes(holderMoves)) {
                recordMembers();
                return;
            }
        }
    }

    private boolean closes(boolean holderMoves) {
        members.clear();
        unanswered.clear();
        if (holderMoves) {
            join(member(true, new int[0]));
        } else if (!withstands(new int[0])) {
            return false;
        }
        for (Member member = unanswered.poll(); member != null; member = unanswered.poll()) {
            go(member.way);
            member.answer = answer(member.way);
            goBack(member.way);
            if (member.answer == MoveCode.NONE) {
                return false;
            }
        }
        return true;
    }

    /** The holder's move: one that adds nothing to the set, or else the most promising that is not refuted. */
    private int answer(int[] way) {
        List<Integer> open = new ArrayList<>();
        Map<Integer, Float> promise = new HashMap<>();
        for (int move : ending.moves(scratch)) {
            ending.budget.spend();
            board.make(move);
            long bounds = known();
            boolean held = Bounds.high(bounds) <= -floor || isMember(place(false));
            if (!held && Bounds.low(bounds) <= -floor) {
                long prospects = Prospects.orGuess(ending.recall().hint, 1 - floor, board);
                open.add(move);
                promise.put(move, Prospects.proof(prospects) / Prospects.disproof(prospects));
            }
            board.unmake();
            if (held) {
                return move;
            }
        }
        open.sort(Comparator.comparing(promise::get, Comparator.<Float>reverseOrder()));
        for (int move : open) {
            board.make(move);
            boolean held = withstands(longer(way, move));
            board.unmake();
            if (held) {
                return move;
            }
        }
        search.settle(floor, effort);
        return MoveCode.NONE;
    }

    /** Unless one of the opponent's moves is proven to break through, they all join the set with this position. */
    private boolean withstands(int[] way) {
        List<Member> joining = new ArrayList<>(List.of(member(false, way)));
        for (int move : ending.moves(scratch)) {
            board.make(move);
            long bounds = probe();
            if (!Bounds.settles(bounds, floor)) {
                joining.add(member(true, longer(way, move)));
            }
            board.unmake();
            if (ending.budget.spend() || Bounds.high(bounds) < floor) {
                search.settle(1 - floor, 0);
                return false;
            }
        }
        joining.forEach(this::join);
        return true;
    }

    private long probe() {
        long bounds = known();
        boolean tried = Bounds.settles(bounds, floor) || hasHadItsEffort();
        return tried ? bounds : search.settle(floor, effort);
    }

    private boolean hasHadItsEffort() {
        ProofTable.Entry entry = ending.recall();
        return Prospects.isAbout(entry.hint, floor) && entry.work >= ProofTable.work(effort);
    }

    private long known() {
        long result = ending.result();
        return result == Bounds.OPEN ? ending.recall().fact : result;
    }

    private void join(Member member) {
        Member present = members.get(member.place);
        if (present == null || present.movesLeft < member.movesLeft) {
            members.put(member.place, member);
            if (member.place.holderMoves) {
                unanswered.add(member);
            }
        }
    }

    private boolean isMember(Place place) {
        Member member = members.get(place);
        return member != null && member.movesLeft >= movesLeft();
    }

    /** The root comes last, so that no other member pushes it out of the table. */
    private void recordMembers() {
        List<Member> all = new ArrayList<>(members.values());
        Collections.reverse(all);
        for (Member member : all) {
            go(member.way);
            long bounds = member.place.holderMoves ? Bounds.atLeast(floor, member.answer) : Bounds.atMost(-floor);
            ending.record(bounds, 0, effort * all.size());
            goBack(member.way);
        }
    }

    private Member member(boolean holderMoves, int[] way) {
        return new Member(place(holderMoves), way, movesLeft());
    }

    private Place place(boolean holderMoves) {
        long[] key = new long[board.keyWords()];
        board.writeEndingKey(key, false);
        return new Place(LongBuffer.wrap(key), holderMoves);
    }

    private int movesLeft() {
        return ending.keepsClock() ? board.movesLeft() : Integer.MAX_VALUE;
    }

    private void go(int[] way) {
        Arrays.stream(way).forEach(board::make);
    }

    private void goBack(int[] way) {
        Arrays.stream(way).forEach(unused -> board.unmake());
    }

    private static int[] longer(int[] way, int move) {
        int[] longer = Arrays.copyOf(way, way.length + 1);
        longer[way.length] = move;
        return longer;
    }
}
