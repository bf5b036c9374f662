package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** How the better turn avoids what the reply to the worse one does. */
final class Remedy {
    /** What can be said of a stack that the better turn saves. */
    private enum Safety {
        NOT_ATTACKED(0),
        OUT_OF_REACH(1),
        KEPT(2),
        LASTS_LONGER(3);

        /** In a message. */
        private final int choice;

        Safety(int choice) {
            this.choice = choice;
        }
    }

    private final Comparison comparison;
    private final Cell victim;
    private final Cell attacker;
    private final Cell goal;
    private final boolean atOnce;
    private final Line turn;
    private final Stacks before;
    private final Stacks after;
    private final Stacks afterWorse;
    private final Piece endangered;
    private final Cell origin;

    /** Where the better turn leaves the endangered stack. */
    private final Optional<Cell> kept;

    private Remedy(Comparison comparison, Cell victim, Cell attacker, Cell goal, boolean atOnce) {
        this.comparison = comparison;
        this.victim = victim;
        this.attacker = attacker;
        this.goal = goal;
        this.atOnce = atOnce;
        turn = comparison.better().turn(1);
        before = Stacks.of(comparison.position(), comparison.mover());
        after = Stacks.of(turn.end(), comparison.mover());
        afterWorse = Stacks.of(comparison.worse().after(1), comparison.mover());
        endangered = afterWorse.at(victim);
        origin = StackPaths.mainPart(comparison.worse().turn(1), victim);
        kept = (isSingle() ? StackPaths.follow(turn, origin) : StackPaths.followCovered(turn, origin))
                .filter(point ->
                        !turn.end().isOver() && (isSingle() || after.at(point).height() > 1));
    }

    /**
     * @param victim where the endangered stack stands after the worse turn
     * @param attacker where the stack that endangers it stands then
     * @param goal where the reply's action that matters ends
     * @param atOnce whether that action takes the stack, or only threatens to
     */
    static Optional<Claim> of(Comparison comparison, Cell victim, Cell attacker, Cell goal, boolean atOnce) {
        return new Remedy(comparison, victim, attacker, goal, atOnce).plainest();
    }

    private Optional<Claim> plainest() {
        return takesAttacker()
                .or(this::coversDoomed)
                .or(this::getsThereFirst)
                .or(() -> buildsElsewhere()
                        .filter(any -> !afterWorse.attackersOf(victim).isEmpty()
                                && before.at(origin).height() == 1))
                .or(this::rescues)
                .or(this::capturesFirst)
                .or(this::prevents)
                .or(this::watches)
                .or(this::stays)
                .or(this::buildsElsewhere)
                .or(this::stacksThePiece)
                .or(this::screens)
                .or(this::punishes);
    }

    private boolean isSingle() {
        return endangered.height() == 1;
    }

    private Optional<Claim> takesAttacker() {
        return StackPaths.isTaken(turn, attacker)
                        && kept.filter(point ->
                                        !atOnce && !after.attackersOf(point).isEmpty())
                                .isEmpty()
                ? Optional.of(name -> Sentence.message(
                        "tzaar.remedy.takesAttacker", name, TzaarWords.theStack(before.at(attacker), attacker)))
                : Optional.empty();
    }

    private Optional<Claim> coversDoomed() {
        return StackPaths.stacking(turn)
                .filter(built -> atOnce && isSingle() && built.to().equals(victim))
                .filter(built -> built.stack().kind() != endangered.kind())
                .map(built -> name -> Sentence.message("tzaar.remedy.coversDoomed", name));
    }

    /** The better turn puts a stack on the point from which the reply would attack. */
    private Optional<Claim> getsThereFirst() {
        return Optional.of(goal)
                .filter(point ->
                        !atOnce && after.holdsAStack(point) && StackPaths.placing(turn, point) > 0 && lasts(point, 4))
                .map(point -> name -> Sentence.message(
                        "tzaar.remedy.first",
                        name,
                        TzaarWords.point(point),
                        after.at(point).height()));
    }

    /** The worse turn builds the victim, and the better a stack that lasts. */
    private Optional<Claim> buildsElsewhere() {
        int height = before.at(origin).height();
        return StackPaths.stacking(turn)
                .filter(any -> height < endangered.height()
                        && (height == 1
                                || kept.filter(point -> after.isInReach(point) || isAttackedByTheSameReply(point))
                                        .isEmpty()))
                .map(Slide::to)
                .filter(point ->
                        !point.equals(victim) && lasts(point, LineSearch.TURNS) && !isAttackedByTheSameReply(point))
                .map(this::builds);
    }

