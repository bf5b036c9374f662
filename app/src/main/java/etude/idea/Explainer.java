package etude.idea;

import etude.analysis.Threat;
import etude.analysis.forecast.EndReader;
import etude.analysis.forecast.Forecaster;
import etude.analysis.values.LineSearch;
import etude.analysis.values.RecentAnswers;
import etude.analysis.values.TurnAssessment;
import etude.analysis.values.TurnAssessor;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.SearchLimits;
import etude.text.Language;
import etude.text.Messages;
import etude.text.Version;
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

    private static final String LANGUAGE_MARK = " in ";

    private final IdeaCatalogue ideas;
    private final EndReader endReader;
    private final long nodes;
    private final TurnAssessor assessor;
    private final RecentAnswers<Line, Explanation> explained = new RecentAnswers<>();
    private final RecentAnswers<Line, Optional<TurnAssessment>> secondLooks = new RecentAnswers<>();

    /** @param nodes for each search; most questions take four or five */
    public Explainer(IdeaCatalogue ideas, EndReader endReader, long nodes) {
        this.ideas = ideas;
        this.endReader = endReader;
        this.nodes = nodes;
        assessor = new TurnAssessor(SearchLimits.NONE.withNodes(nodes), this::lookAgain);
    }

    /** The source of its lines and figures, so that a review marks only what can be explained. */
    public TurnAssessor assessor() {
        return assessor;
    }

    /** Differs between explainers that may answer differently, so that a stored answer can be told to be out of date. */
    public String edition() {
        return Version.TITLE + " " + nodes + " "
                + Integer.toHexString(ideas.all().toString().hashCode()) + languageMark();
    }

    /** Whether the answers of an edition, however old, are in the language that is in use. */
    public static boolean isInOwnLanguage(String edition) {
        int mark = edition.indexOf(LANGUAGE_MARK);
        return languageMark().equals(mark < 0 ? "" : edition.substring(mark));
    }

    private static String languageMark() {
        return Messages.language() == Language.ENGLISH
                ? ""
                : LANGUAGE_MARK + Messages.language().code();
    }

    /** Sets a turn against the best one or, if it is the best, the runner-up. An unfinished one is finished at its best. */
    public Explanation explain(Line turn, BooleanSupplier stop) {
        return explained.get(turn, stop, () -> {
            Explanation bare = assess(turn, stop);
            return bare.played().turn().equals(turn) || !bare.played().turn().endsTurn()
                    ? afterSecondLook(bare, stop)
                    : explain(bare.played().turn(), stop);
        });
    }

    /** The answer to {@link #explain} if it needs no search, for a thread that must not wait. */
    public Optional<Explanation> known(Line turn) {
        return explained.known(turn);
    }

    /** For a whole turn, what {@link #explain} begins with: the turn's line and the best one, with no time spent on reasons. */
    public Explanation assess(Line turn, BooleanSupplier stop) {
        return bare(assessor.assess(turn, stop));
    }

    /** Sets two known lines against each other, such as a puzzle's solution and a try that is proven wrong. */
    public Explanation compare(ValuedLine played, ValuedLine rival, BooleanSupplier stop) {
        LineSearch search = assessor.search(stop);
        return withReasons(
                Explanation.of(
                        search.toTheEnd(search.playedOut(search.recounted(played))),
                        search.toTheEnd(search.playedOut(search.recounted(rival)))),
                stop);
    }

    /** What a turn is worth, with its refutation. */
    public ValuedLine value(Line turn, BooleanSupplier stop) {
        return assessor.value(turn, stop);
    }

    /** What the opponent would do if the turn were theirs; empty if that would hardly matter. */
    public Optional<Explanation> threat(Position position, BooleanSupplier stop) {
        return Threat.position(position).flatMap(theirs -> {
            LineSearch search = assessor.search(stop);
            ValuedLine threat = search.toTheEnd(ValuedLine.of(search.analyse(theirs)));
            ValuedLine best = assessor.value(Line.at(position), stop);
            Explanation found = withReasons(Explanation.ofThreat(threat, best), stop);
            boolean matters = threat.verdict().kind() == Verdict.Kind.WIN
                    || found.before() - found.after() >= GRAVE
                    || (threat.seenIn(best.line()).isWorseThan(best)
                            && !found.reasons().isEmpty());
            return matters ? Optional.of(found) : Optional.empty();
        });
    }

    private Explanation afterSecondLook(Explanation bare, BooleanSupplier stop) {
        return lookAgain(bare.played(), bare.rival(), stop)
                .map(Explainer::bare)
                .orElse(bare)
                .withReasons(ideas, facts(bare, stop));
    }

    private static Explanation bare(TurnAssessment found) {
        return found.rival()
                .map(rival -> Explanation.of(found.played(), rival))
                .orElseGet(() -> Explanation.ofForced(found.played()));
    }

    /** A review asks first and the explanation after it, and both must get the same lines. */
    private Optional<TurnAssessment> lookAgain(ValuedLine played, ValuedLine best, BooleanSupplier stop) {
        return secondLooks.get(
                played.turn(),
                stop,
                () -> new SecondLook(
                                ideas,
                                facts(Explanation.of(played, best), stop),
                                (turn, effort) -> valueWith(effort, turn, stop))
                        .at(played, best));
    }

    private ValuedLine valueWith(double effort, Line turn, BooleanSupplier stop) {
        LineSearch search = assessor.search(stop).withEffort(effort);
        return search.toTheEnd(search.value(turn));
    }

    private Explanation withReasons(Explanation bare, BooleanSupplier stop) {
        return RecentAnswers.whole(bare.withReasons(ideas, facts(bare, stop)), stop);
    }

    private PositionFacts facts(Explanation bare, BooleanSupplier stop) {
        return new SearchedFacts(bare.position(), assessor.search(stop), new Forecaster(endReader, stop));
    }
}
