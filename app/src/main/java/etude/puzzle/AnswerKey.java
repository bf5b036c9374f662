package etude.puzzle;

import etude.game.Line;
import etude.game.Position;
import java.util.List;
import java.util.Optional;

/** All the right turns of a puzzle, for those who must answer tries with no {@link PuzzleJudge} at hand. */
public final class AnswerKey {
    private AnswerKey() {}

    /**
     * One turn for each position that keeps to the goal; any other is proven to miss it. Empty if the goal is a matter
     * of judgement, or the proof needs more nodes.
     *
     * @param turnsLeft in a win, how many turns the hero has left, this one included
     */
    public static Optional<List<Line>> rightTurns(
            Puzzle puzzle, Position position, int turnsLeft, PuzzleSearch search, long nodes) {
        TurnProver proofs = search.proofs(nodes);
        return TurnProver.ifCheap(() -> switch (puzzle.goal()) {
            case WIN -> Optional.of(proofs.winningTurns(position, turnsLeft, Integer.MAX_VALUE));
            case DEFEND -> Optional.of(proofs.savingTurns(position, puzzle.turns(), Integer.MAX_VALUE));
            case BEST -> Optional.empty();
        });
    }
}
