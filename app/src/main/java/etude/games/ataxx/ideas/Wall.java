package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A piece that no empty square touches cannot be turned. */
final class Wall extends AtaxxIdea {
    /** So many pieces, made safe or exposed by one move, are worth telling. */
    private static final int PIECES = 3;

    /** Many good moves make pieces safe on the way, so a sharper reason comes first. */
    private static final double MOST_WEIGHT = 6;

    /** For a gap that the opponent does not enter. */
    private static final double UNUSED = 1.2;

    private static final double LOCKED = 1.7;

    Wall() {
        super("wall", Messages.get("ataxx.wall"), Messages.get("ataxx.wall.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return Stream.of(ofMover(moves), ofOpponent(moves));
    }

    private static Optional<Finding> ofMover(ComparedMoves moves) {
        Comparison lines = moves.lines();
        int safer = lines.gain(SideStatistics.SAFE, lines.mover(), 1);
        int built = moves.purpose().secured().size();
        List<Cell> broken =
                AtaxxMove.without(moves.worse().madeUnsafe(), moves.better().madeUnsafe());
        if (moves.isThreat()
                || ((moves.comeback().landsWith(moves.better())
                                || (moves.isTakenLater() && moves.better().fillsARegion()))
                        && built >= broken.size())
                || safer < 2
                || Math.max(broken.size(), built) < 2) {
            return Optional.empty();
        }
        Exchange exchange = Exchange.of(moves);
        boolean isUnused = broken.size() > built && !moves.isGapEntered();
        return finding(
                Math.min(
                        isUnused ? UNUSED : MOST_WEIGHT,
                        0.6 + 0.4 * (safer + Math.max(0, moves.lastingSafety(lines.mover(), 1)))),
                broken.size() > built
                        ? Sentence.message(
                                "ataxx.wall.breaks", square(moves.worse().origin()))
                        : Sentence.message("ataxx.wall.leavesOpen", moves.mover()),
                built >= 2 ? Sentence.message("ataxx.wall.builds") : Sentence.message("ataxx.wall.keeps"),
                (exchange.merits().isEmpty() && broken.size() > built
                                ? exchange.withMerit(moves.purpose()
                                        .keepsFilled(moves.worse().origin()))
                                : exchange)
                        .evidence());
    }

    private static Optional<Finding> ofOpponent(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (refutation.madeSafe().size() < moves.reply().madeSafe().size() + 2
                || moves.lines().netGain(SideStatistics.SAFE, 2) < 2
                || moves.shareTarget()
                || moves.isContested()
                || (!moves.refutationLocksMore()
                        && moves.purpose().against(refutation).isEmpty())
                || refutation.landsBehind(moves.worse())) {
            return Optional.empty();
        }
        Phrase square = square(refutation.target());
        return finding(
                Math.max(moves.refutationLocksMore() ? LOCKED : 0, moves.ofBlow(0.5)),
                Sentence.message("ataxx.wall.allows", moves.opponent(), square),
                Sentence.message("ataxx.wall.prevents", moves.opponent(), square),
                (moves.blow() > 0 ? Exchange.ofRefutation(moves) : Exchange.ofSafeRefutation(moves)).evidence());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.madeSafe().size() >= PIECES
                && (!key.fillsARegion() || key.madeSafe().size() >= 2 * PIECES);
    }
}
