package etude.games.tzaar.ideas;

import etude.games.tzaar.board.PieceType;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A stack is left, or put, where one as tall can take it or a taller one can attack it. */
final class StackInReach extends TzaarIdea {
    StackInReach() {
        super("stack-in-reach", Messages.get("tzaar.stackInReach"), Messages.get("tzaar.stackInReach.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        return Stream.of(
                        AllowedCapture.in(comparison).flatMap(StackInReach::takenAtOnce).stream(),
                        AllowedAttack.finding(comparison).stream(),
                        MissedAttack.findings(comparison, MissedAttack.Kind.BY_OLD_STACK))
                .flatMap(findings -> findings);
    }

    private static Optional<Finding> takenAtOnce(AllowedCapture loss) {
        Comparison comparison = loss.comparison();
        Capture capture = loss.capture();
        if (!capture.takesStack()
                || capture.route() != Capture.Route.DIRECT
                || loss.opener().isPresent()) {
            return Optional.empty();
        }
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        return loss.wasPutThere()
                ? Optional.of(loss.finding(Sentence.message(
                        "tzaar.stackInReach.put",
                        comparison.worse().name(),
                        TzaarWords.aStack(capture.target()),
                        TzaarWords.point(loss.point()),
                        TzaarWords.stackOn(own.position(), loss.lineStart()))))
                : Optional.of(loss.origin())
                        .filter(point -> !own.attackersOf(point).isEmpty())
                        .map(point -> loss.finding(TzaarWords.attacked(own, point)));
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
                .map(point ->
                        end.forcedBy(TzaarWords.attacked(own, point), new Defence(end.comparison(), point).sentence()));
    }

    static boolean isLastOfType(Stacks own, PieceType type) {
        return own.count(type) == 1 && own.attackedStacks().containsAll(own.topped(type));
    }
}
