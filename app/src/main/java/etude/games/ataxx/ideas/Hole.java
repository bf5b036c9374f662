package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An empty square among one's own pieces is the enemy's best move. */
final class Hole extends AtaxxIdea {
    Hole() {
        super("filling-a-hole", Messages.get("ataxx.hole"), Messages.get("ataxx.hole.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (!refutation.lands() || moves.shareTarget()) {
            return Stream.empty();
        }
        Cell hole = refutation.target();
        List<Cell> beside = moves.own().piecesBeside(hole);
        int atStake = Math.min(moves.own().exposedAt(hole), refutation.turns());
        boolean fills = moves.isContested();
        boolean isRemedied = fills
                || moves.isThreat()
                || (!moves.reply().landsOn(hole) && moves.better().ownAfter().exposedAt(hole) < atStake);
        if (!isRemedied || atStake < ((fills && moves.better().turns() <= 1) || moves.isThreat() ? HOLE - 1 : HOLE)) {
            return Stream.empty();
        }
        Sentence open = Sentence.message("ataxx.hole.open", square(hole), moves.mover(), number(beside));
        return Stream.of(finding(
                fills || moves.isThreat() ? 4 + 1.5 * atStake : atStake,
                open,
                fills ? Sentence.message("ataxx.hole.fills", square(hole), moves.mover(), number(beside)) : open,
                moves.counts().ofRefutation()));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.ownBefore().exposedAt(key.target()) >= (key.turns() <= 1 ? HOLE - 1 : HOLE);
    }
}