    private Claim builds(Cell point) {
        int safety = (safety(point) == Safety.NOT_ATTACKED ? outcome(point) : safety(point)).choice;
        return name -> Sentence.message(
                "tzaar.remedy.buildsElsewhere", name, after.at(point).height(), TzaarWords.point(point), safety);
    }

    private Safety outcome(Cell point) {
        return lasts(point, Integer.MAX_VALUE) ? Safety.KEPT : Safety.LASTS_LONGER;
    }

    private boolean lasts(Cell point, int turns) {
        return StackPaths.followCovered(comparison.better().stretch(2, turns), point)
                .isPresent();
    }

    /** The better turn moves or raises the stack. */
    private Optional<Claim> rescues() {
        return kept.filter(point -> !point.equals(victim) || after.at(point).height() > endangered.height())
                .filter(point -> after.attackersOf(point).isEmpty() && !isAttackedByTheSameReply(point))
                .filter(point -> lasts(point, !atOnce && safety(point) == Safety.LASTS_LONGER ? LineSearch.TURNS : 4))
                .filter(point -> !point.equals(origin) || !after.at(point).equals(before.at(origin)))
                .map(this::rescue);
    }

    /** The stack stays attacked, but takes something before it can be taken. */
    private Optional<Claim> capturesFirst() {
        return kept.filter(point -> atOnce
                        && !isSingle()
                        && origin.equals(victim)
                        && !after.attackersOf(point).isEmpty())
                .flatMap(point -> Capture.allIn(turn)
                        .filter(capture -> capture.attacker().equals(origin))
                        .findFirst()
                        .map(capture -> name -> Sentence.message(
                                "tzaar.remedy.capturesFirst",
                                name,
                                capture.taken(),
                                TzaarWords.point(point),
                                lasts(point, Integer.MAX_VALUE) ? 1 : 0)));
    }

    private Optional<Claim> stacksThePiece() {
        return kept.filter(point -> isSingle() && after.at(point).height() > 1 && !after.isInReach(point))
                .map(this::rescue);
    }

    private Claim rescue(Cell point) {
        Sentence stack = TzaarWords.theStack(before.at(origin), origin);
        int height = after.at(point).height();
        int safety = safety(point).choice;
        if (before.at(origin).height() == 1
                && (point.equals(origin)
                        || after.at(point).kind() != before.at(origin).kind())) {
            return builds(point);
        }
        if (point.equals(origin)) {
            return name -> Sentence.message("tzaar.remedy.raisesInPlace", name, stack, height, safety);
        }
        return height > before.at(origin).height()
                ? name -> Sentence.message("tzaar.remedy.raises", name, stack, height, TzaarWords.point(point), safety)
                : name -> Sentence.message("tzaar.remedy.moves", name, stack, TzaarWords.point(point), safety);
    }

    /** Where the danger comes with the reply, a stack is out of reach only if it is so after either reply too. */
    private Safety safety(Cell point) {
        if (atOnce) {
            return !after.isInReach(point)
                    ? Safety.OUT_OF_REACH
                    : lasts(point, Integer.MAX_VALUE) ? Safety.NOT_ATTACKED : Safety.LASTS_LONGER;
        }
        Stacks replied = Stacks.of(comparison.better().after(2), after.side());
        return Stream.concat(Stream.of(after, replied), afterTheSameReply().stream())
                                .allMatch(own -> own.holds(point) && !own.isInReach(point))
                        && lasts(point, Integer.MAX_VALUE)
                ? Safety.OUT_OF_REACH
                : outcome(point);
    }

    /** To rule out one way to the stack is no remedy if its taker has another. */
    private Optional<Claim> prevents() {
        boolean isStillOpen = atOnce
                && after.holds(victim)
                && after.at(victim).equals(endangered)
                && (isSingle()
                        ? !after.attackersOf(victim).isEmpty()
                        : after.threatTo(victim)
                                .filter(other -> other.attacker().equals(attacker))
                                .isPresent());
        boolean getsThereAnyway = StackPaths.goesTo(comparison.better().stretch(2, LineSearch.TURNS), attacker, goal);
        boolean isStillHunted = !atOnce
                && (getsThereAnyway
                        || kept.filter(point -> (isSingle() && !point.equals(victim))
                                        || Prevention.leavesInDanger(comparison, point))
                                .isPresent());

        return isStillOpen || isStillHunted ? Optional.empty() : Prevention.of(comparison, goal);
    }

