package etude.puzzle.outline;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Side;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.puzzle.TurnActions;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says how a turn stops a threat, from what it changes on the threat's cells. */
final class Parry {
    private Parry() {}

    /** @param named the turn as the sentence is to name it */
    static Sentence of(Phrase named, Line turn, Line threat) {
        Map<Cell, Piece> before = turn.start().setup().pieces();
        Map<Cell, Piece> after = turn.end().setup().pieces();
        for (Move move : threat.moves()) {
            Cell from = move.from();
            if (from != null && sideAt(before, from) == threat.mover() && sideAt(after, from) != threat.mover()) {
                return Sentence.message("outline.parry.takesAttacker", named, cell(turn, from));
            }
            Cell to = move.to();
            if (to == null || Objects.equals(before.get(to), after.get(to))) {
                continue;
            }
            if (sideAt(before, to) != turn.mover()) {
                return turn.display().equals(cell(turn, to).text())
                        ? Sentence.message("outline.parry.takesTheSquare", named)
                        : Sentence.message("outline.parry.getsThereFirst", named, cell(turn, to));
            }
            return after.containsKey(to)
                    ? Sentence.message("outline.parry.reinforces", named, cell(turn, to))
                    : Sentence.message("outline.parry.movesAway", named, cell(turn, to));
        }
        return TurnActions.playedIn(turn.end(), threat).isPresent()
                ? Sentence.message("outline.parry.spoils", named, Phrase.of(threat))
                : Sentence.message("outline.parry.prevents", named, Phrase.of(threat));
    }

    private static @Nullable Side sideAt(Map<Cell, Piece> pieces, Cell cell) {
        Piece piece = pieces.get(cell);
        return piece == null ? null : piece.side();
    }

    private static Phrase cell(Line turn, Cell cell) {
        return Phrase.of(turn.start().game(), cell);
    }
}
