package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is captured in both lines, to the same depth. A capture is an argument only as far as the other line has nothing like it. */
final class Ledger {
    /** With more of a type, the loss of a single piece is not worth a word. */
    static final int COUNTED = 6;

    /** How much of a capture is the first turn's doing, by the number of its turn. */
    private static final double[] SHARE = {0, 1, 1, 0.65, 0.65, 0.22, 0.2};

    /** How much it counts towards the balance of its line, whose last turns are the least certain. */
    private static final double[] CERTAINTY = {0, 1, 1, 0.9, 0.9, 0.6, 0.6};

    /** A far-off capture may be an accident of its line, however much it takes. */
    private static final double MOST_LATER = 9;

    /** Added for one of the type that a line ends for want of. */
    private static final double FATAL = 3;

    /** What is left of a capture's weight if other captures, or the next round, make up for it. */
    private static final double OFFSET = 0.5;

    /** The weight of a stack that falls at once in one line, and has a move first in the other. */
    private static final double SOONER = 1.1;

    /** After two rounds, after three, and where a line ends. */
    private static final int[] LATER_TURNS = {4, LineSearch.TURNS, Integer.MAX_VALUE};

    /** What is left of a difference in a type's count that the lines even out, and the most that it weighs if they do not. */
    private static final double EVENED_OUT = 0.25;

    private static final double MOST_THINNING = 1.8;

    private static final double REAL_DANGER = 2;
    private static final double MORE_DANGER = 1;

    private final Comparison comparison;
    private final List<Fall> worse;
    private final List<Fall> better;
    private final double lead;

    Ledger(Comparison comparison) {
        this.comparison = comparison;
        worse = Fall.allIn(comparison.worse(), LineSearch.TURNS);
        better = Fall.allIn(comparison.better(), LineSearch.TURNS);
        lead = balance(better) - balance(worse);
    }

    Comparison comparison() {
        return comparison;
    }

    /** The captures of a line's first turn whose victims the other's spares. */
    Stream<Capture> ownCaptures(ComparedLine line) {
        Line other = comparison.otherThan(line).turn(1);
        return Capture.allIn(line.turn(1))
                .filter(capture -> !StackPaths.isTaken(other, capture.slide().to()));
    }

    /** What a side loses in a line. */
    List<Fall> losses(ComparedLine line, Side side) {
        return falls(line).stream().filter(fall -> fall.loser() == side).toList();
    }

    private List<Fall> falls(ComparedLine line) {
        return line.equals(comparison.worse()) ? worse : better;
    }

    private Stream<Fall> inOtherLine(Fall fall) {
        return (fall.line().equals(comparison.worse()) ? better : worse).stream();
    }

    double worth(Fall fall) {
        return fall.worth() + (isFatal(fall.loser(), Optional.of(fall.capture().type())) ? FATAL : 0);
    }

    /** Whether the line that is worse for a side ends with it out of that type, or else of captures. */
    boolean isFatal(Side side, Optional<PieceType> lack) {
        return endsForWantOf(side, lack::equals);
    }

    /** Whether an argument is about what a side runs out of. */
    boolean isFatal(Argument argument) {
        return Stream.of(Side.values()).anyMatch(side -> endsForWantOf(side, lack -> argument.isAbout(side, lack)));
    }

    private boolean endsForWantOf(Side side, Predicate<Optional<PieceType>> lack) {
        TzaarPosition end = (TzaarPosition) comparison.worseFor(side).whole().end();
        return Measure.LOST.of(end, side) == 1 && lack.test(TzaarPosition.missingType(end, side));
    }

    /** Whether the other line spares the victim, at least for the next round, or trades it. */
    boolean isOnlyHere(Fall fall) {
        return worthElsewhere(fall) < worth(fall) / 2;
    }

    /** In a proven line, a round's delay may be all the difference. */
    private double worthElsewhere(Fall fall) {
        int last = fall.number() + (fall.line().verdict().isDecisive() ? 0 : 2);
        return inOtherLine(fall)
                .filter(other -> other.number() <= last && fall.sharesVictimWith(other))
                .filter(other -> !isTraded(other) || isTraded(fall))
                .filter(other -> fall.number() != 2 || !isAvenged(other) || isAvenged(fall))
                .mapToDouble(this::worth)
                .reduce(0, Math::max);
    }

