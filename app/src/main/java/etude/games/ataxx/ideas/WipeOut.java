package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** A side loses every piece. */
final class WipeOut extends AtaxxIdea {
    WipeOut() {
        super("wipe-out", Messages.get("ataxx.wipeOut"), Messages.get("ataxx.wipeOut.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.losers().map(loser -> of(moves, loser));
    }

    private static Optional<Finding> of(ComparedMoves moves, Side loser) {
        Comparison lines = moves.lines();
        ComparedLine lost = lines.worseFor(loser);
        if (SideStatistics.PIECES.of(lost.whole().end(), loser) > 0) {
            return Optional.empty();
        }
        Sentence lead = loser == lines.mover()
                ? Sentence.message("ataxx.wipeOut.danger", moves.mover())
                : Sentence.message("ataxx.wipeOut.chance", moves.opponent());
        // What the played turn does to its own side is told first.
        double weight = (lost.isPlayed() ? 8 : 4) * CERTAIN;
        return finding(
                weight,
                lead,
                lead,
                lines.ending()
                        .filter(end -> end.side() == loser)
                        .or(() -> moves.proofs().lossOf(loser)));
    }

    @Override
    Optional<Sentence> ofEnd(ProvenEnd end) {
        return end.isWipeOut() ? Optional.of(Sentence.message("ataxx.wipeOut.danger", end.losing())) : Optional.empty();
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return SideStatistics.PIECES.of(solution.end(), solution.mover().opponent()) == 0;
    }
}
