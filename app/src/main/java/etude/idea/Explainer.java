package etude.idea;

import etude.analysis.Threat;
import etude.analysis.forecast.EndReader;
import etude.analysis.forecast.Forecaster;
import etude.analysis.values.LineSearch;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.SearchLimits;
import etude.text.Version;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * The one source of one game's explanations. An answer depends on the position and the turn alone, so it is the same
 * wherever and whenever it is asked for. Any thread may ask.
 *
 * <p>Each method that searches throws {@link CancellationException} once {@code stop} has cut it short.
 */
public final class Explainer {
    public static final long USUAL_NODES = 250_000;

    /** To lose a turn always costs something. From this much chance on it is a threat, even with no reason to name. */
    private static final double GRAVE = 0.25;

    private static final int REMEMBERED = 500;

    private final IdeaCatalogue ideas;
    private final EndReader endReader;
    private final long nodes;
    private final Map<Line, Explanation> assessed = recentAnswers();
    private final Map<Line, Explanation> explained = recentAnswers();

    /** @param nodes for each search; most questions take four or five */
    public Explainer(IdeaCatalogue ideas, EndReader endReader, long nodes) {
        this.ideas = ideas;
        this.endReader = endReader;
        this.nodes = nodes;
    }

    private static Map<Line, Explanation> recentAnswers() {
        return Collections.synchronizedMap(new LinkedHashMap<>(REMEMBERED, 1, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Line, Explanation> eldest) {
                return size() > REMEMBERED;
            }
        });
    }

    /** Differs between explainers that may answer differently, so that a stored answer can be told to be out of date. */
    public String edition() {
        return Version.TITLE + " " + nodes + " "
                + Integer.toHexString(ideas.all().toString().hashCode());
    }

    /** Sets a turn against the best one or, if it is the best, the runner-up. An unfinished one is finished at its best. */
    public Explanation explain(Line turn, BooleanSupplier stop) {
        return known(turn).orElseGet(() -> {
            Explanation bare = assess(turn, stop);
            Explanation found =
                    bare.played().turn().equals(turn) || !bare.played().turn().endsTurn()
                            ? withReasons(bare, stop)
                            : explain(bare.played().turn(), stop);
            explained.put(turn, found);
            return found;
        });
    }

    /** The answer to {@link #explain} if it needs no search, for a thread that must not wait. */
    public Optional<Explanation> known(Line turn) {
        return Optional.ofNullable(explained.get(turn));
    }

    /** For a whole turn, the lines and figures of {@link #explain}, without the time that its reasons take. */
    public Explanation assess(Line turn, BooleanSupplier stop) {
        Explanation found = assessed.get(turn);
        if (found == null) {
            found = whole(againstTheRest(turn, search(stop)), stop);
            assessed.put(turn, found);
        }
        return found;
    }

    /** Sets two known lines against each other, such as a puzzle's solution and a try that is proven wrong. */
    public Explanation compare(ValuedLine played, ValuedLine rival, BooleanSupplier stop) {
        LineSearch search = search(stop);
        return withReasons(
                Explanation.of(
                        search.toTheEnd(search.playedOut(search.recounted(played))),
                        search.toTheEnd(search.playedOut(search.recounted(rival)))),
                stop);
    }

    /** What a turn is worth, with its refutation. */
    public ValuedLine value(Line turn, BooleanSupplier stop) {
        return whole(search(stop).value(turn), stop);
    }

    /** What the opponent would do if the turn were theirs; empty if that would hardly matter. */
    public Optional<Explanation> threat(Position position, BooleanSupplier stop) {
        return Threat.position(position).flatMap(theirs -> {
            LineSearch search = search(stop);
            ValuedLine threat = search.toTheEnd(ValuedLine.of(search.analyse(theirs)));
            ValuedLine best = ValuedLine.of(search.analyse(position));
            Explanation found = withReasons(Explanation.ofThreat(threat, best), stop);
            boolean matters = threat.verdict().kind() == Verdict.Kind.WIN
                    || found.before() - found.after() >= GRAVE
                    || (Explanation.isWorse(threat.seenIn(best.line()), best)
                            && !found.reasons().isEmpty());
            return matters ? Optional.of(found) : Optional.empty();
        });
    }

    private Explanation withReasons(Explanation bare, BooleanSupplier stop) {
        PositionFacts facts = new SearchedFacts(bare.position(), search(stop), new Forecaster(endReader, stop));
        return whole(bare.withReasons(ideas, facts), stop);
    }

    private static Explanation againstTheRest(Line asked, LineSearch search) {
        ValuedLine best = ValuedLine.of(search.analyse(asked.start()));
        ValuedLine found = search.value(asked);
        Line turn = found.turn();
        if (!turn.end().equals(best.turn().end())) {
            // An estimate is searched again from after its turn, so that both turns are judged alike.
            ValuedLine rival = best.verdict().isProven() ? best : search.value(best.turn());
            return Explanation.of(search.toTheEnd(boundedBy(best, found)), search.toTheEnd(rival));
        }
        ValuedLine played =
                search.toTheEnd(found.sharpenedBy(best.remainderAfter(turn).precededBy(turn)));
        return search.alternativeTo(turn)
                .map(other -> Explanation.of(played, search.toTheEnd(boundedBy(best, search.value(other)))))
                .orElseGet(() -> Explanation.ofForced(played));
    }

    private static ValuedLine boundedBy(ValuedLine best, ValuedLine other) {
        return best.verdict().kind() == Verdict.Kind.LOSS
                ? other.lostWithin(best.verdict().turns())
                : other;
    }

    /** What a search that was cut short has found must not pass for the answer. */
    private static <T> T whole(T found, BooleanSupplier stop) {
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return found;
    }

    private LineSearch search(BooleanSupplier stop) {
        return new LineSearch(SearchLimits.NONE.withNodes(nodes), stop);
    }
}
