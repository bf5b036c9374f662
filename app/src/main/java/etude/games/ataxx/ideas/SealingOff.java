package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turning the enemy pieces that can reach a square keeps it for later. */
final class SealingOff extends AtaxxIdea {
    SealingOff() {
        super("sealing-off", Messages.get("ataxx.sealingOff"), Messages.get("ataxx.sealingOff.advice"), "forced-pass");
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        List<Cell> sealed = sealedBy(moves.better());
        if (sealed.isEmpty() || moves.shareTarget()) {
            return Stream.empty();
        }
        return Stream.concat(Stream.of(shutOut(moves)), Stream.of(2, 4).map(turn -> entered(moves, sealed, turn)));
    }

    /** The better move leaves the opponent no move at all. */
    private static Optional<Finding> shutOut(ComparedMoves moves) {
        return moves.better().enemyAfter().targets().isEmpty() && !moves.isThreat()
                ? finding(
                        20,
                        Sentence.message("ataxx.sealingOff.leavesAMove", moves.opponent()),
                        Sentence.message("ataxx.sealingOff.shutsOut", moves.opponent()),
                        moves.counts().targets())
                : Optional.empty();
    }

    /** With that turn, the opponent lands on a square that the better move seals off. */
    private static Optional<Finding> entered(ComparedMoves moves, List<Cell> sealed, int turn) {
        AtaxxMove entry = AtaxxMove.of(moves.lines().worse(), turn);
        if (!entry.lands()
                || !sealed.contains(entry.target())
                || AtaxxMove.of(moves.lines().better(), turn).landsWith(entry)) {
            return Optional.empty();
        }
        Phrase square = square(entry.target());
        Sentence attackers = squares(moves.own().attackersOf(entry.target()));
        return finding(
                turn == 2 ? moves.ofBlow(3 + 2 * entry.turns()) : 1.5 + entry.turns(),
                moves.isThreat()
                        ? Sentence.message("ataxx.sealingOff.reaches", moves.opponent(), square, attackers)
                        : Sentence.message("ataxx.sealingOff.letsIn", moves.opponent(), square, attackers),
                Sentence.message("ataxx.sealingOff.seals", moves.opponent(), square, attackers),
                (turn == 2 ? moves.exchange().evidence() : moves.exchange().ofSecondReply())
                        .or(moves.counts()::spareClones));
    }

    /** The empty squares that the move takes out of the enemy's reach. */
    private static List<Cell> sealedBy(AtaxxMove move) {
        SideStatistics before = move.ownBefore();
        return move.ownAfter().spareClones().stream()
                .filter(cell -> before.emptySquares().contains(cell)
                        && !before.attackersOf(cell).isEmpty())
                .toList();
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        SideStatistics before = key.ownBefore();
        boolean blocks = solution.moves().size() > 1 && solution.moves().get(1).isPass();
        return blocks || sealedBy(key).stream().anyMatch(cell -> before.exposedAt(cell) >= 2);
    }
}
