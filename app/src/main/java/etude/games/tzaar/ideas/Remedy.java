package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Optional;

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
        Optional<Claim> covers = StackPaths.stacking(turn)
                .filter(built ->
                        atOnce && endangered.height() == 1 && built.to().equals(victim))
                .filter(built -> built.stack().kind() != endangered.kind())
                .map(built -> named -> Sentence.message("tzaar.remedy.coversDoomed", named));
        boolean isStillAttacked = atOnce
                && after.holds(victim)
                && after.at(victim).equals(endangered)
                && (endangered.height() == 1
                        ? !after.attackersOf(victim).isEmpty()
                        : after.attackersOf(victim).contains(attacker));
        return takesAttacker(turn, attacker)
                .or(() -> covers)
                .or(() ->
                        elsewhere.filter(any -> isAttacked && before.at(origin).height() == 1))
                .or(() -> rescue)
                .or(() -> isStillAttacked ? Optional.empty() : Prevention.of(comparison, goal))
                .or(() -> atOnce
                                || kept.filter(point -> endangered.height() == 1 && !point.equals(origin))
                                        .isPresent()
                        ? Optional.empty()
                        : guard(comparison, goal))
                .or(() -> kept.filter(point ->
                                point.equals(origin) && (atOnce || !isAttackedByTheSameReply(comparison, point)))
                        .filter(point -> !atOnce
                                || !after.isInReach(point)
                                || !StackPaths.isTaken(comparison.worse().stretch(3, 3), victim))
                        .flatMap(point -> stays(after, point, victim, atOnce)))
                .or(() -> elsewhere)
                .or(() -> kept.filter(point ->
                                endangered.height() == 1 && after.at(point).height() > 1 && !after.isInReach(point))
                        .map(point -> rescue(before, origin, after, point)))
                .or(() -> kept.filter(point -> !atOnce && after.at(point).height() >= endangered.height())
                        .flatMap(point -> screened(comparison, point, goal)))
                .or(() -> SameReply.of(comparison, goal)
                        .flatMap(same -> same.punishment(point -> point.equals(goal)
                                || StackPaths.followCovered(comparison.worse().turn(2), attacker)
                                        .equals(Optional.of(point)))));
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
        if (point.equals(origin) && before.at(origin).height() == 1) {
            return turn ->
                    Sentence.message("tzaar.remedy.buildsElsewhere", turn, height, TzaarWords.point(point), safe);
        }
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
}
