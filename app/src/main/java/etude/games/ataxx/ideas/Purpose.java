package etude.games.ataxx.ideas;

import static etude.games.ataxx.ideas.AtaxxIdea.number;
import static etude.games.ataxx.ideas.AtaxxIdea.square;

import etude.game.Cell;
import etude.game.Position;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the better move does besides turning pieces, in clauses whose subject is that move. */
record Purpose(ComparedMoves moves) {
    /** A next move that turns so many is worth preparing. */
    private static final int WORTHWHILE = 3;

    /** The given one, and the pieces that it makes safe. Where that says little, what it threatens or denies. */
    List<Sentence> merits(Optional<Sentence> first) {
        List<Sentence> merits = Stream.of(takesACorner(first), first, secures().or(this::clearsAGroup))
                .flatMap(Optional::stream)
                .toList();
        boolean saysLittle = merits.isEmpty()
                || (merits.size() == 1
                        && moves.isContested()
                        && moves.better().turns() <= moves.worse().turns());
        return saysLittle
                ? Stream.concat(
                                merits.stream(),
                                prepares().or(this::confines).or(this::returns).or(this::lesserMerit).stream())
                        .toList()
                : merits;
    }

    /** What sets a capture apart, where only its size would be told. */
    private Optional<Sentence> lesserMerit() {
        AtaxxMove better = moves.better();
        AtaxxMove refutation = moves.refutation();
        List<Cell> edge = better.turnedOnTheEdge();
        return Optional.of(refutation)
                .filter(blow -> blow.turns() > 0 && !moves.reply().landsWith(blow) && !moves.isOnlyPutOff())
                .flatMap(blow -> withdraws(blow).or(() -> turnsTheJumper(blow)))
                .or(this::closesAGap)
                .or(() -> Optional.of(Sentence.message("ataxx.move.takesEdge", AtaxxIdea.squares(edge)))
                        .filter(any -> edge.size()
                                        > moves.worse().turnedOnTheEdge().size()
                                && Collections.disjoint(edge, moves.reply().turned())));
    }

    /** No enemy piece is left beside those that it wins, so that they can be hit back only by a jump or from afar. */
    private Optional<Sentence> clearsAGroup() {
        AtaxxMove better = moves.better();
        return better.turns() >= 2 && better.clearsAGroup() && !moves.worse().clearsAGroup()
                ? Optional.of(Sentence.message("ataxx.purpose.clears", moves.opponent()))
                : Optional.empty();
    }

    /** It lands among its own pieces, on a square that the opponent could have taken. */
    Optional<Sentence> closesAGap() {
        int atStake = moves.own().exposedAt(moves.better().target());
        return !moves.isContested()
                        && atStake >= WORTHWHILE
                        && (!moves.worse().lands()
                                || atStake > moves.own().exposedAt(moves.worse().target()) + 1)
                ? Optional.of(Sentence.message("ataxx.purpose.closesGap", moves.mover()))
                : Optional.empty();
    }

    /** A corner that only this move turns, and that its line keeps. */
    private Optional<Sentence> takesACorner(Optional<Sentence> told) {
        return Corner.among(
                        moves.better().start(),
                        AtaxxMove.without(moves.better().turned(), moves.worse().turned()))
                .filter(corner -> Stream.of(2, 4)
                                .noneMatch(turn -> AtaxxMove.of(moves.lines().better(), turn)
                                        .turned()
                                        .contains(corner))
                        && secures().isEmpty())
                .filter(corner -> !told.equals(Optional.of(Sentence.message("ataxx.corner.wins"))))
                .map(corner -> Sentence.message("ataxx.move.takesCorner", square(corner)));
    }

    static Sentence addsAPiece() {
        return Sentence.message("ataxx.purpose.addsAPiece");
    }

