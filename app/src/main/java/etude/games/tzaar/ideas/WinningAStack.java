package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Position;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** An enemy stack can be taken, or attacked so that it falls a turn later. */
final class WinningAStack extends TzaarIdea {
    /** An attack that the enemy must answer gains a turn. */
    private static final double ATTACK = 1.7;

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
                .map(missed -> {
                    Sentence lead = Sentence.message("tzaar.winningAStack.now", missed.target());
                    return missed.finding(lead, lead);
                });
        return Stream.concat(now, hunt(comparison).or(() -> attack(comparison)).stream());
    }

    /** Only the better turn attacks a stack, and the reply moves it. */
    private static Optional<Finding> attack(Comparison comparison) {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Stacks enemy = Stacks.of(comparison.position(), comparison.opponent());
        if (worse.isIdle() || comparison.gain(TzaarMeasures.ATTACKED, enemy.side(), 1) <= 0) {
            return Optional.empty();
        }
        Stacks pressed = Stacks.of(better.after(1), enemy.side());
        Stacks atEase = Stacks.of(worse.after(1), enemy.side());
        return pressed.attackedStacks().stream()
                .filter(point -> !atEase.attackedStacks().contains(point) && !StackPaths.isTaken(worse.turn(1), point))
                .filter(point -> Slide.allIn(better.stretch(2, 2)).stream()
                        .anyMatch(slide -> slide.from().equals(point)))
                .findFirst()
                .map(point -> {
                    Sentence lead = Sentence.message(
                            "tzaar.winningAStack.exposed", TzaarWords.stackOn(enemy.position(), point));
                    return new Finding(
                            ATTACK,
                            lead,
                            lead,
                            comparison.evidence(
                                    TzaarMeasures.ATTACKED,
                                    enemy.side(),
                                    1,
                                    Sentence.message("tzaar.winningAStack.inPeace", worse.name(), enemy.name()),
                                    Sentence.message(
                                            "tzaar.winningAStack.chased",
                                            better.name(),
                                            TzaarWords.points(pressed.attackersOf(point)),
                                            enemy.name())));
                });
    }

    private static Optional<Finding> hunt(Comparison comparison) {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        return prepared(new Solution(better.whole()))
                .filter(capture -> !worse.isIdle()
                        && !StackPaths.isTaken(
                                worse.stretch(1, 3), capture.slide().to()))
                .filter(capture -> Stacks.of(worse.after(1), comparison.opponent())
                        .attackersOf(capture.slide().to())
                        .isEmpty())
                .flatMap(capture -> capture.shownBy(comparison, 3).map(measure -> {
                    Sentence lead = open(comparison.position(), capture);
                    String victim = comparison.name(comparison.opponent());
                    return new Finding(
                            Capture.A_TURN_LATER * Math.min(capture.weight(), Capture.heightsWon(comparison)),
                            lead,
                            lead,
                            comparison.evidence(
                                    measure,
                                    comparison.opponent(),
                                    3,
                                    Sentence.message("tzaar.winningAStack.inPeace", worse.name(), victim),
                                    Sentence.message(
                                            "tzaar.winningAStack.falls",
                                            better.name(),
                                            capture.moves(),
                                            victim,
                                            capture.amount(measure, better.after(3)))));
                }));
    }

    /** The key brings a stack within reach that was not, and the next turn takes it where it stands. */
    private static Optional<Capture> prepared(Solution solution) {
        return Capture.allIn(solution.turn(3))
                .filter(Capture::takesStack)
                .filter(capture -> {
                    Cell point = capture.slide().to();
                    return StackPaths.origin(solution.line().firstTurns(2), point)
                                    .equals(point)
                            && solution.enemy().attackersOf(point).isEmpty()
                            && !solution.heroAfterKey()
                                    .enemy()
                                    .attackersOf(point)
                                    .isEmpty();
                })
                .findFirst();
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

    private static Sentence open(Position position, Capture capture) {
        return Sentence.message(
                "tzaar.winningAStack.open",
                TzaarWords.stackOn(position, capture.slide().to()));
    }
}
