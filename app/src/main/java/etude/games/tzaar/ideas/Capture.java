package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.stream.Stream;

/** A capture in a turn, and how its target is reached. */
record Capture(Line turn, Slide slide) {
    /** What a stack is worth, and each piece in it. */
    private static final double PER_STACK = 1.5;

    private static final double PER_PIECE = 1.75;

    /** One of so few of a type is worth something, even if another tops the tallest stack. */
    private static final int FEW = 5;

    private static final double LEAST_OF_FEW = 1.1;

    static final double LEAST_STACK = PER_STACK + 2 * PER_PIECE;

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

    /** What the victim loses: the turns that went into the stack, and the safety of its type. */
    double worth() {
        Stacks before = Stacks.of(slide.before(), victim());
        double danger = Stacks.of(slide.asLine().end(), victim()).danger(type()) - before.danger(type());
        return heightWorth() + Math.max(danger, before.count(type()) <= FEW ? LEAST_OF_FEW : 0);
    }

    double heightWorth() {
        return takesStack() ? PER_STACK + PER_PIECE * target().height() : 0;
    }

    Piece target() {
        return slide.target();
    }

    private Side victim() {
        return slide.mover().opponent();
    }

    /** "the stack of 3 on F6", as it is when it falls. */
    Sentence taken() {
        return TzaarWords.theStack(target(), slide.to());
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

    /** This capture, after the turn's first action if it needs that. */
    Phrase moves() {
        return Phrase.of(route() == Route.DIRECT && attacker().equals(slide.from()) ? slide.asLine() : turn);
    }

    /** Where the capturing stack began the turn. */
    Cell attacker() {
        return firstAction().to().equals(slide.from()) ? firstAction().from() : slide.from();
    }

    /** The stacks that could have taken the target with the turn's first action. */
    List<Cell> directAttackers() {
        return Stacks.of(turn.start(), victim()).attackersOf(slide.to());
    }

    /** The plainest way that there is. */
    Route route() {
        return directAttackers().isEmpty() ? routeTaken() : Route.DIRECT;
    }

    /** The way of the stack that makes it. */
    Route routeTaken() {
        if (directAttackers().contains(attacker())) {
            return Route.DIRECT;
        }
        return attacker().equals(slide.from()) ? Route.OPENED_LINE : Route.TWO_CAPTURES;
    }
}
