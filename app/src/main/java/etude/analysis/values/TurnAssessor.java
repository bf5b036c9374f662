package etude.analysis.values;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.SearchLimits;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets a turn against the best one, for reviews, explanations and exercises alike. Each position is searched from nothing, so
 * under a limit of nodes an answer does not depend on what was asked before. Any thread may ask.
 *
 * <p>Each method throws {@link CancellationException} once {@code stop} has cut it short.
 */
public final class TurnAssessor {
    /** A turn may stand in for the best if it gives up no more than this chance, nor this share of what the played one does. */
    private static final double MOST_GIVEN_UP = 0.05;

    private static final double MOST_SHARE_GIVEN_UP = 0.33;

    /** A search has looked too little at the later turns of its line to rely on them. */
    private static final int SURE_TURNS = 3;

    /** The effort of a first look at such a turn. */
    private static final double FIRST_LOOK = 1 / 8.0;

    /** Finds other lines for an error, if they show a player more plainly or more truly what was wrong. */
    public interface Reassessor {
        Optional<TurnAssessment> reassess(ValuedLine played, ValuedLine best, BooleanSupplier stop);
    }

    private final SearchLimits limits;
    private final Reassessor reassessor;
    private final RecentAnswers<Position, ValuedLine> values = new RecentAnswers<>();
    private final RecentAnswers<Line, TurnAssessment> assessments = new RecentAnswers<>();

    /** @param limits for each search; a turn takes about three */
    public TurnAssessor(SearchLimits limits, Reassessor reassessor) {
        this.reassessor = reassessor;
        this.limits = limits;
    }

    /** An unfinished turn is finished at its best. A proven win or loss is played to the end of the game. */
    public TurnAssessment assess(Line turn, BooleanSupplier stop) {
        return assessments.get(turn, stop, () -> againstTheRest(turn, stop));
    }

    /** The two lines that the turn's explanation will have, with no time spent on its reasons. */
    public TurnAssessment asExplained(Line turn, BooleanSupplier stop) {
        TurnAssessment found = assess(assess(turn, stop).played().turn(), stop);
        return RecentAnswers.whole(
                found.betterRival()
                        .flatMap(best -> reassessor.reassess(found.played(), best, stop))
                        .orElse(found),
                stop);
    }

    /** What a turn is worth, with its refutation. */
    public ValuedLine value(Line turn, BooleanSupplier stop) {
        if (turn.moves().size() == 1 && PlacementValues.applyTo(turn.start())) {
            return assess(turn, stop).played();
        }
        return values.get(turn.end(), stop, () -> ValuedLine.of(search(stop).analyse(turn.end())))
                .precededBy(turn);
    }

    /** For what else has to be searched with the same effort. */
    public LineSearch search(BooleanSupplier stop) {
        return new LineSearch(limits, stop);
    }

    private TurnAssessment againstTheRest(Line asked, BooleanSupplier stop) {
        LineSearch search = search(stop);
        if (PlacementValues.applyTo(asked.start())) {
            return new PlacementValues(PlacementValues.estimate(asked.start())).assess(asked, search);
        }
        ValuedLine best = value(Line.at(asked.start()), stop);
        ValuedLine found = value(asked, stop);
        Line turn = found.turn();
        if (turn.end().equals(best.turn().end())) {
            return new TurnAssessment(
                    search.toTheEnd(found.sharpenedBy(best.remainderAfter(turn).precededBy(turn))),
                    search.alternativeTo(turn).map(other -> search.toTheEnd(boundedBy(best, value(other, stop)))));
        }
        // An estimate is searched again from after its turn, so that both turns are judged alike.
        ValuedLine rival = best.verdict().isProven() ? best : value(best.turn(), stop);
        ValuedLine played = boundedBy(best, found);
        if (transpose(played, rival)) {
            return new TurnAssessment(rival.seenIn(played.line()), Optional.of(rival));
        }
        return new TurnAssessment(
                search.toTheEnd(played),
                Optional.of(search.toTheEnd(moreAlike(played, rival, stop).orElse(rival))));
    }

    /** Whether two estimated lines soon reach the same position. Their figures then differ only by the luck of the searches. */
    static boolean transpose(ValuedLine one, ValuedLine other) {
        return !one.verdict().isProven()
                && !other.verdict().isProven()
                && IntStream.rangeClosed(2, SURE_TURNS)
                        .anyMatch(turns -> one.line()
                                .firstTurns(turns)
                                .end()
                                .equals(other.line().firstTurns(turns).end()));
    }

    private static ValuedLine boundedBy(ValuedLine best, ValuedLine other) {
        return best.verdict().kind() == Verdict.Kind.LOSS
                ? other.lostWithin(best.verdict().turns())
                : other;
    }

    /** How much chance a turn may give up, and still stand in for the best one against the played one. */
    public static double tolerance(ValuedLine played, ValuedLine best) {
        return Math.min(MOST_GIVEN_UP, MOST_SHARE_GIVEN_UP * (best.chance() - played.chance()));
    }

    /** Where only one of two actions was at fault, a turn that keeps the other shows that most plainly. */
    private Optional<ValuedLine> moreAlike(ValuedLine played, ValuedLine best, BooleanSupplier stop) {
        List<Move> own = played.turn().moves();
        double tolerance = tolerance(played, best);
        if (own.size() < 2
                || tolerance <= 0
                || best.verdict().isProven()
                || !Collections.disjoint(own, best.turn().moves())) {
            return Optional.empty();
        }
        Line start = Line.at(best.line().start());
        Line begun = start.then(best.turn().moves().get(0));
        Stream<Line> lastKept =
                Stream.of(own.get(1)).filter(begun.end().legalMoves()::contains).map(begun::then);
        LineSearch firstLook = search(stop).withEffort(FIRST_LOOK);
        return Stream.concat(Stream.of(start.then(own.get(0))), lastKept)
                .map(firstLook::value)
                .filter(other -> !other.turn().end().equals(played.turn().end()))
                .max(Comparator.comparingDouble(ValuedLine::chance))
                .filter(other -> other.chance() >= best.chance() - 2 * tolerance)
                .map(other -> value(other.turn(), stop))
                .filter(other -> other.chance() >= best.chance() - tolerance);
    }
}
