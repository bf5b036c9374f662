package etude.puzzle;

import etude.analysis.Threat;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what the winner threatens, and sorts the loser's turns by the threat or the answer that meets them. */
public final class ReplySorter {
    private static final int MOST_THREATS = 3;

    /** Of the winning turns of one position, so many are tried on every reply. The last turn of a win is cheap to try. */
    private static final int LAST_TURNS_TRIED = 24;

    private static final int EARLIER_TURNS_TRIED = 6;

    /** The search for a second winning turn may take one node in so many. */
    private static final int SHARE_FOR_CHOICE = 20;

    private final Position position;
    private final Side winner;
    private final int turns;
    private final PuzzleSearch search;
    private final long nodes;
    private final TurnProver proofs;

    /** The replies that are in no group yet, the toughest and simplest first. */
    private final List<Line> open;

    /** For each reply, the least number of turns that the winner needs after it. */
    private final Map<Line, Integer> needed = new HashMap<>();

    private final List<ReplyGroup> threats = new ArrayList<>();
    private final List<ReplyGroup> defences = new ArrayList<>();

    private ReplySorter(Position position, int turns, List<Line> replies, PuzzleSearch search, long nodes) {
        this.position = position;
        this.winner = position.sideToMove().opponent();
        this.turns = turns;
        this.search = search;
        this.nodes = nodes;
        this.proofs = search.proofs(nodes);
        open = new ArrayList<>(replies);
        open.removeIf(reply -> reply.end().isOver());
    }

    /**
     * Never throws {@link UndecidedException}: the result says what the nodes did not suffice for.
     *
     * @param replies turns from the position, after each of which the other side is proven to win within {@code turns}
     * @param shown turns that the user has seen. A reply among them keeps the answer that follows it, if no other is faster
     */
    public static SortedReplies sort(
            Position position, List<Line> replies, int turns, List<Line> shown, PuzzleSearch search, long nodes) {
        ReplySorter sorter = new ReplySorter(position, turns, replies, search, nodes);
        int lostAtOnce = replies.size() - sorter.open.size();
        Optional<List<ReplyGroup>> threatened = TurnProver.ifCheap(() -> Optional.of(sorter.threatened()));
        try {
            sorter.chooseThreats(threatened.orElse(List.of()));
            sorter.chooseAnswers(shown);
        } catch (UndecidedException tooDeep) {
            if (sorter.threats.isEmpty()) {
                threatened.orElse(List.of()).stream().limit(1).forEach(sorter.threats::add);
            }
        }
        return new SortedReplies(
                sorter.threats, threatened.isPresent(), sorter.defences, lostAtOnce, sorter.open.size());
    }

    /**
     * The replies that hold out for all of the turns and stop every threat, the simplest first.
     *
     * @param turns the least in which the side that is not to move wins
     * @throws UndecidedException if the nodes do not suffice
     */
    static List<Line> toughestDefences(Position position, int turns, PuzzleSearch search, long nodes) {
        ReplySorter sorter = new ReplySorter(position, turns, Line.turnsFrom(position), search, nodes);
        sorter.chooseThreats(sorter.threatened());
        return sorter.open.stream()
                .filter(reply -> sorter.toughness(reply) == turns)
                .toList();
    }

    /** The fastest wins if the loser could do nothing, as groups with no replies yet. */
    private List<ReplyGroup> threatened() {
        TurnProver own = search.proofs(nodes / 2);
        return Threat.position(position)
                .flatMap(idle -> own.leastWin(idle, winner, turns)
                        .map(least -> TurnActions.withoutNeedless(winsIn(idle, least, own)).stream()
                                .map(threat -> new ReplyGroup(threat, least, List.of()))
                                .toList()))
                .orElse(List.of());
    }

    private int toughness(Line reply) {
        return needed.computeIfAbsent(
                reply, unused -> proofs.leastWin(reply.end(), winner, turns - 1).orElse(turns));
    }

    /** The first is listed even if every reply stops it. A further one must meet a reply that the others do not. */
    private void chooseThreats(List<ReplyGroup> threatened) {
        open.forEach(this::toughness);
        open.sort(Comparator.comparingInt(this::toughness).reversed().thenComparing(TurnActions.SIMPLEST_FIRST));
        List<ReplyGroup> candidates = new ArrayList<>(threatened);
        while (!candidates.isEmpty() && threats.size() < MOST_THREATS) {
            ReplyGroup threat = widest(candidates);
            if (threat.replies().isEmpty() && !threats.isEmpty()) {
                return;
            }
            threats.add(threat);
            open.removeAll(Set.copyOf(threat.replies()));
            candidates.removeIf(other -> TurnActions.endAlike(other.answer(), threat.answer()));
        }
    }

    /** Each is the fastest against the toughest reply that is left, and meets as many others as can be. */
    private void chooseAnswers(List<Line> shown) {
        Map<Position, Line> answers = new HashMap<>();
        shown.stream().filter(Line::endsTurn).forEach(turn -> answers.put(turn.start(), turn));
        open.sort(Comparator.comparingInt(this::toughness)
                .thenComparing(reply -> answers.containsKey(reply.end()))
                .reversed());
        while (!open.isEmpty()) {
            Line reply = open.get(0);
            int least = toughness(reply);
            Line known = answers.get(reply.end());
            List<Line> wins = known != null && proofs.wins(known.end(), winner, least - 1)
                    ? List.of(known)
                    : winsIn(reply.end(), least, proofs);
            ReplyGroup group = widest(wins.stream()
                    .map(answer -> new ReplyGroup(answer, least, List.of()))
                    .toList());
            defences.add(group);
            open.removeAll(Set.copyOf(group.replies()));
        }
    }

    /** The one that meets the most open replies, with those. */
    private ReplyGroup widest(List<ReplyGroup> candidates) {
        ReplyGroup widest = candidates.get(0);
        for (ReplyGroup candidate : candidates) {
            if (widest.replies().size() < open.size()) {
                List<Line> met = open.stream()
                        .filter(reply -> meets(candidate.answer(), reply))
                        .toList();
                if (met.size() > widest.replies().size()) {
                    widest = new ReplyGroup(candidate.answer(), candidate.turns(), met);
                }
            }
        }
        return widest;
    }

    private boolean meets(Line answer, Line reply) {
        return TurnActions.playedIn(reply.end(), answer)
                .filter(turn -> proofs.wins(turn.end(), winner, turns - 1))
                .isPresent();
    }

    /** Some of the turns that win in so many, of which there is at least one; the simplest first. */
    private List<Line> winsIn(Position from, int least, TurnProver prover) {
        List<Line> wins = least == 1
                ? prover.winningTurns(from, 1, Integer.MAX_VALUE)
                : TurnProver.ifCheap(() -> Optional.of(
                                search.proofs(nodes / SHARE_FOR_CHOICE).winningTurns(from, least, Integer.MAX_VALUE)))
                        .orElseGet(() -> List.of(Line.firstTurnOf(from, prover.line(from, winner, least))));
        return Stream.concat(
                        TurnActions.withoutNeedless(wins).stream(),
                        wins.stream().sorted(TurnActions.SIMPLEST_FIRST))
                .distinct()
                .limit(least == 1 ? LAST_TURNS_TRIED : EARLIER_TURNS_TRIED)
                .toList();
    }
}