    /** What it does about a move that the opponent has in the worse line. */
    Optional<Sentence> against(AtaxxMove blow) {
        if (!blow.lands()) {
            return Optional.empty();
        }
        Cell cell = blow.target();
        if (moves.better().landsOn(cell)) {
            return Optional.of(Sentence.message("ataxx.purpose.first"));
        }
        if (!moves.better().ownAfter().emptySquares().contains(cell)) {
            return blow.landsBehind(moves.worse()) ? Optional.of(keepsFilled(cell)) : Optional.empty();
        }
        return cutsOff(blow)
                .or(() -> pairs(blow))
                .or(() -> withdraws(blow))
                .or(() -> guards(blow))
                .or(() -> keepsUnsafe(blow))
                .or(() -> turnsTheJumper(blow));
    }

    /** No other piece could clone there or win as much there, and none goes there in the better line. */
    Optional<Sentence> turnsTheJumper(AtaxxMove blow) {
        return blow.isJump()
                        && blow.equals(moves.refutation())
                        && moves.better().turned().contains(blow.origin())
                        && !moves.reply().landsWith(blow)
                        && !moves.betterLineHas(blow)
                        && moves.sameRefutation()
                                .filter(same -> same.isClone() || same.turns() >= blow.turns())
                                .isEmpty()
                ? Optional.of(
                        Sentence.message("ataxx.purpose.turnsJumper", square(blow.origin()), square(blow.target())))
                : Optional.empty();
    }

    /** A jump opens a square of its own, which must not go untold if it matters. */
    Sentence keepsFilled(Cell cell) {
        AtaxxMove better = moves.better();
        return moves.reply().landsBehind(better) || better.opens() >= AtaxxIdea.HOLE
                ? Sentence.message(
                        "ataxx.purpose.opensInstead",
                        square(better.origin()),
                        square(cell),
                        moves.opponent(),
                        better.enemyAfter().clones().contains(better.origin())
                                        || !moves.worse().enemyAfter().clones().contains(cell)
                                ? 0
                                : 1)
                : Sentence.message("ataxx.purpose.keepsFilled", square(cell));
    }

    Optional<Sentence> cutsOff(AtaxxMove blow) {
        return blow.lands() && moves.better().cutOff().contains(blow.target())
                ? Optional.of(Sentence.message("ataxx.purpose.cutsOff", moves.opponent(), square(blow.target())))
                : Optional.empty();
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
                .filter(cell -> !moves.reply().landsOn(cell)
                        && entries.stream().allMatch(entry -> entry.hitFrom().contains(cell)))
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
                ? Optional.of(
                        Sentence.message("ataxx.purpose.withdraws", square(blow.target()), number(left), left.size()))
                : Optional.empty();
    }

    /** The square is still within reach, but only by a jump, or any move there can be hit back far harder. */
    Optional<Sentence> guards(AtaxxMove blow) {
        List<AtaxxMove> entries =
                moves.reply().choices().filter(blow::landsWith).toList();
        int least = entries.stream().mapToInt(AtaxxMove::openTo).min().orElse(0);
        Phrase square = square(blow.target());
        boolean stillTempts = moves.better().ownAfter().exposedAt(blow.target()) >= Math.max(1, blow.turns() - 1);
        int anyway = blow.mostTurnedInReply();
        if (stillTempts && least > anyway && least >= Math.max(blow.openTo() + 2, blow.turns() - 1)) {
            return Optional.of(Sentence.message("ataxx.purpose.guards", square, Sentence.number(least)));
        }
        boolean couldClone = moves.better().enemyBefore().clones().contains(blow.target());
        return blow.isClone()
                        && couldClone
                        && !entries.isEmpty()
                        && entries.stream().allMatch(AtaxxMove::isJump)
                ? Optional.of(Sentence.message("ataxx.purpose.noClone", moves.opponent(), square))
                : Optional.empty();
    }

