package etude.games.tzaar.reasons;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Side;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A {@link Slide} as an explanation tells of it.
 *
 * @param turn its turn's number in the {@link ComparedLine}
 * @param target the stack that is taken or covered
 * @param justBuilt whether the turn before made that stack
 */
record ExplainedSlide(int turn, Cell from, Cell to, Piece moved, Piece target, boolean justBuilt) {
    /** Those of the first so many turns. */
    static List<ExplainedSlide> in(ComparedLine course, int turns) {
        List<ExplainedSlide> slides = new ArrayList<>();
        for (int turn = 1; turn <= turns && course.hasTurn(turn); turn++) {
            int before = turn - 1;
            for (Slide stride : Slide.allIn(course.turn(turn))) {
                boolean justBuilt = slides.stream()
                        .anyMatch(slide -> slide.turn == before && !slide.isCapture() && slide.to.equals(stride.to()));
                slides.add(new ExplainedSlide(
                        turn, stride.from(), stride.to(), stride.stack(), stride.target(), justBuilt));
            }
        }
        return slides;
    }

    boolean isCapture() {
        return moved.side() != target.side();
    }

    boolean takesFrom(Side side) {
        return isCapture() && target.side() == side;
    }

    /** The height of the stack that it leaves on its target's point. */
    int height() {
        return moved.height() + (isCapture() ? 0 : target.height());
    }

    /** "D4", or "the stack of 3 on D4". */
    Sentence victim() {
        return target.height() == 1
                ? Sentence.of("{}", point())
                : Sentence.of("the {}stack of {} on {}", justBuilt ? "new " : "", target.height(), point());
    }

    /** Where the stack on a point stands after a line's first turn, unless that covers it. */
    static Optional<Cell> follow(Cell point, ComparedLine course) {
        Cell now = point;
        for (ExplainedSlide slide : in(course, 1)) {
            if (slide.to.equals(now)) {
                return Optional.empty();
            }
            now = slide.from.equals(now) ? slide.to : now;
        }
        return Optional.of(now);
    }

    /** Joins a line's first turn to this deed, which may be a later one or the opponent's: "lets Black take". */
    String verb(Comparison lines, String deed) {
        String opponent = "lets " + lines.name(lines.opponent());
        return switch (turn) {
            case 1 -> deed + "s";
            case 2 -> opponent + " " + deed;
            case 3 -> "prepares to " + deed;
            default -> opponent + ", on its second turn, " + deed;
        };
    }

    Phrase point() {
        return Phrase.of(Tzaar.GAME, to);
    }
}
