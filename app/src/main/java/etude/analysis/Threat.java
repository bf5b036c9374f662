package etude.analysis;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import java.util.Optional;

/** What the other side would do if the turn were theirs. */
public final class Threat {
    private Threat() {}

    /** The position with the turn handed over; empty if the rules allow no such position, or no play in it. */
    public static Optional<Position> position(Position position) {
        if (position.isOver()) {
            return Optional.empty();
        }
        Optional<Move> pass =
                position.legalMoves().stream().filter(Move::isPass).findFirst();
        return pass.map(position::play).or(() -> handedOver(position)).filter(theirs -> !theirs.isOver());
    }

    private static Optional<Position> handedOver(Position position) {
        try {
            return Optional.of(position.setup()
                    .withSideToMove(position.sideToMove().opponent())
                    .toPosition(position.rules()));
        } catch (NotationException impossible) {
            return Optional.empty();
        }
    }
}
