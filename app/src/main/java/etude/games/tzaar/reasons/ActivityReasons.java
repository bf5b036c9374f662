package etude.games.tzaar.reasons;

import static etude.games.tzaar.reasons.SideStacks.TALLEST;
import static etude.games.tzaar.reasons.SideStacks.TARGETS;

import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reasons about where the tallest stack stands: its height counts for little while it has nothing to take. */
record ActivityReasons(Comparison lines) {
    private static final int LEAST_HEIGHT = 3;
    private static final int LEAST_TARGETS = 2;

    /** It is told only where nothing is won or lost. */
    Optional<Evidence> find() {
        if (lines.worse().isIdle() || !lines.bothHave(3)) {
            return Optional.empty();
        }
        return find(lines.mover(), 1).or(() -> find(lines.opponent(), 2));
    }

    private Optional<Evidence> find(Side side, int turns) {
        Position idle = lines.worseFor(side).after(turns);
        Position active = lines.worseFor(side.opponent()).after(turns);
        boolean told = Stream.of(idle, active)
                        .allMatch(end -> TALLEST.of(end, side) >= LEAST_HEIGHT
                                && new SideStacks(end, side).towers().size() == 1)
                && lines.gain(TARGETS, side, turns) >= LEAST_TARGETS
                && lines.lasting(later -> lines.gain(TARGETS, side, later), turns) >= 1;
        return told
                ? Optional.of(lines.evidence(TARGETS, side, turns, course -> reach(course, side, turns)))
                : Optional.empty();
    }

    private Sentence reach(ComparedLine course, Side side, int turns) {
        SideStacks army = new SideStacks(course.after(turns), side);
        List<Cell> targets = army.targets();
        boolean fewer = course.equals(lines.worseFor(side)) && !targets.isEmpty();
        return Sentence.of(
                "after {}{}, {}'s stack of {} on {} has {}{}",
                course.name(),
                turns == 1 ? "" : " and the reply",
                lines.name(side),
                TALLEST.of(army.position(), side),
                Phrase.of(Tzaar.GAME, army.towers().get(0)),
                fewer ? "only " : "",
                Phrase.of(Sentence.counted(targets.size(), "target"), targets));
    }
}
