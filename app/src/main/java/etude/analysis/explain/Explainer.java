package etude.analysis.explain;

import etude.analysis.Threat;
import etude.analysis.values.LineSearch;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.SearchLimits;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Searches for the lines that an {@link Explanation} needs. A question always gets the same answer, and any thread may
 * ask. If {@code stop} cuts it short, the answer is well formed and worth little.
 *
 * @param nodes for each search; most questions take three or four
 */
public record Explainer(Reasons reasons, long nodes) {
    public static final long USUAL_NODES = 250_000;

    /** To lose a turn always costs something. From this much chance on it is a threat, even with no reason to name. */
    private static final double GRAVE = 0.25;

    private static final int OTHER_REPLIES = 3;

    /** Another reply serves as the refutation if it gives back no more than this share of what the turn loses. */
    private static final double GIVEN_BACK = 0.25;

    public Explainer(Reasons reasons) {
        this(reasons, USUAL_NODES);
    }

    /** Sets a turn against the best one or, if it is the best, the runner-up. An unfinished one is finished at its best. */
    public Explanation explain(Line turn, BooleanSupplier stop) {
        LineSearch lookahead = lookahead(stop);
        ValuedLine best = ValuedLine.of(lookahead.analyse(turn.start()));
        Explanation found = againstTheRest(lookahead.value(turn), best, lookahead);
        return plainer(found, lookahead).orElse(found);
    }

    /** The same for a turn whose refutation is known: {@code played} holds both. */
    public Explanation explain(ValuedLine played, BooleanSupplier stop) {
        LineSearch lookahead = lookahead(stop);
        ValuedLine best = ValuedLine.of(lookahead.analyse(played.line().start()));
        return againstTheRest(lookahead.playedOut(played), best, lookahead);
    }

    /** Sets a turn against a line that is known, such as a puzzle's solution. */
    public Explanation compare(Line turn, ValuedLine rival, BooleanSupplier stop) {
        LineSearch lookahead = lookahead(stop);
        return Explanation.of(lookahead.value(turn), lookahead.playedOut(lookahead.recounted(rival)), reasons);
    }

    /** Sets two known lines against each other, and searches only to lengthen one that is too short. */
    public Explanation compare(ValuedLine played, ValuedLine rival, BooleanSupplier stop) {
        LineSearch lookahead = lookahead(stop);
        return Explanation.of(
                lookahead.playedOut(lookahead.recounted(played)),
                lookahead.playedOut(lookahead.recounted(rival)),
                reasons);
    }

    /** A finding that has no reason, such as a review's, with a refutation that shows one if there is any. Its figures stay. */
    public Explanation clarified(Explanation found, BooleanSupplier stop) {
        return found.reasons().isEmpty() ? plainer(found, lookahead(stop)).orElse(found) : found;
    }

    /** What a turn is worth, with its refutation. */
    public ValuedLine value(Line turn, BooleanSupplier stop) {
        return lookahead(stop).value(turn);
    }

    /** What the opponent would do if the turn were theirs; empty if that would hardly matter. */
    public Optional<Explanation> threat(Position position, BooleanSupplier stop) {
        return Threat.position(position).flatMap(theirs -> {
            LineSearch lookahead = lookahead(stop);
            ValuedLine threat = ValuedLine.of(lookahead.analyse(theirs));
            ValuedLine best = ValuedLine.of(lookahead.analyse(position));
            Explanation found = Explanation.of(Explanation.Conclusion.THREAT, threat, best, reasons);
            boolean matters = threat.verdict().kind() == Verdict.Kind.WIN
                    || found.before() - found.after() >= GRAVE
                    || (Explanation.isWorse(threat.seenIn(best.line()), best)
                            && !found.reasons().isEmpty());
            return matters ? Optional.of(found) : Optional.empty();
        });
    }

    private Explanation againstTheRest(ValuedLine found, ValuedLine best, LineSearch lookahead) {
        Line turn = found.turn();
        if (!turn.end().equals(best.turn().end())) {
            // An estimate is searched again from after its turn, so that both turns are judged alike.
            ValuedLine rival = best.verdict().isProven() ? best : lookahead.value(best.turn());
            return Explanation.of(boundedBy(best, found), rival, reasons);
        }
        ValuedLine played = found.sharpenedBy(best.remainderAfter(turn).precededBy(turn));
        return lookahead.alternativesTo(turn, 1).stream()
                .findFirst()
                .map(other -> Explanation.of(played, boundedBy(best, lookahead.value(other)), reasons))
                .orElseGet(() -> Explanation.of(Explanation.Conclusion.FORCED, played, played, reasons));
    }

    /** The same finding with a refutation that is nearly as strong and easier to follow. A proof keeps its own line. */
    private Optional<Explanation> plainer(Explanation found, LineSearch lookahead) {
        ValuedLine played = found.played();
        if (found.conclusion() != Explanation.Conclusion.WORSE
                || played.verdict().isProven()
                || reasons.arePlain(found.reasons())) {
            return Optional.empty();
        }
        double most = found.after() + (GIVEN_BACK * (found.before() - found.after()));
        return lookahead.alternativesTo(found.refutation().firstTurn(), OTHER_REPLIES).stream()
                .map(reply -> lookahead.value(reply).precededBy(played.turn()))
                .filter(other -> other.chance() <= most)
                .map(other -> Explanation.of(played.seenIn(other.line()), found.rival(), reasons))
                .filter(other -> reasons.arePlain(other.reasons()))
                .findFirst();
    }

    private static ValuedLine boundedBy(ValuedLine best, ValuedLine other) {
        return best.verdict().kind() == Verdict.Kind.LOSS
                ? other.lostWithin(best.verdict().turns())
                : other;
    }

    private LineSearch lookahead(BooleanSupplier stop) {
        return new LineSearch(SearchLimits.NONE.withNodes(nodes), stop);
    }
}
