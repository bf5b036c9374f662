package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A capture in a turn, and how its target is reached. */
record Capture(Line turn, Slide slide) {
    /** A capture a turn later depends on the reply, and so weighs less. */
    static final double A_TURN_LATER = 0.6;

    private static final double PER_PIECE = 2.5;
    private static final double PER_STACK = 2.5;

    enum Route {
        /** The target is attacked when the turn begins. */
        DIRECT,
        /** The same stack captures first, to get there. */
        TWO_CAPTURES,
        /** Another stack captures first, and so leaves the line. */
        OPENED_LINE
    }

    static Stream<Capture> allIn(Line turn) {
        return Slide.allIn(turn).stream().filter(Slide::isCapture).map(slide -> new Capture(turn, slide));
    }

    static Optional<Capture> weightiestIn(Line turn) {
        return allIn(turn).max(Comparator.comparingDouble(Capture::weight));
    }

    /** Of all the captures in one of a line's turns; 0 past its end. */
    static double weightIn(ComparedLine line, int turn) {
        return line.hasTurn(turn)
                ? allIn(line.turn(turn)).mapToDouble(Capture::weight).sum()
                : 0;
    }

    /** The same, for their heights alone. */
    static double heightWeightIn(ComparedLine line, int turn) {
        return line.hasTurn(turn)
                ? allIn(line.turn(turn)).mapToDouble(Capture::heightWeight).sum()
                : 0;
    }

    /** How much better the mover fares in stacks taken and lost, over four turns of the better line than of the worse. */
    static double heightsWon(Comparison comparison) {
        return Comparison.HORIZONS.stream()
                .mapToDouble(turn -> (turn % 2 == 1 ? 1 : -1)
                        * (heightWeightIn(comparison.better(), turn) - heightWeightIn(comparison.worse(), turn)))
                .sum();
    }

    /** What the victim loses: the turns that went into the stack, and the safety of its type. */
    double weight() {
        Stacks victim = Stacks.of(slide.before(), victim());
        return heightWeight() + victim.dangerWith(type(), victim.count(type()) - 1) - victim.danger(type());
    }

    double heightWeight() {
        return takesStack() ? PER_STACK + PER_PIECE * (target().height() - 1) : 0;
    }

    Piece target() {
        return slide.target();
    }

    private Side victim() {
        return slide.mover().opponent();
    }

    PieceType type() {
        return PieceType.of(target());
    }

    boolean takesStack() {
        return target().height() > 1;
    }

    Slide firstAction() {
        return Slide.allIn(turn).get(0);
    }

    /** The turn, less a stacking or a pass that follows the capture. */
    Phrase moves() {
        return Phrase.of(
                allIn(turn).count() == 1 ? new Line(turn.start(), turn.moves().subList(0, 1)) : turn);
    }

    /** Where the capturing stack began the turn. */
    Cell attacker() {
        return firstAction().to().equals(slide.from()) ? firstAction().from() : slide.from();
    }

    /** The stacks that could have taken the target with the turn's first action. */
    List<Cell> directAttackers() {
        return Stacks.of(turn.start(), victim()).attackersOf(slide.to());
    }

    Route route() {
        if (!directAttackers().isEmpty()) {
            return Route.DIRECT;
        }
        return attacker().equals(slide.from()) ? Route.OPENED_LINE : Route.TWO_CAPTURES;
    }

    /** The count that shows this capture best, if any tells the two lines apart after so many turns. */
    Optional<Measure> shownBy(Comparison comparison, int turns) {
        Side victim = victim();
        boolean tallest = takesStack() && target().height() == TzaarMeasures.TALLEST.of(slide.before(), victim);
        return Stream.of(
                        Optional.of(TzaarMeasures.TALLEST).filter(measure -> tallest),
                        Optional.of(TzaarMeasures.tops(type())),
                        Optional.of(TzaarMeasures.STACKED).filter(measure -> takesStack()),
                        Optional.of(firstAction())
                                .filter(first -> takesStack() && first.isCapture())
                                .map(first -> TzaarMeasures.tops(PieceType.of(first.target()))))
                .flatMap(Optional::stream)
                .filter(measure -> comparison.gain(measure, victim, turns) > 0)
                .findFirst();
    }

    /** What else of note the turn takes, and what is left of a type that it makes scarce. It may be nothing. */
    Sentence aftermath() {
        Stacks left = Stacks.of(turn.end(), victim());
        Sentence also = allIn(turn)
                .filter(other -> !other.slide.to().equals(slide.to()))
                .filter(other -> other.takesStack() || left.isScarce(other.type()))
                .findFirst()
                .map(other -> Sentence.message("tzaar.capture.also", TzaarWords.aStack(other.target())))
                .orElse(Sentence.NONE);
        return also.then(allIn(turn)
                .map(Capture::type)
                .filter(type -> left.isScarce(type) && left.isWeak(type))
                .max(Comparator.comparingDouble(left::danger))
                .map(type -> Sentence.message("tzaar.capture.left", left.name(), TzaarWords.tops(left, type)))
                .orElse(Sentence.NONE));
    }
}
