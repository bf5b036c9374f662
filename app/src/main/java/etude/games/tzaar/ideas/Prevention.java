package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the better turn rules out the reply to the worse one. */
final class Prevention {
    private Prevention() {}

    /**
     * Why the reply to the worse turn cannot be played after the better. Empty if it can, or fails for no reason that the better
     * turn gave.
     *
     * @param goal where the action that matters ends. The reply's other action counts only if that one needs it
     */
    static Optional<Claim> of(Comparison comparison, Cell goal) {
        return of(comparison, needed(Slide.allIn(comparison.worse().stretch(2, 2)), goal));
    }

    /** The same, of one of the reply's actions. */
    static Optional<Claim> of(Comparison comparison, Slide action) {
        List<Slide> reply = Slide.allIn(comparison.worse().stretch(2, 2));
        return of(comparison, needed(reply.subList(0, reply.indexOf(action) + 1), action.to()));
    }

    private static Optional<Claim> of(Comparison comparison, List<Slide> needed) {
        TzaarPosition now = (TzaarPosition) comparison.better().after(1);
        Optional<Claim> taken = needed.stream()
                .flatMap(slide -> takenFirst(comparison, slide).stream())
                .findFirst();
        if (taken.isPresent()) {
            return taken;
        }
        if (needed.size() > 1 && isHandedOver(comparison, needed.get(0), needed.get(1))) {
            return Optional.of(noStep(needed.get(0)));
        }
        for (Slide slide : needed) {
            Optional<Claim> obstacle = now.isOver() ? Optional.empty() : obstacle(comparison, slide, now);
            Optional<Move> same = now.legalMoves().stream()
                    .filter(move ->
                            slide.from().equals(move.from()) && slide.to().equals(move.to()))
                    .findFirst();
            if (obstacle.isPresent() || same.isEmpty()) {
                return obstacle;
            }
            now = now.play(same.get());
        }
        return Optional.empty();
    }

    /** Whether the stack that the better turn leaves on a point can be taken at once, or is attacked after the reply. */
    static boolean leavesInDanger(Comparison comparison, Cell point) {
        Stacks own = Stacks.of(comparison.better().after(1), comparison.mover());
        Stacks replied = Stacks.of(comparison.better().after(2), comparison.mover());
        return own.isInReach(point)
                || !replied.holds(point)
                || !replied.attackersOf(point).isEmpty();
    }

    /** A later capture of the worse line gets to its victim by way of a piece that the better turn moves away. */
    static Optional<Claim> ofStep(Comparison comparison, Capture capture) {
        Slide step = capture.firstAction();
        return capture.route() == Capture.Route.TWO_CAPTURES
                        && ((TzaarPosition) comparison.worse().after(1)).pieceAt(step.to()) != null
                        && ((TzaarPosition) comparison.better().after(1)).pieceAt(step.to()) == null
                ? Optional.of(empties(step, capture.moves()))
                : Optional.empty();
    }

    /** Whether a stack gets on by capturing a piece that only the worse turn has put in its way. */
    private static boolean isHandedOver(Comparison comparison, Slide first, Slide second) {
        return first.to().equals(second.from())
                && Stacks.of(comparison.better().after(1), first.mover()).holds(first.to());
    }

    /** Of a reply, the action that ends on the goal, and the other if that one depends on it. */
    static List<Slide> needed(List<Slide> reply, Cell goal) {
        if (reply.size() < 2 || !reply.get(1).to().equals(goal)) {
            return reply.stream().filter(slide -> slide.to().equals(goal)).toList();
        }
        Slide first = reply.get(0);
        Slide last = reply.get(1);
        return first.to().equals(last.from()) || first.to().equals(goal) || first.clears(last) ? reply : List.of(last);
    }

    /** Only the better turn takes the stack that a slide moves, or would be built on. */
    private static Optional<Claim> takenFirst(Comparison comparison, Slide slide) {
        Line better = comparison.better().turn(1);
        Stacks enemy = Stacks.of(better.start(), slide.mover());
        return Stream.of(slide.from(), slide.to())
                .filter(point -> enemy.holds(point) && StackPaths.isTaken(better, point))
                .filter(point -> !StackPaths.isTaken(comparison.worse().turn(1), point))
                .filter(point -> point.equals(slide.from()) || !slide.isCapture())
                .findFirst()
                .map(point -> turn -> Sentence.message(
                        "tzaar.remedy.takes",
                        turn,
                        TzaarWords.theStack(enemy.at(point), point),
                        named(comparison, slide)));
    }

    /** The whole reply, if its first action brings the stack. */
    private static Phrase named(Comparison comparison, Slide slide) {
        Line reply = comparison.worse().turn(2);
        return slide.stack().equals(((TzaarPosition) reply.start()).pieceAt(slide.from()))
                ? TzaarWords.move(slide)
                : Phrase.of(reply);
    }

    /** The better turn leaves nothing on the point that a slide needs. */
    static Claim empties(Slide slide, Phrase named) {
        return turn -> Sentence.message("tzaar.remedy.empties", turn, TzaarWords.point(slide.to()), named);
    }

    static Claim shuts(Cell from, Cell to) {
        return turn -> Sentence.message("tzaar.remedy.shuts", turn, TzaarWords.point(from), TzaarWords.point(to));
    }

    /** The better turn gives a stack nothing to capture on its way. */
    static Claim noStep(Slide step) {
        return turn ->
                Sentence.message("tzaar.remedy.noStep", turn, TzaarWords.point(step.to()), TzaarWords.move(step));
    }

    private static Optional<Claim> obstacle(Comparison comparison, Slide slide, TzaarPosition now) {
        Line better = comparison.better().turn(1);
        Phrase move = named(comparison, slide);
        Piece target = now.pieceAt(slide.to());
        Phrase to = TzaarWords.point(slide.to());
        if (now.pieceAt(slide.from()) == null
                || (slide.isCapture()
                        && Stacks.of(better.start(), slide.mover()).holds(slide.to())
                        && !StackPaths.isTaken(better, slide.to()))) {
            return Optional.empty();
        }
        if (target == null) {
            return Optional.of(empties(slide, move));
        }
        if (!now.sees(slide.from(), slide.to())) {
            return Optional.of(shuts(slide.from(), slide.to()));
        }
        return slide.isCapture()
                        && target.height() > slide.stack().height()
                        && !StackPaths.isTaken(comparison.better().stretch(2, 2), slide.to())
                ? Optional.of(turn -> Sentence.message("tzaar.remedy.outgrows", turn, to, target.height(), move))
                : Optional.empty();
    }
}
