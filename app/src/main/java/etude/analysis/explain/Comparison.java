package etude.analysis.explain;

import etude.game.Game;
import etude.game.Line;
import etude.game.Outcome;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Two lines from one position, of which the solver thinks one better for the mover. Reasons are read off it. */
public record Comparison(Side mover, ComparedLine worse, ComparedLine better) {
    /** The numbers of turns after which a reason may count. A player could not follow more. */
    public static final List<Integer> HORIZONS = List.of(1, 2, 3, 4);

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
     * Makes a reason of a measure that has a {@link #gain}.
     *
     * @param ofWorse like {@code ofBetter}, it must read well alone, and needs no capital or full stop
     */
    public Reason reason(Measure measure, Side side, int turns, Sentence ofWorse, Sentence ofBetter) {
        if (!HORIZONS.contains(turns) || gain(measure, side, turns) <= 0) {
            throw new IllegalArgumentException(measure.id() + " is no reason after " + turns + " turns");
        }
        BiFunction<ComparedLine, Sentence, MeasuredLine> observe = (course, sentence) ->
                new MeasuredLine(course.stretch(1, turns), measure.of(course.after(turns), side), sentence.finished());
        MeasuredLine bad = observe.apply(worse, ofWorse);
        MeasuredLine good = observe.apply(better, ofBetter);
        return worse.isPlayed() ? new Reason(measure, side, bad, good) : new Reason(measure, side, good, bad);
    }

    /** The same, where both lines are told in one way. */
    public Reason reason(Measure measure, Side side, int turns, Function<ComparedLine, Sentence> telling) {
        return reason(measure, side, turns, telling.apply(worse), telling.apply(better));
    }

    /** The end of the game, if it comes soon and tells the lines apart. Where it can, it waits for both lines to end. */
    public Optional<Reason> ending() {
        List<Reason> endings = new ArrayList<>();
        for (int turns : HORIZONS) {
            for (Side loser : List.of(mover, opponent())) {
                if (gain(Measure.LOST, loser, turns) > 0) {
                    endings.add(reason(Measure.LOST, loser, turns, course -> fate(course, turns)));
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
        Optional<Outcome> outcome = course.after(turns).outcome();
        if (outcome.isEmpty()) {
            return switch (course.verdict().kind()) {
                case WIN ->
                    Sentence.of("{} wins{}", course.name(), course.equals(worse) ? " too, but later" : " by force");
                case LOSS ->
                    Sentence.of("{} {}", course.name(), course.equals(worse) ? "loses by force" : "holds out longer");
                case DRAW -> Sentence.of("{} draws", course.name());
                case UNKNOWN ->
                    Sentence.of(
                            course.equals(worse) ? "{} lets the game go on" : "{} keeps the game going", course.name());
            };
        }
        Side winner = outcome.get().winner();
        String result = winner == null ? "draws" : winner == mover ? "wins" : "loses";
        Line rest = course.stretch(2, turns);
        Sentence how = rest.isEmpty()
                ? Sentence.of("at once")
                : Sentence.of("{} {}", winner == opponent() ? "to" : "after", Phrase.of(rest));
        return Sentence.of(
                "{} {} {}: {}", course.name(), result, how, outcome.get().reason());
    }
}
