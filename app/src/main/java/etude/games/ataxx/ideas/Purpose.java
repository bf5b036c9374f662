package etude.games.ataxx.ideas;

import static etude.games.ataxx.ideas.AtaxxIdea.number;
import static etude.games.ataxx.ideas.AtaxxIdea.square;
import static etude.games.ataxx.ideas.AtaxxIdea.squares;

import etude.game.Cell;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;

/** What the better move does besides turning pieces, in a sentence that follows the move. */
record Purpose(ComparedMoves moves) {
    /** What it does about a move that the opponent has in the worse line. */
    Optional<Sentence> against(AtaxxMove blow) {
        if (!blow.lands()) {
            return Optional.empty();
        }
        AtaxxMove better = moves.better();
        Cell cell = blow.target();
        SideStatistics after = better.ownAfter();
        if (better.landsOn(cell)) {
            return Optional.of(
                    Sentence.message("ataxx.purpose.first", square(cell)).then(closes().orElse(Sentence.NONE)));
        }
        if (!after.emptySquares().contains(cell)) {
            return blow.landsBehind(moves.worse())
                    ? Optional.of(Sentence.message("ataxx.purpose.keepsFilled", square(cell)))
                    : Optional.empty();
        }
        List<Cell> attackers = moves.own().attackersOf(cell);
        if (after.attackersOf(cell).isEmpty() && !attackers.isEmpty()) {
            return Optional.of(
                    Sentence.message("ataxx.purpose.cutsOff", squares(attackers), moves.opponent(), square(cell)));
        }
        return pairs(blow).or(() -> withdraws(blow)).or(() -> turnsTheJumper(blow));
    }

    /** The blow's square, alone in the worse line, has a neighbour from which any move there could be hit back. */
    Optional<Sentence> pairs(AtaxxMove blow) {
        if (!blow.fillsARegion()) {
            return Optional.empty();
        }
        List<AtaxxMove> entries =
                moves.reply().choices().filter(blow::landsWith).toList();
        return entries.stream()
                .limit(1)
                .flatMap(entry -> entry.hitFrom().stream())
                .filter(cell ->
                        entries.stream().allMatch(entry -> entry.hitFrom().contains(cell)))
                .findFirst()
                .map(cell -> Sentence.message("ataxx.purpose.pairs", square(blow.target()), square(cell)));
    }

    /** It jumps with a piece that the blow would turn, and puts no other in its way. */
    Optional<Sentence> withdraws(AtaxxMove blow) {
        AtaxxMove better = moves.better();
        if (!better.isJump()
                || !blow.turned().contains(better.origin())
                || !better.ownAfter().emptySquares().contains(blow.target())) {
            return Optional.empty();
        }
        List<Cell> left = better.ownAfter().piecesBeside(blow.target());
        return left.size() < blow.turns()
                ? Optional.of(Sentence.message(
                        "ataxx.purpose.withdraws",
                        square(better.origin()),
                        square(blow.target()),
                        number(left),
                        left.size()))
                : Optional.empty();
    }

    /** The square is worth as much as ever, but the piece that would best go there is turned. */
    private Optional<Sentence> turnsTheJumper(AtaxxMove blow) {
        return blow.isJump()
                        && moves.better().turned().contains(blow.origin())
                        && moves.better().ownAfter().exposedAt(blow.target()) >= blow.turns()
                        && !moves.reply().landsWith(blow)
                ? Optional.of(
                        Sentence.message("ataxx.purpose.turnsJumper", square(blow.origin()), square(blow.target())))
                : Optional.empty();
    }

    /** The pieces that it makes safe and the worse move does not. */
    Optional<Sentence> closes() {
        List<Cell> safeAnyway = moves.refutation().enemyBefore().safePieces();
        List<Cell> built = moves.better().madeSafe().stream()
                .filter(cell -> !safeAnyway.contains(cell))
                .toList();
        return built.size() >= 2
                ? Optional.of(Sentence.message("ataxx.purpose.closes", squares(built)))
                : Optional.empty();
    }

    /** The worse move's square is not lost, since the better line goes there next. */
    Optional<Sentence> postpones() {
        return moves.answer().landsWith(moves.worse()) && !moves.shareTarget()
                ? Optional.of(Sentence.message(
                        "ataxx.purpose.postpones", square(moves.worse().target()), moves.mover()))
                : Optional.empty();
    }
}
