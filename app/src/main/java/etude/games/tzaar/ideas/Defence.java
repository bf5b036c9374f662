package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Optional;

/**
 * What the better turn does for one of the mover's stacks. A stack that stays attacked is not defended, and
 * "out of reach" is said only if no reply can take it.
 *
 * @param point where the stack's top stands on the board on show
 */
record Defence(Comparison comparison, Cell point) {
    /** Empty if the turn is no defence. */
    Optional<Sentence> sentence() {
        ComparedLine better = comparison.better();
        if (better.after(1).isOver()) {
            return Optional.empty();
        }
        Cell now = StackPaths.followCovered(better.turn(1), point).orElseThrow();
        Stacks after = Stacks.of(better.after(1), comparison.mover());
        if (after.at(now).height() == 1 && isStackedByTheWorse()) {
            return Optional.of(Prevention.of(comparison, afterWorse()).orElseGet(() -> notBuilt(after)));
        }
        if (after.isInReach(now)) {
            return after.attackersOf(now).isEmpty() ? partial(after, now) : Optional.empty();
        }
        return Optional.of(takenAttacker().orElseGet(() -> outOfReach(after, now)));
    }

    /** For a turn that is no defence, though the best reply spares the stack. */
    static Sentence lacking(ComparedLine better) {
        return better.hasTurn(2)
                ? Sentence.message("tzaar.defence.otherReply", better.name(), Phrase.of(better.turn(2)))
                : Sentence.message("tzaar.defence.noReply", better.name());
    }

    /** For a stack that is not attacked, though a second capture could still take it. */
    private Optional<Sentence> partial(Stacks after, Cell now) {
        Phrase turn = comparison.better().name();
        Phrase place = TzaarWords.point(now);
        if (!now.equals(afterWorse())) {
            return Optional.of(
                    now.equals(point)
                            ? Sentence.message("tzaar.defence.stays", turn, place)
                            : Sentence.message("tzaar.defence.movesOff", turn, TzaarWords.point(point), place));
        }
        return takenAttacker()
                .or(() -> Prevention.of(comparison, afterWorse()))
                .or(() -> Optional.of(Sentence.message("tzaar.defence.guards", turn, place))
                        .filter(told -> after.isGuarded(now)));
    }

    private Sentence outOfReach(Stacks after, Cell now) {
        Phrase turn = comparison.better().name();
        Phrase from = TzaarWords.point(point);
        int height = after.at(now).height();
        boolean grows = height > before().at(point).height();
        if (now.equals(point) && grows) {
            return Sentence.message("tzaar.defence.raises", turn, from, height);
        }
        if (now.equals(afterWorse())) {
            Sentence safe = Sentence.message("tzaar.defence.unreachable", TzaarWords.point(now));
            return Prevention.of(comparison, afterWorse())
                    .map(how -> how.then(safe))
                    .orElseGet(() -> Sentence.message("tzaar.defence.isolates", turn, TzaarWords.point(now)));
        }
        if (now.equals(point)) {
            return Sentence.message("tzaar.defence.staysSafe", turn, from);
        }
        return grows
                ? Sentence.message("tzaar.defence.stacks", turn, from, height, TzaarWords.point(now))
                : Sentence.message("tzaar.defence.moves", turn, from, TzaarWords.point(now));
    }

    private Sentence notBuilt(Stacks after) {
        ComparedLine better = comparison.better();
        return StackPaths.stacking(better.turn(1))
                .filter(built -> !after.isInReach(built.to()))
                .map(built -> Sentence.message(
                        "tzaar.defence.buildsElsewhere",
                        better.name(),
                        StackPaths.heightAfter(built),
                        TzaarWords.point(built.to())))
                .orElseGet(() ->
                        Sentence.message("tzaar.defence.notBuilt", better.name(), TzaarWords.point(afterWorse())));
    }

    private Optional<Sentence> takenAttacker() {
        ComparedLine better = comparison.better();
        return before().attackersOf(point).stream()
                .filter(attacker -> StackPaths.isTaken(better.turn(1), attacker)
                        && !StackPaths.isTaken(comparison.worse().turn(1), attacker))
                .findFirst()
                .map(attacker ->
                        Sentence.message("tzaar.defence.takesAttacker", better.name(), TzaarWords.point(attacker)));
    }

    private boolean isStackedByTheWorse() {
        return Stacks.of(comparison.worse().after(1), comparison.mover())
                        .at(afterWorse())
                        .height()
                > 1;
    }

    private Cell afterWorse() {
        return StackPaths.followCovered(comparison.worse().turn(1), point).orElseThrow();
    }

    private Stacks before() {
        return Stacks.of(comparison.position(), comparison.mover());
    }
}
