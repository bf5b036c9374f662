package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.ComparedLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;

/**
 * What a line's first turn does for one of the mover's stacks.
 *
 * @param point where the stack stands on the board on show
 */
record Defence(ComparedLine line, Cell point) {
    /** Whether the turn does anything for it: it moves it, builds on it, or puts it beyond the enemy's reach. */
    boolean isMade() {
        return takenAttacker().isPresent() || !stays() || !after().isInReach(point);
    }

    /** Empty if the stack needed no defence, or gets none that is easy to tell. */
    Optional<Sentence> sentence() {
        if (!before().isInReach(point)) {
            return Optional.empty();
        }
        return takenAttacker()
                .map(attacker ->
                        Sentence.message("tzaar.defence.takesAttacker", line.name(), TzaarWords.point(attacker)))
                .or(() -> StackPaths.follow(turn(), point).flatMap(this::escape));
    }

    private Optional<Sentence> escape(Cell now) {
        Phrase from = TzaarWords.point(point);
        int height = after().at(now).height();
        if (height > before().at(point).height()) {
            return Optional.of(
                    Sentence.message("tzaar.defence.stacks", line.name(), from, height, TzaarWords.point(now)));
        }
        if (!stays()) {
            return Optional.of(Sentence.message("tzaar.defence.moves", line.name(), from, TzaarWords.point(now)));
        }
        return after().isInReach(point)
                ? Optional.empty()
                : Optional.of(Sentence.message("tzaar.defence.isolates", line.name(), from));
    }

    private Optional<Cell> takenAttacker() {
        List<Cell> attackers = before().attackersOf(point);
        return attackers.stream().findFirst().filter(only -> attackers.size() == 1 && StackPaths.isTaken(turn(), only));
    }

    private boolean stays() {
        return StackPaths.follow(turn(), point).equals(Optional.of(point));
    }

    private Line turn() {
        return line.turn(1);
    }

    private Stacks before() {
        return Stacks.of(turn().start(), turn().mover());
    }

    private Stacks after() {
        return Stacks.of(turn().end(), turn().mover());
    }
}
