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
        List<Cell> broken = AtaxxMove.without(
                        moves.own().safePieces(), moves.worse().ownAfter().safePieces())
                .stream()
                .filter(cell -> !cell.equals(moves.worse().origin()))
                .toList();
        List<Cell> built = moves.better().madeSafe();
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
                moves.exchange().evidence(moves.purpose().closes().orElse(Sentence.NONE)));
    }

    private static Optional<Finding> ofOpponent(ComparedMoves moves) {
        Comparison lines = moves.lines();
        AtaxxMove refutation = moves.refutation();
        double lasting = moves.lastingSafety(lines.opponent(), 2);
        List<Cell> built = refutation.madeSafe();
        if (built.size() < PIECES || lasting < 2 || moves.shareTarget() || refutation.landsBehind(moves.worse())) {
            return Optional.empty();
        }
        boolean isThereAnyway = moves.reply()
                .choices()
                .anyMatch(
                        other -> other.landsWith(refutation) && other.madeSafe().size() >= built.size() - 1);
        if (isThereAnyway || moves.reply().madeSafe().size() >= built.size() - 1) {
            return Optional.empty();
        }
        Phrase square = square(refutation.target());
        return finding(
                Math.min(MOST_WEIGHT, 1 + lasting / 2),
                Sentence.message("ataxx.wall.allows", moves.opponent(), square, number(built)),
                Sentence.message("ataxx.wall.prevents", moves.opponent(), square),
                moves.purpose().against(refutation).flatMap(moves.exchange()::evidence));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.madeSafe().size() >= PIECES
                && (!key.fillsARegion() || key.madeSafe().size() >= 2 * PIECES);
    }
}
