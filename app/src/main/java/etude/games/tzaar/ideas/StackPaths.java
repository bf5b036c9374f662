package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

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

    /** Where all the stacks that went into it began the line. */
    static Set<Cell> parts(Line line, Cell end) {
        List<Slide> slides = Slide.allIn(line);
        Set<Cell> parts = new TreeSet<>(List.of(end));
        for (int i = slides.size() - 1; i >= 0; i--) {
            Slide slide = slides.get(i);
            if (parts.contains(slide.to())) {
                parts.add(slide.from());
                parts.removeIf(point -> slide.isCapture() && point.equals(slide.to()));
            }
        }
        return parts;
    }

    /** The tallest of those, and of two as tall the top. */
    static Cell mainPart(Line line, Cell end) {
        Stacks start = Stacks.of(line.start(), line.mover());
        Cell top = origin(line, end);
        return Collections.max(
                parts(line, end),
                Comparator.<Cell>comparingInt(point -> start.at(point).height()).thenComparing(top::equals));
    }

    /** For a choice in a message: 0 if the turn leaves the stack on that point, 1 if it moves it there, and 2 if it builds it. */
    static int placing(Line turn, Cell point) {
        Set<Cell> parts = parts(turn, point);
        return parts.size() > 1 ? 2 : parts.contains(point) ? 0 : 1;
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

    /** The moves of the stack that begins the line on a point, and of any that covers it. */
    static List<Slide> slides(Line line, Cell start) {
        List<Slide> own = new ArrayList<>();
        Cell at = start;
        for (Slide slide : Slide.allIn(line)) {
            if (slide.to().equals(at) && slide.isCapture()) {
                break;
            }
            if (slide.from().equals(at)) {
                own.add(slide);
                at = slide.to();
            }
        }
        return own;
    }

    /** Whether one of those moves ends on the goal. */
    static boolean goesTo(Line line, Cell start, Cell goal) {
        return slides(line, start).stream().anyMatch(slide -> slide.to().equals(goal));
    }

    /** Those of its moves that capture. */
    static List<Slide> captures(Line line, Cell start) {
        return slides(line, start).stream().filter(Slide::isCapture).toList();
    }

    /** Whether one of those takes a stack of two or more. */
    static boolean takesAStack(Line line, Cell start) {
        return captures(line, start).stream().anyMatch(slide -> slide.target().height() > 1);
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

    /** The same, if it puts another type on top of that one. */
    static Optional<Slide> covering(Line turn, PieceType type) {
        return stacking(turn)
                .filter(cover -> PieceType.of(cover.target()) == type && PieceType.of(cover.stack()) != type);
    }

    /** The height of the stack that a stacking makes. */
    static int heightAfter(Slide stacking) {
        return stacking.stack().height() + stacking.target().height();
    }
}