    /** The square that it leaves touches pieces that the blow would otherwise make safe. */
    Optional<Sentence> keepsUnsafe(AtaxxMove blow) {
        AtaxxMove better = moves.better();
        if (!better.isJump() || better.leavesWith(moves.worse()) || !blow.equals(moves.refutation())) {
            return Optional.empty();
        }
        return moves.sameRefutation()
                .map(same -> blow.madeSafe().stream()
                        .filter(same.ownAfter().piecesBeside(better.origin())::contains)
                        .toList())
                .filter(unsafe -> unsafe.size() >= 2)
                .map(unsafe -> Sentence.message(
                        "ataxx.purpose.keepsUnsafe",
                        square(better.origin()),
                        AtaxxWords.pieces(unsafe),
                        square(blow.target())));
    }

    /** Where both moves go to one square, the better line's next move is to the one that the jump left. */
    private Optional<Sentence> returns() {
        return moves.shareTarget() && moves.turnedOnReturn() >= 2 ? Optional.of(leavesASquare()) : Optional.empty();
    }

    /** For a line that {@linkplain ComparedMoves#turnedOnReturn returns} to the square that the better move leaves. */
    Sentence leavesASquare() {
        AtaxxMove answer = moves.answer();
        return Sentence.message("ataxx.purpose.returns", square(answer.target()), number(answer.turned()));
    }

    private Optional<Sentence> confines() {
        List<Cell> cutOff = moves.better().cutOff();
        return moves.isContested() && cutOff.size() >= moves.worse().cutOff().size() + WORTHWHILE
                ? Optional.of(Sentence.message("ataxx.purpose.cutsOffMany", moves.opponent(), number(cutOff)))
                : Optional.empty();
    }

    /** The pieces that it makes safe and the worse move does not. */
    List<Cell> secured() {
        return AtaxxMove.without(
                moves.better().madeSafe(), moves.worse().ownAfter().safePieces());
    }

    Optional<Sentence> secures() {
        List<Cell> secured = secured();
        Position position = moves.lines().position();
        int anyway = moves.worse().madeSafe().size() - (moves.shareTarget() ? 0 : 1);
        return secured.size() > Math.max(1, anyway)
                        || Corner.among(position, secured).isPresent()
                ? Optional.of(AtaxxWords.secures(moves.better().madeSafe(), position))
                : Optional.empty();
    }

    /**
     * A square worth having that only this move lets the mover reach, or clone to. The line must bear that out: the mover goes there
     * next, or the reply sees to it.
     */
    Optional<Cell> threatened() {
        AtaxxMove better = moves.better();
        SideStatistics enemy = better.enemyAfter();
        SideStatistics anyway = moves.worse().ownAfter();
        return Stream.of(moves.answer(), moves.reply())
                .filter(AtaxxMove::lands)
                .map(AtaxxMove::target)
                .filter(square -> moves.own().emptySquares().contains(square) && enemy.exposedAt(square) >= WORTHWHILE)
                .filter(square ->
                        !moves.comeback().landsOn(square) && !moves.worse().landsOn(square))
                .filter(square -> better.ownAfter().clones().contains(square)
                        ? !moves.own().clones().contains(square)
                                && !anyway.clones().contains(square)
                        : !moves.own().targets().contains(square)
                                && !anyway.targets().contains(square))
                .findFirst();
    }

    Optional<Sentence> prepares() {
        return threatened()
                .map(square -> Sentence.message(
                        "ataxx.purpose.threatens",
                        square(square),
                        moves.better().ownAfter().clones().contains(square) ? 0 : 1,
                        number(moves.better().enemyAfter().piecesBeside(square))));
    }

    /** A clause of its own: the worse move's square is not lost, since the better line goes there next. */
    Optional<Sentence> postpones() {
        return moves.answer().landsWith(moves.worse()) && !moves.shareTarget()
                ? Optional.of(Sentence.message(
                        "ataxx.purpose.postpones", square(moves.worse().target()), moves.mover()))
                : Optional.empty();
    }
}