    /** Whether the other line costs that side another stack, as tall and as soon. */
    boolean isMatched(Fall fall) {
        return fall.capture().takesStack()
                && inOtherLine(fall)
                        .anyMatch(other -> other.loser() == fall.loser()
                                && other.number() <= fall.number()
                                && other.capture().heightWorth()
                                        >= fall.capture().heightWorth()
                                && !isTraded(other)
                                && recapture(other).isEmpty()
                                && isOnlyHere(other));
    }

    /** Whether the other line costs that side a stack as tall, however late. */
    boolean isEverMatched(Fall fall) {
        ComparedLine other = comparison.otherThan(fall.line());
        return Slide.allIn(other.whole()).stream()
                .anyMatch(slide -> slide.isCapture()
                        && slide.target().side() == fall.loser()
                        && slide.target().height() >= fall.capture().target().height());
    }

    /** What a capture leaves of its victim's type, unless the other line has as few by then, or this one ends on something else. */
    Sentence tally(Fall fall) {
        Measure tops = TzaarMeasures.tops(fall.capture().type());
        Optional<PieceType> type = Optional.of(fall.capture().type());
        boolean isBesideThePoint = endsForWantOf(fall.loser(), lack -> !lack.equals(type));
        return comparison.gain(tops, fall.loser(), fall.number()) > 0 && !isBesideThePoint
                ? fall.tally()
                : Sentence.NONE;
    }

    /** How strongly a capture speaks for the better line; 0 if it does not. */
    double weight(Fall fall) {
        int number = fall.number();
        boolean isOfAType = !fall.capture().takesStack() || isMatched(fall);
        // Which of a type is taken first matters only by how many are gone a round later.
        boolean isHunt = isOfAType
                && fall.loser() != comparison.mover()
                && number == 1
                && !StackPaths.isTaken(comparison.worse().turn(1), fall.point())
                && thinsAType(fall, number + 2)
                && (thinsAType(fall, number) || (fall.leavesFew() && escapesOtherwise(fall)));
        if (!isHunt && (!isOnlyHere(fall) || (isOfAType && !thinsAType(fall, number)))) {
            return isOnlySoonerHere(fall) ? SOONER : 0;
        }
        // No stack taken back makes up for being down to the last of a type.
        double net = worth(fall)
                - (isOfAType ? fall.capture().heightWorth() : worthElsewhere(fall))
                - recapture(fall)
                        .filter(any -> fall.left() > 1)
                        .map(back -> back.capture().heightWorth())
                        .orElse(0.0);
        double own = SHARE[number] * (number > 2 ? Math.min(net, MOST_LATER) : net);
        boolean lasts = thinsAType(fall, comparison.reaches(number + 2) ? number + 2 : number);
        if (isOfAType && !lasts) {
            return number <= 2 && fall.leavesFew() ? OFFSET * own : 0;
        }
        if (lead <= 0) {
            return number <= 2 ? OFFSET * own : Math.min(own, OFFSET);
        }
        return Math.max(OFFSET * own, Math.min(own, lead));
    }

    private boolean isOnlySoonerHere(Fall fall) {
        return fall.number() <= 2
                && (onlyIn(fall.line(), fall.number()).contains(fall) || (fall.isHandedOver() && thinsAType(fall, 2)))
                && onlyIn(comparison.otherThan(fall.line()), fall.number()).isEmpty()
                && recapture(fall).isEmpty();
    }

    private boolean escapesOtherwise(Fall fall) {
        return Slide.allIn(comparison.worse().stretch(2, 2)).stream()
                .anyMatch(slide -> slide.from().equals(fall.point()));
    }

    /** Whether the type is few, and fewer than in the other line after so many turns. */
    private boolean thinsAType(Fall fall, int turns) {
        Measure tops = TzaarMeasures.tops(fall.capture().type());
        return tops.of(comparison.position(), fall.loser()) <= COUNTED
                && comparison.gain(tops, fall.loser(), turns) > 0;
    }

    /** What it weighs that one first turn leaves a side fewer of a type than the other: less what it keeps of another type, and more if it lasts. */
    double thinning(Side side, PieceType type) {
        Measure tops = TzaarMeasures.tops(type);
        Stacks poor = Stacks.of(comparison.worseFor(side).after(1), side);
        Stacks rich = Stacks.of(comparison.worseFor(side.opponent()).after(1), side);
        if (poor.count(type) >= rich.count(type)) {
            return 0;
        }
        double cost = poor.danger(type) - poor.dangerWith(type, rich.count(type));
        if (isFatal(side, Optional.of(type))) {
            return FATAL + Math.min(MOST_THINNING, cost);
        }
        double kept = PieceType.ALL.stream()
                .mapToDouble(other -> rich.danger(other) - rich.dangerWith(other, poor.count(other)))
                .reduce(0, Math::max);
        double lasts = IntStream.rangeClosed(3, LineSearch.TURNS)
                .map(turns -> comparison.gain(tops, side, turns) > 0 ? 1 : 0)
                .average()
                .orElseThrow();
        return Math.min(MOST_THINNING, (cost - kept) * (EVENED_OUT + lasts));
    }

