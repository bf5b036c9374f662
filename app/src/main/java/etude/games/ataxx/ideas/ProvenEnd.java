package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.idea.ComparedLine;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** How a line that is proven to lose, for one side or the other, comes to its end. */
record ProvenEnd(Line line, Side loser) {
    static Optional<ProvenEnd> of(ComparedLine line) {
        return line.provenEnd()
                .flatMap(Position::outcome)
                .map(Outcome::winner)
                .map(winner -> new ProvenEnd(line.whole(), winner.opponent()));
    }

    boolean isWipeOut() {
        return count(line.end(), loser) == 0;
    }

    /** Whether the winner fills the board, and takes the lead only with that move. */
    boolean turnsOnLastSquare() {
        AtaxxMove last = lastMove();
        return last.lands()
                && last.start().sideToMove() != loser
                && last.ownAfter().emptySquares().isEmpty()
                && count(last.start(), loser) >= count(last.start(), loser.opponent());
    }

    AtaxxMove lastMove() {
        return AtaxxMove.of(line, line.moves().size());
    }

    /** Whether the loser has to jump or pass on the way, for want of a clone. */
    boolean runsOutOfClones() {
        return losersMoves().anyMatch(move -> move.ownBefore().clones().isEmpty());
    }

    String losing() {
        return Ataxx.GAME.sideName(loser);
    }

    Sentence sentence() {
        String winning = Ataxx.GAME.sideName(loser.opponent());
        int fewer = count(line.end(), loser);
        int more = count(line.end(), loser.opponent());
        if (isWipeOut()) {
            return Sentence.message("ataxx.proof.wipedOut", winning, AtaxxWords.target(lastMove()), losing());
        }
        if (turnsOnLastSquare()) {
            return Sentence.message("ataxx.proof.lastSquare", winning, more, fewer, AtaxxWords.target(lastMove()));
        }
        if (losersMoves().anyMatch(move -> !move.lands())) {
            return Sentence.message("ataxx.proof.passes", winning, more, fewer, losing());
        }
        return runsOutOfClones()
                ? Sentence.message("ataxx.proof.noClones", winning, more, fewer, losing())
                : Sentence.message("ataxx.proof.outnumbered", winning, more, fewer);
    }

    /** Those that follow the line's first move. */
    private Stream<AtaxxMove> losersMoves() {
        return line.turns().stream()
                .skip(1)
                .filter(turn -> turn.mover() == loser)
                .map(turn -> AtaxxMove.of(turn, 1));
    }

    private static int count(Position position, Side side) {
        return ((AtaxxPosition) position).count(side);
    }
}
