package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A stack is left, or put, where one as tall can take it. */
final class StackInReach extends TzaarIdea {
    StackInReach() {
        super("stack-in-reach", Messages.get("tzaar.stackInReach"), Messages.get("tzaar.stackInReach.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        return Stream.concat(takenAtOnce(comparison), huntedDown(comparison).stream());
    }

    private static Stream<Finding> takenAtOnce(Comparison comparison) {
        return AllowedCapture.in(comparison).stream()
                .filter(loss -> loss.capture().takesStack()
                        && loss.capture().route() == Capture.Route.DIRECT
                        && !loss.wasUncovered())
                .map(loss -> {
                    if (!loss.wasPutThere()) {
                        Sentence lead = TzaarWords.attacked(
                                Stacks.of(comparison.position(), comparison.mover()), loss.origin());
                        return loss.finding(lead, lead);
                    }
                    return loss.finding(Sentence.message(
                            "tzaar.stackInReach.put",
                            comparison.worse().name(),
                            TzaarWords.aStack(loss.capture().target()),
                            TzaarWords.point(loss.point()),
                            TzaarWords.stackOn(
                                    comparison.position(),
                                    loss.capture().directAttackers().get(0))));
                });
    }

    /** The turn puts a stack where the reply attacks it, and it never gets away. */
    private static Optional<Finding> huntedDown(Comparison comparison) {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        return Capture.weightiestIn(worse.stretch(4, 4))
                .filter(Capture::takesStack)
                .flatMap(capture -> {
                    Cell point = capture.slide().to();
                    Cell origin = StackPaths.origin(worse.turn(1), point);
                    boolean trapped = !origin.equals(point)
                            && StackPaths.follow(worse.stretch(2, 3), point).equals(Optional.of(point))
                            && !Stacks.of(worse.after(2), own.side())
                                    .attackersOf(point)
                                    .isEmpty()
                            && !StackPaths.isTaken(better.stretch(1, 4), origin);
                    return capture.shownBy(comparison, 4)
                            .filter(measure -> trapped)
                            .map(measure -> new Finding(
                                    Capture.A_TURN_LATER
                                            * Math.min(capture.heightWeight(), Capture.heightsWon(comparison)),
                                    Sentence.message(
                                            "tzaar.stackInReach.cornered",
                                            worse.name(),
                                            TzaarWords.aStack(capture.target()),
                                            TzaarWords.point(point)),
                                    Sentence.message(
                                            "tzaar.allowed.watch",
                                            TzaarWords.stackOn(
                                                    own.position(),
                                                    StackPaths.origin(worse.stretch(1, 3), capture.attacker()))),
                                    comparison.evidence(
                                            measure,
                                            own.side(),
                                            4,
                                            Sentence.message(
                                                    "tzaar.stackInReach.falls",
                                                    worse.name(),
                                                    Phrase.of(worse.turn(2)),
                                                    TzaarWords.point(point),
                                                    own.name(),
                                                    capture.amount(measure, worse.after(4))),
                                            Sentence.message(
                                                    "tzaar.allowed.avoided",
                                                    better.name(),
                                                    own.name(),
                                                    capture.amount(measure, better.after(4))))));
                });
    }

    /** Short of a win, the key takes an attacked stack out of reach. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        Stacks hero = solution.hero();
        return hero.attackedStacks().stream()
                .filter(point -> !solution.line().endsInWin()
                        && StackPaths.follow(solution.key(), point)
                                .filter(now -> !solution.heroAfterKey().isInReach(now))
                                .isPresent())
                .max(Comparator.comparingInt(point -> hero.at(point).height()))
                .map(point -> TzaarWords.attacked(hero, point));
    }

    /** The only stack of a type is attacked, and the turn that was asked about saves it. */
    @Override
    Optional<Finding> refutes(ProvenLoss end) {
        Stacks own = end.loser();
        return PieceType.ALL.stream()
                .filter(type -> end.comparison().better().isPlayed() && isLastOfType(own, type))
                .map(type -> own.topped(type).get(0))
                .findFirst()
                .map(point -> end.forcedBy(
                        TzaarWords.attacked(own, point),
                        new Defence(end.comparison().better(), point).sentence()));
    }

    static boolean isLastOfType(Stacks own, PieceType type) {
        return own.count(type) == 1 && own.attackedStacks().containsAll(own.topped(type));
    }
}
