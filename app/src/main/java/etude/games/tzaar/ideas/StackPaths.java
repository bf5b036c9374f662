package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import java.util.List;
import java.util.Optional;

/** Follows a stack along a line, so that a sentence can name it by its point on the board on show. */
final class StackPaths {
    private StackPaths() {}

    /** Where the top of the stack that ends the line on a point began it. */
    static Cell origin(Line line, Cell end) {
        List<Slide> slides = Slide.allIn(line);
        Cell at = end;
        for (int i = slides.size() - 1; i >= 0; i--) {
            at = slides.get(i).to().equals(at) ? slides.get(i).from() : at;
        }
        return at;
    }

    /** Where the stack that begins the line on a point ends it; empty if it is taken or covered. */
    static Optional<Cell> follow(Line line, Cell start) {
        Cell at = start;
        for (Slide slide : Slide.allIn(line)) {
            if (slide.to().equals(at)) {
                return Optional.empty();
            }
            at = slide.from().equals(at) ? slide.to() : at;
        }
        return Optional.of(at);
    }

    /** The same, but it goes on with the stack that covers it. */
    static Optional<Cell> followCovered(Line line, Cell start) {
        Cell at = start;
        for (Slide slide : Slide.allIn(line)) {
            if (slide.to().equals(at) && slide.isCapture()) {
                return Optional.empty();
            }
            at = slide.from().equals(at) ? slide.to() : at;
        }
        return Optional.of(at);
    }

    /** Whether the stack that begins the line on a point is captured in it, while it is still on top. */
    static boolean isTaken(Line line, Cell start) {
        Cell at = start;
        for (Slide slide : Slide.allIn(line)) {
            if (slide.to().equals(at)) {
                return slide.isCapture();
            }
            at = slide.from().equals(at) ? slide.to() : at;
        }
        return false;
    }

    /** The turn's stacking, if it has one. */
    static Optional<Slide> stacking(Line turn) {
        return Slide.allIn(turn).stream().filter(slide -> !slide.isCapture()).findFirst();
    }

    /** The height of the stack that a stacking makes. */
    static int heightAfter(Slide stacking) {
        return stacking.stack().height() + stacking.target().height();
    }

    /** The captures of one type in a line, of the stacks of one side. */
    static List<Slide> captures(Line line, Side victim, PieceType type) {
        return Slide.allIn(line).stream()
                .filter(slide ->
                        slide.isCapture() && slide.target().side() == victim && PieceType.of(slide.target()) == type)
                .toList();
    }
}
