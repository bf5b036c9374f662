package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.ataxx.board.Grid;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** The best square of one side is also the other's. */
final class ContestedSquare extends AtaxxIdea {
    ContestedSquare() {
        super("contested-square", Messages.get("ataxx.contested"), Messages.get("ataxx.contested.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        Sentence lead = lead(moves);
        if (!moves.isContested()) {
            return moves.shareTarget() ? Stream.empty() : Stream.of(later(moves), nextDoor(moves));
        }
        return Stream.of(finding(
                9,
                lead,
                lead,
                moves.counts()
                        .score(2)
                        .filter(score -> moves.lastingLead(2) >= 3)
                        .or(moves.counts()::firstOnSquare)));
    }

    /** The opponent takes the square with its second move. */
    private static Optional<Finding> later(ComparedMoves moves) {
        AtaxxMove later = AtaxxMove.of(moves.lines().worse(), 4);
        return later.landsWith(moves.better())
                ? finding(
                        1 + later.turns(),
                        lead(moves),
                        lead(moves),
                        moves.counts().score(4))
                : Optional.empty();
    }

    /** The refutation lands beside the better move's square, away from the worse move. */
    private static Optional<Finding> nextDoor(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        Cell target = moves.better().target();
        if (!refutation.lands()
                || Grid.distance(refutation.target(), target) > 1
                || refutation.landsBehind(moves.worse())
                || (moves.worse().lands() && Grid.distance(moves.worse().target(), target) <= 2)) {
            return Optional.empty();
        }
        Sentence lead = Sentence.message("ataxx.contested.area", square(refutation.target()));
        return finding(
                1.8,
                lead,
                lead,
                moves.counts().ofRefutation().or(() -> moves.counts().score(4)));
    }

    static Sentence lead(ComparedMoves moves) {
        Cell target = moves.better().target();
        return Corner.beside(moves.lines().position(), target)
                .map(corner -> corner.equals(target)
                        ? Sentence.message("ataxx.contested.corner", square(target))
                        : Sentence.message("ataxx.contested.byCorner", square(target)))
                .orElse(Sentence.message("ataxx.contested.square", square(target)));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        int atStake = key.ownBefore().exposedAt(key.target());
        return key.turns() > 0 && atStake > 0 && atStake < HOLE && !LastSquare.isChosenForTheRegion(key);
    }
}
