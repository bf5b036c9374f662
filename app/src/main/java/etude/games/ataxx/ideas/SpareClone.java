package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A clone that only one side can make will wait, and a side with no clone left must jump. */
final class SpareClone extends AtaxxIdea {

    SpareClone() {
        super("safe-clone", Messages.get("ataxx.spareClone"), Messages.get("ataxx.spareClone.advice"), "forced-jump");
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return Stream.concat(
                Stream.of(spent(moves)), Comparison.HORIZONS.stream().map(turns -> runsOut(moves, turns)));
    }

    private static Optional<Finding> spent(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        List<Cell> spare = moves.own().spareClones();
        if (!worse.isClone()
                || !spare.contains(worse.target())
                || spare.contains(moves.better().target())
                || !moves.own().isEnding()) {
            return Optional.empty();
        }
        return finding(
                moves.isContested() || moves.worse().turns() == 0 ? 20 : 4,
                Sentence.message("ataxx.spareClone.spends", moves.opponent(), square(worse.target())),
                Sentence.message("ataxx.spareClone.keeps", moves.opponent(), square(worse.target())),
                Exchange.of(moves).evidence().or(moves.counts()::spareClones));
    }

    /** The side whose turn it is after so many has no clone in one line. */
    private static Optional<Finding> runsOut(ComparedMoves moves, int turns) {
        Comparison lines = moves.lines();
        Side side = turns % 2 == 0 ? lines.mover() : lines.opponent();
        ComparedLine line = lines.worseFor(side);
        if (moves.losers().noneMatch(side::equals)
                || !line.hasTurn(turns + 1)
                || SideStatistics.CLONES.of(line.after(turns), side) > 0
                || (turns > 2 && SideStatistics.CLONES.of(lines.otherThan(line).after(turns - 2), side) == 0)) {
            return Optional.empty();
        }
        Sentence ofWorse = side == lines.mover()
                ? Sentence.message("ataxx.spareClone.runsOut", moves.mover())
                : Sentence.message("ataxx.spareClone.leavesOne", moves.opponent());
        Sentence ofBetter = side == lines.mover()
                ? Sentence.message("ataxx.spareClone.keepsOne", moves.mover())
                : Sentence.message("ataxx.spareClone.leavesNone", moves.opponent());
        return finding(
                turns <= 2 ? 7 : moves.own().isEnding() ? 5 : 1,
                ofWorse,
                ofBetter,
                moves.counts().clones(side, turns));
    }

    @Override
    Optional<Sentence> ofEnd(ProvenEnd end) {
        return end.runsOutOfClones()
                ? Optional.of(Sentence.message("ataxx.spareClone.runsOut", end.losing()))
                : Optional.empty();
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        SideStatistics before = key.ownBefore();
        boolean keeps = before.isEnding()
                && before.spareClones().stream().anyMatch(key.ownAfter().spareClones()::contains)
                && !before.spareClones().contains(key.target());
        boolean forcesAJump = IntStream.rangeClosed(1, solution.moves().size() / 2)
                .mapToObj(reply -> AtaxxMove.of(solution, 2 * reply))
                .anyMatch(reply -> reply.isJump() && reply.ownBefore().clones().isEmpty());
        return keeps || forcesAJump;
    }
}