    /** Whether the lines go on to show a type in real danger, and in more where its side fares worse. */
    boolean isFelt(Side side, PieceType type) {
        ComparedLine poor = comparison.worseFor(side);
        ComparedLine rich = comparison.otherThan(poor);
        double most = 0;
        double more = 0;
        for (int turns : LATER_TURNS) {
            double danger = Stacks.of(poor.after(turns), side).danger(type);
            most = Math.max(most, danger);
            more += danger - Stacks.of(rich.after(turns), side).danger(type);
        }
        return most >= REAL_DANGER && more >= MORE_DANGER;
    }

    /** The next turn's capture of the taker, if that is a stack. */
    Optional<Fall> recapture(Fall fall) {
        return falls(fall.line()).stream()
                .filter(next -> next.capture().takesStack() && next.avenges(fall))
                .findFirst();
    }

    /** Whether it takes a stack, and its taker falls in turn. */
    private boolean isAvenged(Fall fall) {
        return fall.capture().takesStack() && recapture(fall).isPresent();
    }

    /** Whether the victim has just taken a stack of half its worth or more. */
    boolean isTraded(Fall fall) {
        return falls(fall.line()).stream()
                .anyMatch(last -> fall.avenges(last)
                        && last.capture().takesStack()
                        && 2 * last.capture().heightWorth() >= fall.capture().heightWorth());
    }

    private double balance(List<Fall> falls) {
        return falls.stream()
                .mapToDouble(
                        fall -> (fall.loser() == comparison.mover() ? -1 : 1) * CERTAINTY[fall.number()] * worth(fall))
                .sum();
    }

    /** Whether the better line only puts off the worse turn's action onto a point, which then cannot be the fault. */
    boolean isOnlyPutOff(Cell point) {
        List<Move> next = comparison.better().stretch(3, LineSearch.TURNS).moves();
        return comparison.worse().turn(1).moves().stream()
                .anyMatch(move -> point.equals(move.to()) && next.contains(move));
    }

    /** Whether what is said of the worse turn comes straight after the lead, so that "it" is the lead's stack. */
    boolean faultFollowsLead() {
        return comparison.worse().isPlayed()
                && stacksLost(comparison.worse(), comparison.opponent(), 1).isEmpty();
    }

    /** The stacks that a side loses in a turn of one line only, the weightiest first. */
    List<Fall> stacksLost(ComparedLine line, Side side, int number) {
        return stacksLostIn(line, side, number).filter(this::isOnlyHere).toList();
    }

    private Stream<Fall> stacksLostIn(ComparedLine line, Side side, int number) {
        return losses(line, side).stream()
                .filter(fall -> fall.number() == number && fall.capture().takesStack())
                .sorted(Comparator.comparingDouble(this::worth).reversed());
    }

    /** The stacks that a turn of a line takes, and the same turn of the other line does not. */
    List<Fall> onlyIn(ComparedLine line, int number) {
        Side loser = number % 2 == 0 ? comparison.mover() : comparison.opponent();
        return stacksLostIn(line, loser, number)
                .filter(fall -> stacksLostIn(comparison.otherThan(line), loser, number)
                        .noneMatch(other -> fall.sharesVictimWith(other) || other.sharesVictimWith(fall)))
                .toList();
    }

    /** Whether the mover does a whole stack worse in the better line, both in the first round and in the end. */
    boolean betterLineHasLess() {
        return IntStream.of(2, LineSearch.TURNS)
                .allMatch(turns -> stacksWon(better, turns) < stacksWon(worse, turns) - Capture.LEAST_STACK / 2);
    }

    private double stacksWon(List<Fall> falls, int turns) {
        return falls.stream()
                .filter(fall -> fall.number() <= turns)
                .mapToDouble(fall -> (fall.loser() == comparison.mover() ? -1 : 1)
                        * fall.capture().heightWorth())
                .sum();
    }
}
