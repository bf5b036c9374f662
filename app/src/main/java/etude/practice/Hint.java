package etude.practice;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.study.Shape;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A step of help, in words and on the board. */
public record Hint(String text, List<Shape> shapes) {
    public static Hint of(String text) {
        return new Hint(text, List.of());
    }

    /** The composer's own hints for the turn after these moves. They are about the first turn alone. */
    public static List<Hint> writtenFor(Puzzle puzzle, Line lead) {
        return lead.isEmpty() ? puzzle.spec().hints().stream().map(Hint::of).toList() : List.of();
    }

    /** The piece, then the move, and then the whole line if there is more to it. */
    public static List<Hint> toward(Line solution) {
        Position position = solution.start();
        Move move = solution.moves().get(0);
        List<Hint> steps = new ArrayList<>();
        steps.add(piece(position, move));
        steps.add(new Hint(
                Messages.get("practice.hint.move", position.display(move)),
                Shape.ofMoves(List.of(move), Shape.Brush.GREEN)));
        if (solution.moves().size() > 1) {
            steps.add(new Hint(
                    Messages.get("practice.hint.line", solution.display()),
                    Shape.ofMoves(solution.firstTurn().moves(), Shape.Brush.GREEN)));
        }
        return steps;
    }

    /** The solution from the end of the begun turn, if that can be finished, in whichever order, as the solution's first. */
    public static Optional<Line> restOf(Line solution, Line begun) {
        Line first = solution.firstTurn();
        List<Move> later =
                solution.moves().subList(first.moves().size(), solution.moves().size());
        return begun.isEmpty()
                ? Optional.of(solution)
                : Line.turnsFrom(begun.end()).stream()
                        .filter(rest -> rest.end().equals(first.end()))
                        .findFirst()
                        .map(rest -> rest.then(later));
    }

    private static Hint piece(Position position, Move move) {
        Cell to = move.to();
        if (to == null) {
            return of(Messages.get("practice.hint.pass"));
        }
        // A move with no origin grows from the nearest piece.
        Cell piece = move.from() != null
                ? move.from()
                : position.setup().pieces().entrySet().stream()
                        .filter(entry -> entry.getValue().side() == position.sideToMove())
                        .map(Map.Entry::getKey)
                        .sorted()
                        .min(Comparator.comparingDouble(
                                cell -> Math.hypot(cell.column() - to.column(), cell.row() - to.row())))
                        .orElse(to);
        return new Hint(
                Messages.get("practice.hint.piece", position.game().display(piece)),
                List.of(new Shape(piece, piece, Shape.Brush.GREEN)));
    }
}
