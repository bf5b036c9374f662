package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.tzaar.rules.Slide;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A side with next to no choice of captures must make one that brings its stack to where it is taken. */
final class Decoy extends TzaarIdea {
    /** With more captures to choose from, a side is not forced. */
    private static final int FEW_CAPTURES = 3;

    Decoy() {
        super("decoy", Messages.get("tzaar.decoy"), Messages.get("tzaar.decoy.advice"), "forced-capture", "sacrifice");
    }

    /** The stack that is forced to capture, and is then taken or no longer blocks a line, by its point after the key. */
    private static Optional<Cell> drawnOut(Solution solution) {
        Line reply = solution.turn(2);
        Stacks enemy = solution.heroAfterKey().enemy();
        List<Slide> gains =
                Slide.allIn(solution.turn(3)).stream().filter(solution::matters).toList();
        return Slide.allIn(reply).stream()
                .limit(1)
                .filter(forced -> enemy.captures() <= FEW_CAPTURES
                        && enemy.attackersOf(forced.from()).isEmpty())
                .filter(forced -> gains.stream()
                        .anyMatch(gain -> forced.clears(gain)
                                || StackPaths.follow(reply, forced.from()).equals(Optional.of(gain.to()))))
                .map(Slide::from)
                .findFirst();
    }

    /** So few captures are left only near the end, where the solver has a proof. */
    @Override
    Stream<Finding> counted(Comparison comparison) {
        return Stream.empty();
    }

    @Override
    Optional<Sentence> shownIn(Solution solution) {
        return drawnOut(solution).map(point -> lead(solution.enemy(), point));
    }

    @Override
    Optional<Finding> refutes(ProvenLoss end) {
        return drawnOut(end.winningLine())
                .map(point -> end.refutedBy(lead(
                        end.loser(), StackPaths.origin(end.comparison().worse().turn(1), point))));
    }

    private static Sentence lead(Stacks forced, Cell point) {
        return Sentence.message("tzaar.decoy.lead", forced.name(), TzaarWords.stackOn(forced.position(), point));
    }
}
