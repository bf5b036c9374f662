package etude.idea;

import etude.analysis.ScoreText;
import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.ForecastChange;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two lines from one position, of which the solver thinks one better for the mover. Ideas are read off it, on one thread.
 *
 * @param shared what several ideas need alike, by its class
 */
public record Comparison(
        Side mover, ComparedLine worse, ComparedLine better, PositionFacts facts, Map<Class<?>, Object> shared) {
    /** The numbers of turns after which a reason may count. A player could not follow more. */
    public static final List<Integer> HORIZONS = List.of(1, 2, 3, 4);

    /** Another turn is good if it gives up no more than this share of what the worse one does, and bad from the second on. */
    private static final double GOOD_SHARE = 0.25;

    private static final double BAD_SHARE = 0.6;

    /** As much chance as a blunder loses. */
    private static final double GRAVE = 0.15;

    private static final double DECISIVE = 0.25;

    public Comparison(Side mover, ComparedLine worse, ComparedLine better, PositionFacts facts) {
        this(mover, worse, better, facts, new HashMap<>());
    }

    /** Works something out for the first idea that asks, and keeps it for the others. */
    public <T> T once(Class<T> kind, Function<Comparison, T> workOut) {
        return kind.cast(shared.computeIfAbsent(kind, unused -> workOut.apply(this)));
    }

    /** The better turn and a reply to the worse one, if that is legal there. */
    public Optional<Line> betterThen(List<Move> reply) {
        return better.turn(1).thenIfLegal(reply);
    }

    /**
     * The same, with the best play after it. A reply that can be played in both lines is to blame only if this shows why it fails.
     * Empty too if no search is at hand.
     */
    public Optional<Line> betterAgainst(List<Move> reply) {
        Line whole = better.whole();
        return betterThen(reply)
                .flatMap(line -> Collections.indexOfSubList(whole.moves(), line.moves()) == 0
                        ? Optional.of(whole)
                        : facts.continued(line));
    }

    /** Whether two turns of play are told apart by the search's estimates alone, whose cause may lie beyond the lines. */
    public boolean isEstimated() {
        return !position().isLayingOut()
                && !worse.isIdle()
                && Stream.of(worse, better)
                        .noneMatch(line ->
                                line.verdict().isProven() || line.whole().end().isOver());
    }

    /** Whether the worse turn loses too much for a slight reason to account for it. */
    boolean isGrave() {
        return better.chance() - worse.chance() >= GRAVE;
    }

    /** Whether it loses so much that a slight reason would lead a player astray. */
    public boolean isDecisive() {
        return better.chance() - worse.chance() >= DECISIVE;
    }

    /** The position on show, from which both lines start. */
    public Position position() {
        return better.after(0);
    }

    /** The position's other turns that are about as good as the better one. Their lines are short. */
    public List<ComparedLine> otherGood() {
        return others().filter(other -> shareLost(other) <= GOOD_SHARE).toList();
    }

    /** Those of the position's other leading turns that are about as bad as the worse one, or worse still. */
    public List<ComparedLine> otherBad() {
        return others().filter(other -> shareLost(other) >= BAD_SHARE).toList();
    }

    private Stream<ComparedLine> others() {
        List<Position> compared = List.of(worse.after(1), better.after(1));
        return better.chance() <= worse.chance()
                ? Stream.empty()
                : facts.leadingTurns().stream()
                        .map(other -> new ComparedLine(other, mover, false))
                        .filter(other -> other.hasTurn(1) && !compared.contains(other.after(1)));
    }

    private double shareLost(ComparedLine other) {
        return (better.chance() - other.chance()) / (better.chance() - worse.chance());
    }

    /** Each pairs one of the two lines with another turn of the opposite worth. */
    List<Comparison> otherUnequalPairs() {
        return Stream.concat(
                        otherGood().stream().map(good -> new Comparison(mover, worse, good, PositionFacts.NONE)),
                        otherBad().stream().map(bad -> new Comparison(mover, bad, better, PositionFacts.NONE)))
                .toList();
    }

    /** Each treats another good turn as if it were the worse. */
    List<Comparison> otherEqualPairs() {
        return otherGood().stream()
                .map(good -> new Comparison(mover, good, better, PositionFacts.NONE))
                .toList();
    }

    /** From so many turns of the worse line to as many of the better. It takes about a second, so ask only when it could decide. */
    public Optional<ForecastChange> forecast(int turns) {
        return facts.forecast(worse.after(turns))
                .flatMap(from -> facts.forecast(better.after(turns)).map(to -> new ForecastChange(from, to)));
    }

    public Side opponent() {
        return mover.opponent();
    }

    public Game game() {
        return worse.after(0).game();
    }

    public String name(Side side) {
        return game().sideName(side);
    }

    public boolean reaches(int turns) {
        return worse.reaches(turns) && better.reaches(turns);
    }

    /** Whether neither line has stopped, or ended the game, before that turn. */
    public boolean bothHave(int turn) {
        return worse.hasTurn(turn) && better.hasTurn(turn);
    }

    public ComparedLine otherThan(ComparedLine line) {
        return line.equals(worse) ? better : worse;
    }

    /** The line in which a side fares worse. */
    public ComparedLine worseFor(Side side) {
        return side == mover ? worse : better;
    }

    /** How far a side's measure after so many turns speaks for the better line; 0 if a line is too short to tell. */
    public int gain(Measure measure, Side side, int turns) {
        if (!reaches(turns)) {
            return 0;
        }
        int more = measure.of(better.after(turns), side) - measure.of(worse.after(turns), side);
        return measure.moreIsGood() == (side == mover) ? more : -more;
    }

    /** The mover's gain and the opponent's together, for a measure in which only the lead counts. */
    public int netGain(Measure measure, int turns) {
        return gain(measure, mover, turns) + gain(measure, opponent(), turns);
    }

    /**
     * How much of a gain after so many turns is still there, on average, after each of the next two. A count that is
     * taken in mid-exchange and then reversed comes to nothing.
     */
    public double lasting(IntToDoubleFunction gainAfter, int turns) {
        double now = gainAfter.applyAsDouble(turns);
        double later = IntStream.of(turns + 1, turns + 2)
                .filter(this::reaches)
                .mapToDouble(gainAfter)
                .average()
                .orElse(now);
        return Math.min(now, later);
    }

    /**
     * Makes evidence of a measure that has a {@link #gain}.
     *
     * @param ofWorse like {@code ofBetter}, it must read well alone, and needs no capital or full stop
     */
    public Evidence evidence(Measure measure, Side side, int turns, Sentence ofWorse, Sentence ofBetter) {
        if (!HORIZONS.contains(turns) || gain(measure, side, turns) <= 0) {
            throw new IllegalArgumentException(measure.id() + " is no reason after " + turns + " turns");
        }
        return inOrder(
                measure.id(),
                side,
                measured(worse.stretch(1, turns), measure, side, ofWorse),
                measured(better.stretch(1, turns), measure, side, ofBetter),
                Optional.empty());
    }

    private static MeasuredLine measured(Line line, Measure measure, Side side, Sentence sentence) {
        return new MeasuredLine(line, measure.of(line.end(), side), sentence.finished());
    }

    private Evidence inOrder(
            String measure, Side side, MeasuredLine bad, MeasuredLine good, Optional<ForecastChange> forecast) {
        return worse.isPlayed()
                ? new Evidence(measure, side, bad, good, forecast)
                : new Evidence(measure, side, good, bad, forecast);
    }

    /** Makes evidence of a share, from 0 to 1, of the games of each {@link #forecast}. */
    public Evidence forecastEvidence(
            String measure,
            Side side,
            int turns,
            ToDoubleFunction<Forecast> share,
            Sentence ofWorse,
            Sentence ofBetter) {
        ForecastChange change = forecast(turns).orElseThrow();
        return inOrder(
                measure,
                side,
                new MeasuredLine(
                        worse.stretch(1, turns),
                        (int) ScoreText.points(share.applyAsDouble(change.from())),
                        ofWorse.finished()),
                new MeasuredLine(
                        better.stretch(1, turns),
                        (int) ScoreText.points(share.applyAsDouble(change.to())),
                        ofBetter.finished()),
                Optional.of(change));
    }

    /** Makes evidence of the {@linkplain ComparedLine#provenEnd proven end} in which a side loses, however far off it is. */
    public Evidence proofEvidence(Side loser, Sentence ofWorse, Sentence ofBetter) {
        ComparedLine lost = worseFor(loser);
        if (lost.provenEnd().filter(end -> Measure.LOST.of(end, loser) == 1).isEmpty()) {
            throw new IllegalArgumentException("no proven end in which " + name(loser) + " loses");
        }
        int turns = lost.whole().turns().size();
        // Where both lines are lost, what parts them is that one is still going on.
        Function<ComparedLine, Line> told = line -> line.provenEnd()
                .map(end -> Measure.LOST.of(end, loser) == 1 ? line.whole().firstTurns(turns) : line.whole())
                .orElseGet(() -> line.turn(1));
        return inOrder(
                Measure.LOST.id(),
                loser,
                measured(told.apply(worse), Measure.LOST, loser, ofWorse),
                measured(told.apply(better), Measure.LOST, loser, ofBetter),
                Optional.empty());
    }

    /** The same, where both lines are told in one way. */
    public Evidence evidence(Measure measure, Side side, int turns, Function<ComparedLine, Sentence> telling) {
        return evidence(measure, side, turns, telling.apply(worse), telling.apply(better));
    }

    /** The end of the game, if it comes soon and tells the lines apart. Where it can, it waits for both lines to end. */
    public Optional<Evidence> ending() {
        List<Evidence> endings = new ArrayList<>();
        for (int turns : HORIZONS) {
            for (Side loser : List.of(mover, opponent())) {
                if (gain(Measure.LOST, loser, turns) > 0) {
                    endings.add(evidence(Measure.LOST, loser, turns, course -> fate(course, turns)));
                }
            }
        }
        return endings.stream()
                .filter(ending -> ending.played().line().end().isOver()
                        && ending.rival().line().end().isOver())
                .findFirst()
                .or(() -> endings.stream().findFirst());
    }

    private Sentence fate(ComparedLine course, int turns) {
        Phrase name = course.name();
        boolean isWorse = course.equals(worse);
        Optional<Outcome> outcome = course.after(turns).outcome();
        if (outcome.isEmpty()) {
            return switch (course.verdict().kind()) {
                case WIN ->
                    isWorse
                            ? Sentence.message("idea.fate.winsLater", name)
                            : Sentence.message("idea.fate.winsByForce", name);
                case LOSS ->
                    isWorse
                            ? Sentence.message("idea.fate.losesByForce", name)
                            : Sentence.message("idea.fate.holdsOut", name);
                case DRAW -> Sentence.message("idea.fate.draws", name);
                case UNKNOWN ->
                    isWorse
                            ? Sentence.message("idea.fate.letsGoOn", name)
                            : Sentence.message("idea.fate.keepsGoing", name);
            };
        }
        Side winner = outcome.get().winner();
        String rule = outcome.get().reason();
        Line rest = course.stretch(2, turns);
        if (winner == null) {
            return rest.isEmpty()
                    ? Sentence.message("idea.fate.drawsAtOnce", name, rule)
                    : Sentence.message("idea.fate.drawsAfter", name, Phrase.of(rest), rule);
        }
        if (winner == mover) {
            return rest.isEmpty()
                    ? Sentence.message("idea.fate.winsAtOnce", name, rule)
                    : Sentence.message("idea.fate.winsAfter", name, Phrase.of(rest), rule);
        }
        return rest.isEmpty()
                ? Sentence.message("idea.fate.losesAtOnce", name, rule)
                : Sentence.message("idea.fate.losesTo", name, Phrase.of(rest), rule);
    }
}
