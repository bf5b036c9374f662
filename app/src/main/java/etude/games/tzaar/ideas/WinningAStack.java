package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** An enemy stack can be taken, or attacked so that no reply saves it. */
final class WinningAStack extends TzaarIdea {
    WinningAStack() {
        super(
                "winning-a-stack",
                Messages.get("tzaar.winningAStack"),
                Messages.get("tzaar.winningAStack.advice"),
                "tallest-stack");
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Stream<Finding> now = MissedCapture.in(comparison).stream()
                .filter(missed ->
                        missed.capture().takesStack() && missed.capture().route() == Capture.Route.DIRECT)
                .map(missed -> missed.finding(Sentence.message("tzaar.winningAStack.now", missed.target())));
        return Stream.concat(now, MissedAttack.findings(comparison, MissedAttack.Kind.WINS_A_STACK));
    }

    /** The key hunts down a stack of the type that falls, with no need to grow, or takes one: in a win, one of the tallest. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        Stacks enemy = solution.enemy();
        Stream<Cell> others = enemy.where(stack -> stack.height() > 1).stream()
                .filter(point -> !solution.key().end().isOver() && StackPaths.isTaken(solution.key(), point))
                .filter(point -> !solution.line().endsInWin() || enemy.towers().contains(point));
        Stream<Cell> last = solution.fallenType().stream()
                .filter(type -> enemy.tallest(type) >= (enemy.count(type) == 1 ? 2 : Stacks.TALL))
                .filter(type -> enemy.tallest(type) <= solution.hero().tallest()
                        && !solution.key().end().isOver())
                .flatMap(type -> enemy.topped(type).stream())
                .filter(point -> enemy.at(point).height() > 1);
        return Stream.concat(last, others)
                .filter(tower -> StackPaths.isTaken(solution.line().firstTurns(3), tower))
                .findFirst()
                .map(tower -> StackPaths.isTaken(solution.key(), tower)
                        ? Sentence.message("tzaar.winningAStack.now", TzaarWords.stackOn(solution.start(), tower))
                        : Sentence.message("tzaar.winningAStack.open", TzaarWords.stackOn(solution.start(), tower)));
    }
}
