package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.ataxx.board.Grid;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turning the enemy pieces that can reach a square keeps it for later. */
final class SealingOff extends AtaxxIdea {
    /** So many empty squares are a part of the board worth keeping. */
    private static final int REGION = 4;

    /** With more empty squares than this, the board is open. */
    private static final int OPEN_BOARD = 22;

    /** To keep the opponent from its best square counts, even where it turns as many elsewhere. */
    private static final double LEAST = 1.3;

    SealingOff() {
        super("sealing-off", Messages.get("ataxx.sealingOff"), Messages.get("ataxx.sealingOff.advice"), "forced-pass");
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.shareTarget()
                ? Stream.empty()
                : Stream.of(
                        shutOut(moves), entered(moves), footholdTaken(moves), footholdLost(moves), jumperTaken(moves));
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

    /** The refutation lands on a square that was worth having already, or leads to others, and that the better move seals off. */
    private static Optional<Finding> entered(ComparedMoves moves) {
        AtaxxMove entry = moves.refutation();
        if (moves.purpose().cutsOff(entry).isEmpty()
                || moves.reply().newlyReached().contains(entry.target())
                || ((moves.own().exposedAt(entry.target()) < 2 || moves.reply().turns() > entry.turns())
                        && entry.newlyReached().size() < REGION - 1)) {
            return Optional.empty();
        }
        Phrase square = square(entry.target());
        Sentence attackers = squares(moves.own().attackersOf(entry.target()));
        Sentence lead = Sentence.message("ataxx.sealingOff.reaches", moves.opponent(), square, attackers);
        return finding(
                Math.max(LEAST, moves.ofBlow(0.8 * moves.own().exposedAt(entry.target()))),
                lead,
                Sentence.message("ataxx.sealingOff.seals", moves.opponent(), square, attackers),
                Exchange.ofRefutation(moves).evidence());
    }

    /** The better move turns the piece that makes the refutation. */
    private static Optional<Finding> jumperTaken(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        return moves.purpose()
                .turnsTheJumper(refutation)
                .filter(any -> refutation.turns() >= 2
                        && moves.purpose().withdraws(refutation).isEmpty())
                .flatMap(merit -> {
                    Sentence lead = Sentence.message(
                            "ataxx.sealingOff.jumper",
                            moves.opponent(),
                            square(refutation.origin()),
                            square(refutation.target()));
                    return finding(
                            LEAST,
                            lead,
                            lead,
                            Exchange.ofRefutation(moves).withMerit(merit).evidence());
                });
    }

    /** The better move turns all the enemy pieces that reach some part of the board, and they do not come back. */
    private static Optional<Finding> footholdTaken(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        List<Cell> cutOff = AtaxxMove.without(
                AtaxxMove.without(better.cutOff(), moves.reply().newlyReached()),
                AtaxxMove.of(moves.lines().better(), 4).newlyReached());
        int more = cutOff.size() - moves.worse().cutOff().size();
        if (more < REGION
                || moves.isThreat()
                || !Collections.disjoint(moves.reply().turned(), holding(better, better.cutOff()))) {
            return Optional.empty();
        }
        Sentence lead = Sentence.message(
                "ataxx.sealingOff.foothold",
                moves.opponent(),
                squares(holding(better, better.cutOff())),
                number(better.cutOff()));
        Sentence merit = Sentence.message("ataxx.purpose.cutsOffMany", moves.opponent(), number(better.cutOff()));
        return finding(
                weight(moves, more),
                lead,
                lead,
                Exchange.of(moves).withMerit(merit).evidence());
    }

    /** The refutation does that to the mover. */
    private static Optional<Finding> footholdLost(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        List<Cell> cutOff =
                AtaxxMove.without(refutation.cutOff(), moves.comeback().newlyReached());
        List<Cell> holding = holding(refutation, cutOff);
        int more = cutOff.size() - moves.reply().cutOff().size();
        boolean getsBack =
                refutation.cutOff().stream().anyMatch(AtaxxMove.of(moves.lines().worse(), 5)::landsOn);
        if (more < REGION
                || getsBack
                || !moves.own().pieces().containsAll(holding)
                || !moves.betterWeakensRefutation()) {
            return Optional.empty();
        }
        Sentence lead = Sentence.message(
                "ataxx.sealingOff.foothold",
                moves.mover(),
                squares(holding(refutation, refutation.cutOff())),
                number(refutation.cutOff()));
        Exchange exchange = Exchange.ofRefutation(moves);
        Sentence loss = Sentence.message("ataxx.sealingOff.lost", moves.mover(), number(refutation.cutOff()));
        return finding(
                weight(moves, more),
                lead,
                lead,
                moves.counts()
                        .of(
                                SideStatistics.TARGETS,
                                moves.lines().mover(),
                                2,
                                line -> exchange.told(line)
                                        .then(line.equals(moves.lines().worse()) ? loss : Sentence.NONE)));
    }

    /** On an open board any capture cuts off many squares, and they are soon reached again. */
    private static double weight(ComparedMoves moves, int squares) {
        return moves.own().emptySquares().size() > OPEN_BOARD ? 1 : Math.min(REGION, 0.6 * squares);
    }

    /** Those of the pieces that a move turns which could reach some of the squares. */
    private static List<Cell> holding(AtaxxMove move, List<Cell> squares) {
        return move.turned().stream()
                .filter(piece -> squares.stream().anyMatch(square -> Grid.distance(piece, square) <= 2))
                .toList();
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
