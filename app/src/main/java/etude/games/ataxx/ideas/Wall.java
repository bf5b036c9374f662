package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.ataxx.board.Grid;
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

    Wall() {
        super("wall", Messages.get("ataxx.wall"), Messages.get("ataxx.wall.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return Stream.of(ofMover(moves), ofOpponent(moves));
    }

    private static Optional<Finding> ofMover(ComparedMoves moves) {
        Comparison lines = moves.lines();
        double lasting = moves.lastingSafety(lines.mover(), 1);
        if (moves.isThreat() || lasting < 2) {
            return Optional.empty();
        }
        List<Cell> broken = without(
                        moves.own().safePieces(), moves.worse().ownAfter().safePieces())
                .stream()
                .filter(cell -> !cell.equals(moves.worse().origin()))
                .toList();
        List<Cell> built = builtBy(moves.better());
        if (Math.max(broken.size(), built.size()) < PIECES) {
            return Optional.empty();
        }
        return finding(
                Math.min(MOST_WEIGHT, 1 + lasting),
                broken.size() >= PIECES
                        ? Sentence.message(
                                "ataxx.wall.breaks",
                                number(broken),
                                square(moves.worse().origin()))
                        : Sentence.message("ataxx.wall.leavesOpen", moves.mover()),
                built.size() >= PIECES
                        ? Sentence.message("ataxx.wall.builds", number(built))
                        : Sentence.message("ataxx.wall.keeps"),
                moves.counts().safe(lines.mover(), 1));
    }

    private static Optional<Finding> ofOpponent(ComparedMoves moves) {
        Comparison lines = moves.lines();
        AtaxxMove refutation = moves.refutation();
        double lasting = moves.lastingSafety(lines.opponent(), 2);
        if (builtBy(refutation).size() < PIECES
                || lasting < 2
                || moves.reply().landsWith(refutation)
                || moves.shareTarget()) {
            return Optional.empty();
        }
        // A better move close by that leaves the square as good as it was has some other point.
        if (Grid.distance(moves.better().target(), refutation.target()) <= 2 && !moves.betterWeakensRefutation()) {
            return Optional.empty();
        }
        Phrase square = square(refutation.target());
        return finding(
                Math.min(MOST_WEIGHT, 1 + lasting / 2),
                Sentence.message("ataxx.wall.allows", moves.opponent(), square),
                Sentence.message("ataxx.wall.prevents", moves.opponent(), square),
                moves.counts().safe(lines.opponent(), 2));
    }

    private static List<Cell> builtBy(AtaxxMove move) {
        return without(move.ownAfter().safePieces(), move.ownBefore().safePieces());
    }

    private static List<Cell> without(List<Cell> cells, List<Cell> others) {
        return cells.stream().filter(cell -> !others.contains(cell)).toList();
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return builtBy(key).size() >= PIECES
                && (!key.fillsARegion() || builtBy(key).size() >= 2 * PIECES);
    }
}