    /** Only the better turn leaves a stack that could take the one with which the reply attacks. */
    private Optional<Claim> watches() {
        Stacks enemy = Stacks.of(comparison.worse().after(2), comparison.opponent());
        if (atOnce
                || kept.filter(point -> isSingle() && !point.equals(origin)).isPresent()
                || goal.equals(attacker)
                || !enemy.holds(goal)
                || after.position().pieceAt(goal) == null
                || !enemy.attackersOf(goal).isEmpty()) {
            return Optional.empty();
        }
        return after.where(stack -> stack.height() >= Math.max(2, enemy.at(goal).height())).stream()
                .filter(point -> after.position().sees(point, goal)
                        && !after.at(point).equals(afterWorse.position().pieceAt(point)))
                .findFirst()
                .map(point -> name -> Sentence.message(
                        "tzaar.remedy.watches",
                        name,
                        after.at(point).height(),
                        TzaarWords.point(point),
                        TzaarWords.point(goal),
                        StackPaths.placing(turn, point)));
    }

    /** The stack stays where it is. */
    private Optional<Claim> stays() {
        if (!kept.equals(Optional.of(origin))) {
            return Optional.empty();
        }
        Sentence stack = TzaarWords.theStack(after.at(origin), origin);
        if (!atOnce) {
            boolean isAway = safety(origin) == Safety.OUT_OF_REACH;
            return Optional.<Claim>of(name -> Sentence.message("tzaar.remedy.stays", name, stack, isAway ? 1 : 0))
                    .filter(any ->
                            !origin.equals(victim) && after.attackersOf(origin).isEmpty() && !stacksThereToo())
                    .filter(any -> isAway
                            || (!isAttackedByTheSameReply(origin)
                                    && !isInReachEitherWay(origin)
                                    && lasts(origin, Integer.MAX_VALUE)));
        }
        if (!after.isInReach(origin)) {
            return Optional.of(name -> Sentence.message("tzaar.remedy.staysSafe", name, stack));
        }
        return after.isGuarded(origin)
                        && lasts(origin, Integer.MAX_VALUE)
                        && !StackPaths.isTaken(comparison.worse().stretch(3, 3), victim)
                ? Optional.of(name -> Sentence.message("tzaar.remedy.guards", name, stack))
                : Optional.empty();
    }

    /** Unless a proof shows the difference, a stack on the victim's point seems as much in danger. */
    private boolean stacksThereToo() {
        return comparison.isEstimated() && after.holdsAStack(victim);
    }

    /** The same reply makes no threat against the stack, since a piece stays in the way. */
    private Optional<Claim> screens() {
        TzaarPosition open = (TzaarPosition) comparison.worse().after(2);
        return kept.filter(point -> !atOnce && after.at(point).height() >= endangered.height())
                .filter(point -> open.pieceAt(point) != null && open.sees(goal, point))
                .filter(point -> afterTheSameReply()
                        .filter(own -> own.holds(point)
                                && !own.isInReach(point)
                                && !own.position().sees(goal, point))
                        .isPresent())
                .map(point -> Prevention.shuts(goal, point));
    }

    private Optional<Claim> punishes() {
        return SameReply.of(comparison, goal)
                .filter(any -> isSingle()
                        ? atOnce && before.isScarce(PieceType.of(endangered))
                        : atOnce
                                || kept.filter(point -> lasts(point, Integer.MAX_VALUE))
                                        .isPresent())
                .flatMap(same -> same.punishment(point -> point.equals(goal)
                        || StackPaths.followCovered(comparison.worse().turn(2), attacker)
                                .equals(Optional.of(point))));
    }

    private boolean isInReachEitherWay(Cell point) {
        return after.isInReach(point) && afterWorse.isInReach(victim);
    }

    private Optional<Stacks> afterTheSameReply() {
        return SameReply.stacksAfter(comparison);
    }

    /** Where the whole reply cannot be played, its attacker might still come to the same point. */
    private boolean isAttackedByTheSameReply(Cell point) {
        return !atOnce
                && afterTheSameReply()
                        .map(own -> !own.holds(point) || !own.attackersOf(point).isEmpty())
                        .orElseGet(() -> after.position().sees(goal, point)
                                && Prevention.of(comparison, goal).isEmpty());
    }
}
