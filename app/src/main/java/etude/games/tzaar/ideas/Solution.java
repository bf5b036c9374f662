package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A line that may show an idea. The hero begins it, and the key is its first turn. */
record Solution(Line line) {
    Position start() {
        return line.start();
    }

    Stacks hero() {
        return Stacks.of(start(), line.mover());
    }

    Stacks enemy() {
        return hero().enemy();
    }

    Line key() {
        return line.firstTurn();
    }

    Stacks heroAfterKey() {
        return Stacks.of(key().end(), line.mover());
    }

    /** Turns count from 1, and are empty past the line's end. */
    Line turn(int number) {
        List<Line> turns = line.turns();
        return number <= turns.size() ? turns.get(number - 1) : Line.at(line.end());
    }

    /** The type that the hero wins on, if the line ends so. */
    Optional<PieceType> fallenType() {
        return TzaarPosition.missingType((TzaarPosition) line.end(), enemy().side());
    }

    boolean winsOnCaptures() {
        return line.endsInWin() && fallenType().isEmpty();
    }

    /** Whether a capture matters: it takes the type that falls or, short of such a win, a stack or a weak type. */
    boolean matters(Slide capture) {
        PieceType type = PieceType.of(capture.target());
        return capture.isCapture()
                && fallenType()
                        .map(type::equals)
                        .orElseGet(() -> capture.target().height() > 1 || enemy().isWeak(type));
    }

    /** The captures of the hero's next turn by the stack that the key left on a point. */
    List<Slide> nextCapturesFrom(Cell point) {
        List<Slide> captures = new ArrayList<>();
        Optional<Cell> at = StackPaths.follow(turn(2), point);
        for (Slide slide : Slide.allIn(turn(3))) {
            if (slide.isCapture() && at.equals(Optional.of(slide.from()))) {
                captures.add(slide);
                at = Optional.of(slide.to());
            }
        }
        return captures;
    }
}
