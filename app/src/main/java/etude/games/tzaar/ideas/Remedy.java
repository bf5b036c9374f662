package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the better turn avoids what the reply to the worse one does. */
final class Remedy {
    private Remedy() {}

    /**
     * @param victim where the endangered stack stands after the worse turn
     * @param attacker where the stack that endangers it stands then
     * @param goal where the reply's action that matters ends
     * @param atOnce whether that action takes the stack, or only threatens to
     */
    static Optional<Claim> of(Comparison comparison, Cell victim, Cell attacker, Cell goal, boolean atOnce) {
        Line turn = comparison.better().turn(1);
        Piece endangered =
                Stacks.of(comparison.worse().after(1), comparison.mover()).at(victim);
        Cell origin = StackPaths.mainPart(comparison.worse().turn(1), victim);
        Stacks before = Stacks.of(comparison.position(), comparison.mover());
        Stacks after = Stacks.of(turn.end(), comparison.mover());
        Optional<Cell> kept = (endangered.height() == 1
                        ? StackPaths.follow(turn, origin)
                        : StackPaths.followCovered(turn, origin))
                .filter(point -> !turn.end().isOver()
                        && (endangered.height() == 1 || after.at(point).height() > 1));
        Optional<Claim> rescue = kept.filter(
                        point -> !point.equals(victim) || after.at(point).height() > endangered.height())
                .filter(point -> after.attackersOf(point).isEmpty())
                .filter(point -> StackPaths.followCovered(comparison.better().stretch(2, 4), point)
                        .isPresent())
                .filter(point -> !point.equals(origin) || !after.at(point).equals(before.at(origin)))
                .map(point -> rescue(before, origin, after, point));
        Optional<Claim> elsewhere = before.at(origin).height() < endangered.height()
                ? buildsElsewhere(comparison.better(), after, victim)
                : Optional.empty();
        boolean isAttacked = !Stacks.of(comparison.worse().after(1), comparison.mover())
                .attackersOf(victim)
                .isEmpty();
        return takesAttacker(turn, attacker)
                .or(() ->
                        elsewhere.filter(any -> isAttacked && before.at(origin).height() == 1))
                .or(() -> rescue)
                .or(() -> prevention(comparison, goal))
                .or(() -> kept.filter(point -> point.equals(origin))
                        .flatMap(point -> stays(after, point, victim, atOnce)))
                .or(() -> elsewhere);
    }

    private static Optional<Claim> buildsElsewhere(ComparedLine better, Stacks after, Cell victim) {
        return StackPaths.stacking(better.turn(1))
                .map(Slide::to)
                .filter(point -> !point.equals(victim)
                        && StackPaths.followCovered(better.stretch(2, LineSearch.TURNS), point)
                                .isPresent())
                .map(point -> turn -> Sentence.message(
                        "tzaar.remedy.buildsElsewhere",
                        turn,
                        after.at(point).height(),
                        TzaarWords.point(point),
                        after.isInReach(point) ? 0 : 1));
    }

    private static Claim rescue(Stacks before, Cell origin, Stacks after, Cell point) {
        Sentence stack = TzaarWords.theStack(before.at(origin), origin);
        int height = after.at(point).height();
        int safe = after.isInReach(point) ? 0 : 1;
        if (point.equals(origin)) {
            return turn -> Sentence.message("tzaar.remedy.raisesInPlace", turn, stack, height, safe);
        }
        return height > before.at(origin).height()
                ? turn -> Sentence.message("tzaar.remedy.raises", turn, stack, height, TzaarWords.point(point), safe)
                : turn -> Sentence.message("tzaar.remedy.moves", turn, stack, TzaarWords.point(point), safe);
    }

    private static Optional<Claim> takesAttacker(Line better, Cell attacker) {
        return StackPaths.isTaken(better, attacker)
                ? Optional.of(turn -> Sentence.message("tzaar.remedy.takesAttacker", turn, TzaarWords.point(attacker)))
                : Optional.empty();
    }

    private static Optional<Claim> stays(Stacks after, Cell point, Cell victim, boolean atOnce) {
        Sentence stack = TzaarWords.theStack(after.at(point), point);
        if (!atOnce) {
            return point.equals(victim) || !after.attackersOf(point).isEmpty()
                    ? Optional.empty()
                    : Optional.of(turn -> Sentence.message("tzaar.remedy.stays", turn, stack));
        }
        if (!after.isInReach(point)) {
            return Optional.of(turn -> Sentence.message("tzaar.remedy.staysSafe", turn, stack));
        }
        return after.isGuarded(point)
                ? Optional.of(turn -> Sentence.message("tzaar.remedy.guards", turn, stack))
                : Optional.empty();
    }

    /**
     * Why the reply to the worse turn cannot be played after the better. Empty if it can, or fails for no reason that the better
     * turn gave.
     *
     * @param goal where the action that matters ends. The reply's other action counts only if that one needs it
     */
    static Optional<Claim> prevention(Comparison comparison, Cell goal) {
        TzaarPosition now = (TzaarPosition) comparison.better().after(1);
        for (Slide slide : needed(Slide.allIn(comparison.worse().stretch(2, 2)), goal)) {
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

    private static List<Slide> needed(List<Slide> reply, Cell goal) {
        if (reply.size() < 2 || !reply.get(1).to().equals(goal)) {
            return reply.stream().filter(slide -> slide.to().equals(goal)).toList();
        }
        Slide first = reply.get(0);
        Slide last = reply.get(1);
        return first.to().equals(last.from()) || first.to().equals(goal) || first.clears(last) ? reply : List.of(last);
    }

    private static Optional<Claim> obstacle(Comparison comparison, Slide slide, TzaarPosition now) {
        Line better = comparison.better().turn(1);
        Line reply = comparison.worse().turn(2);
        Phrase move = slide.stack().equals(((TzaarPosition) reply.start()).pieceAt(slide.from()))
                ? TzaarWords.move(slide)
                : Phrase.of(reply);
        List<Cell> enemies = Stacks.of(better.start(), slide.mover()).where(stack -> true);
        Piece target = now.pieceAt(slide.to());
        Phrase to = TzaarWords.point(slide.to());
        Optional<Cell> taken = Stream.of(slide.from(), slide.to())
                .filter(point -> enemies.contains(point) && StackPaths.isTaken(better, point))
                .filter(point -> !StackPaths.isTaken(comparison.worse().turn(1), point))
                .filter(point -> point.equals(slide.from()) || !slide.isCapture())
                .findFirst();
        if (taken.isPresent()) {
            return Optional.of(
                    turn -> Sentence.message("tzaar.remedy.takes", turn, TzaarWords.point(taken.get()), move));
        }
        if (now.pieceAt(slide.from()) == null
                || (slide.isCapture() && enemies.contains(slide.to()) && !StackPaths.isTaken(better, slide.to()))) {
            return Optional.empty();
        }
        if (target == null) {
            return Optional.of(turn -> Sentence.message("tzaar.remedy.empties", turn, to, move));
        }
        if (!now.sees(slide.from(), slide.to())) {
            return Optional.of(
                    turn -> Sentence.message("tzaar.remedy.shuts", turn, TzaarWords.point(slide.from()), to));
        }
        return slide.isCapture() && target.height() > slide.stack().height()
                ? Optional.of(turn -> Sentence.message("tzaar.remedy.outgrows", turn, to, target.height(), move))
                : Optional.empty();
    }
}
