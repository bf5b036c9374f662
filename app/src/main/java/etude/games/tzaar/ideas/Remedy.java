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
                .filter(point ->
                        after.attackersOf(point).isEmpty() && (atOnce || !isAttackedByTheSameReply(comparison, point)))
                .filter(point -> StackPaths.followCovered(comparison.better().stretch(2, 4), point)
                        .isPresent())
                .filter(point -> !point.equals(origin) || !after.at(point).equals(before.at(origin)))
                .map(point -> rescue(before, origin, after, point));
        boolean staysInReach =
                before.at(origin).height() > 1 && kept.filter(after::isInReach).isPresent();
        Optional<Claim> elsewhere = before.at(origin).height() < endangered.height() && !staysInReach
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
                .or(() -> atOnce ? Optional.empty() : guard(comparison, goal))
                .or(() -> kept.filter(point ->
                                point.equals(origin) && (atOnce || !isAttackedByTheSameReply(comparison, point)))
                        .flatMap(point -> stays(after, point, victim, atOnce)))
                .or(() -> elsewhere)
                .or(() -> kept.filter(point -> !atOnce && after.at(point).height() >= endangered.height())
                        .flatMap(point -> screened(comparison, point, goal)))
                .or(() -> sameReply(comparison, goal)
                        .flatMap(same -> same.punishment(point -> atOnce || point.equals(goal))));
    }

    /** The mover's stacks after the better turn and the reply to the worse, if that can be played there. */
    private static Optional<Stacks> afterTheSameReply(Comparison comparison) {
        return comparison
                .betterThen(comparison.worse().stretch(2, 2).moves())
                .map(line -> Stacks.of(line.end(), comparison.mover()));
    }

    private static boolean isAttackedByTheSameReply(Comparison comparison, Cell point) {
        return afterTheSameReply(comparison)
                .filter(own -> !own.holds(point) || !own.attackersOf(point).isEmpty())
                .isPresent();
    }

    /** The same reply makes no threat against the stack, since a piece stays in the way. */
    private static Optional<Claim> screened(Comparison comparison, Cell point, Cell goal) {
        TzaarPosition open = (TzaarPosition) comparison.worse().after(2);
        return afterTheSameReply(comparison)
                .filter(own -> own.holds(point)
                        && !own.isInReach(point)
                        && open.pieceAt(point) != null
                        && open.sees(goal, point))
                .filter(own -> !own.position().sees(goal, point))
                .map(own -> turn ->
                        Sentence.message("tzaar.remedy.shuts", turn, TzaarWords.point(goal), TzaarWords.point(point)));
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
        Piece stack = Stacks.of(better.start(), better.mover()).at(attacker);
        return StackPaths.isTaken(better, attacker)
                ? Optional.of(turn ->
                        Sentence.message("tzaar.remedy.takesAttacker", turn, TzaarWords.theStack(stack, attacker)))
                : Optional.empty();
    }

    /** Only the better turn leaves a stack that could take the one with which the reply attacks from that point. */
    private static Optional<Claim> guard(Comparison comparison, Cell goal) {
        Stacks enemy = Stacks.of(comparison.worse().after(2), comparison.opponent());
        Stacks after = Stacks.of(comparison.better().after(1), comparison.mover());
        Piece hunter = enemy.position().pieceAt(goal);
        Piece there = after.position().pieceAt(goal);
        if (hunter == null
                || hunter.side() != enemy.side()
                || there == null
                || !enemy.attackersOf(goal).isEmpty()) {
            return Optional.empty();
        }
        return after.where(stack -> stack.height() >= Math.max(2, hunter.height())).stream()
                .filter(point -> after.position().sees(point, goal)
                        && !after.at(point)
                                .equals(Stacks.of(comparison.worse().after(1), after.side())
                                        .position()
                                        .pieceAt(point)))
                .findFirst()
                .map(point -> turn -> Sentence.message(
                        "tzaar.remedy.watches",
                        turn,
                        after.at(point).height(),
                        TzaarWords.point(point),
                        TzaarWords.point(goal)));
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
        List<Slide> needed = needed(Slide.allIn(comparison.worse().stretch(2, 2)), goal);
        Optional<Claim> taken = needed.stream()
                .flatMap(slide -> takenFirst(comparison, slide).stream())
                .findFirst();
        if (taken.isPresent()) {
            return taken;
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

    /** @param goal where the reply's action that matters ends */
    static Optional<SameReply> sameReply(Comparison comparison, Cell goal) {
        return SameReply.of(comparison, needed(Slide.allIn(comparison.worse().stretch(2, 2)), goal));
    }

    private static List<Slide> needed(List<Slide> reply, Cell goal) {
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
