package etude.games.tzaar.ideas;

import etude.analysis.ScoreText;
import etude.analysis.forecast.Ending;
import etude.analysis.forecast.ForecastChange;
import etude.analysis.forecast.ForecastChange.Rise;
import etude.game.Cell;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The end of the game that tells two turns apart in their forecasts. It shows what pays off beyond the lines.
 *
 * @param ofWorse the share of the games after the worse turn that end so
 */
record LikelyLoss(Comparison comparison, Ending ending, double ofWorse, double ofBetter) {
    /** The games begin after the solver's reply, which their quick players might miss. */
    private static final int TURNS = 2;

    /** A lesser difference in the share of games is real, but no player would call it the cause. */
    private static final double DECISIVE = 0.35;

    /** With more captures, no player could see a shortage coming. */
    private static final int MOST_CAPTURES = 10;

    private static final int FEW = 2;

    /** The one that differs most, if any differs clearly. It takes about a second. */
    static Optional<LikelyLoss> of(Comparison comparison) {
        return comparison.forecast(TURNS).stream()
                .flatMap(change -> Stream.concat(
                        risesOfLosses(change, comparison.opponent())
                                .map(rise -> new LikelyLoss(comparison, rise.subject(), rise.from(), rise.to())),
                        risesOfLosses(new ForecastChange(change.to(), change.from()), comparison.mover())
                                .map(rise -> new LikelyLoss(comparison, rise.subject(), rise.to(), rise.from()))))
                .filter(end -> end.difference() >= DECISIVE && end.isInSight() && end.agreesWithTheSolver())
                .max(Comparator.comparingDouble(LikelyLoss::difference));
    }

    private double difference() {
        return Math.abs(ofBetter - ofWorse);
    }

    private static Stream<Rise<Ending>> risesOfLosses(ForecastChange change, Side loser) {
        return change.likelierEndings().stream().filter(rise -> rise.subject().loser() == loser);
    }

    /** Quick games may go wrong where the solver would not. */
    private boolean agreesWithTheSolver() {
        boolean isOwn = ending.loser() == comparison.mover();
        double lost =
                isOwn ? 1 - comparison.worse().chance() : comparison.better().chance();
        return Math.max(ofWorse, ofBetter) <= lost + DECISIVE;
    }

    private boolean isInSight() {
        return lostType()
                .map(type -> loser().count(type) <= Stacks.SCARCE)
                .orElseGet(() -> loser().captures() <= MOST_CAPTURES);
    }

    private Stacks loser() {
        return Stacks.of(comparison.position(), ending.loser());
    }

    /** Empty if the loser runs out of captures. */
    private Optional<PieceType> lostType() {
        return Optional.ofNullable(ending.lost()).map(PieceType::of);
    }

    boolean bearsOut(Argument argument) {
        return argument.isAbout(ending.loser(), lostType());
    }

    Heading heading() {
        return Heading.ofEnd(loser(), lostType(), comparison.mover());
    }

    /** Each turn's share follows what has been told of that turn. */
    Finding after(Heading heading, Sentence toldOfWorse, Sentence toldOfBetter) {
        return new Finding(
                Finding.LEAST_CAUSE,
                heading.lead(),
                heading.lead(),
                comparison.forecastEvidence(
                        "runs-out",
                        ending.loser(),
                        TURNS,
                        forecast -> forecast.share(ending),
                        toldOfWorse.then(fromThere(ofWorse)),
                        toldOfBetter.then(fromThere(ofBetter))));
    }

    private Sentence fromThere(double share) {
        return Sentence.message(
                "tzaar.likely.fromThere", loser().name(), TzaarWords.lack(lostType()), ScoreText.points(share));
    }

    /** Whether the board shows enough of that end for the forecast to be a whole reason. */
    boolean isPlain() {
        return lostType()
                .map(type -> loser().count(type) <= FEW
                        || !danger(comparison.worseFor(ending.loser())).equals(Sentence.NONE))
                .orElseGet(() -> loser().captures() <= Stacks.FEW_CAPTURES);
    }

    /** The forecast as a whole reason, after what each turn does. */
    Finding alone(Sentence deedOfWorse, Sentence deedOfBetter) {
        return after(
                heading(),
                deedOfWorse.then(danger(comparison.worse())),
                deedOfBetter.then(danger(comparison.better())));
    }

    /** Those of the lost type that are attacked after the reply in this line only. */
    private Sentence danger(ComparedLine line) {
        return lostType()
                .filter(any -> line.equals(comparison.worseFor(ending.loser())))
                .flatMap(type -> {
                    Stacks here = Stacks.of(line.after(TURNS), ending.loser());
                    Stacks other = Stacks.of(comparison.otherThan(line).after(TURNS), ending.loser());
                    List<Cell> attacked = here.attacked(type);
                    boolean isOnlyHere = other.count(type) >= here.count(type)
                            && other.attacked(type).size() < attacked.size();
                    return Optional.of(attacked)
                            .filter(any -> isOnlyHere)
                            .map(points -> Sentence.message(
                                    "tzaar.likely.attacked",
                                    TzaarWords.those(type, points),
                                    Phrase.of(line.turn(TURNS))));
                })
                .orElse(Sentence.NONE);
    }
}
