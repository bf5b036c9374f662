package etude.games.tzaar;

import etude.analysis.forecast.EndReader;
import etude.analysis.forecast.Ending;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.TzaarPosition;
import etude.text.Messages;
import java.util.Optional;

/** A TZAAR forecast is about what the loser runs out of: a type of piece, or captures. */
final class TzaarEndReader implements EndReader {
    @Override
    public Optional<Ending> ending(Position end) {
        return end.outcome().map(Outcome::winner).map(winner -> lossOf(winner.opponent(), (TzaarPosition) end));
    }

    private static Ending lossOf(Side loser, TzaarPosition end) {
        String name = end.game().sideName(loser);
        return TzaarPosition.missingType(end, loser)
                .map(type -> new Ending(
                        loser,
                        cause(type),
                        type.piece(loser, 1),
                        Messages.get("tzaar.ending.type", name, type.index())))
                .orElseGet(() -> new Ending(loser, "captures", null, Messages.get("tzaar.ending.captures", name)));
    }

    private static String cause(PieceType type) {
        return switch (type) {
            case TZAAR -> "tzaars";
            case TZARRA -> "tzarras";
            case TOTT -> "totts";
        };
    }
}
