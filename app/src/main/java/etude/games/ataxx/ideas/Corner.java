package etude.games.ataxx.ideas;

import etude.analysis.ScoreText;
import etude.analysis.forecast.ForecastChange;
import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.board.Grid;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A corner is hard to win back. Where no move closes it at once, the forecast shows who will own it. */
final class Corner extends AtaxxIdea {
    /** A decisive rise in the share of games is this large. */
    private static final double DECISIVE_RISE = 0.3;

    /** A refutation that does so much more harm needs no forecast. */
    private static final double PLAIN_HARM = 3;

    /** Below a plain loss of pieces, and above a capture that is only a little larger. */
    private static final double DECIDED = 2.5;

    /** If the other line gets there too in the end: for a corner piece that is turned, and for an empty corner. */
    private static final double TURNED = 1.8;

    private static final double ENTERED = 1.3;

    Corner() {
        super("corner", Messages.get("ataxx.corner"), Messages.get("ataxx.corner.advice"));
    }

    private static Stream<Cell> corners(Position position) {
        AtaxxSetup board = ((AtaxxPosition) position).setup();
        return Stream.of(0, board.files() - 1)
                .flatMap(file -> Stream.of(new Cell(file, 0), new Cell(file, board.ranks() - 1)))
                .filter(corner -> !Ataxx.OBSTACLE.equals(board.pieces().get(corner)));
    }

    /** The board's corner that the square is, or touches, unless that is an obstacle. */
    static Optional<Cell> beside(Position position, Cell square) {
        return corners(position)
                .filter(corner -> Grid.distance(corner, square) <= 1)
                .findFirst();
    }

    static Optional<Cell> among(Position position, List<Cell> squares) {
        return corners(position).filter(squares::contains).findFirst();
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        Stream<Optional<Finding>> fights = moves.isThreat() || moves.isContested() || moves.blow() >= PLAIN_HARM
                ? Stream.empty()
                : corners(moves.lines().position()).map(corner -> new CornerFight(moves, corner).finding());
        if (moves.shareTarget()) {
            return fights;
        }
        Optional<Finding> plain = Stream.concat(
                        Stream.of(secured(moves), left(moves), lost(moves), approached(moves)), fights)
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(Finding::weight));
        return Stream.of(plain.or(() -> contested(moves)), decided(moves), entered(moves));
    }

    /** The better move leaves no empty square beside a corner piece, which its line keeps, and the worse line does not catch up. */
    private static Optional<Finding> secured(ComparedMoves moves) {
        Comparison lines = moves.lines();
        List<Cell> secured = moves.purpose().secured();
        return among(lines.position(), secured)
                .filter(any -> among(lines.position(), moves.worse().madeSafe()).isEmpty())
                .filter(corner -> Stream.of(3, 5)
                        .noneMatch(turn -> AtaxxMove.of(lines.worse(), turn)
                                .ownAfter()
                                .safePieces()
                                .contains(corner)))
                .filter(corner -> Stream.of(2, 4, 6)
                        .noneMatch(turn ->
                                AtaxxMove.of(lines.better(), turn).turned().contains(corner)))
                .flatMap(corner -> finding(
                        moves.isContested()
                                ? 14
                                : 3.5
                                        + 0.6
                                                * (secured.size()
                                                        - moves.worse()
                                                                .madeSafe()
                                                                .size()),
                        moves.isContested()
                                ? ContestedSquare.lead(moves)
                                : Sentence.message("ataxx.corner.neglects", square(corner)),
                        Sentence.message("ataxx.corner.secures", square(corner)),
                        Exchange.of(moves).evidence()));
    }

    /** The worse move jumps out of a corner, or from beside a corner piece that was safe. */
    private static Optional<Finding> left(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        if (!worse.isJump()
                || worse.leavesWith(moves.better())
                || moves.comeback().landsBehind(worse)
                || Objects.equals(moves.answer().move(), worse.move())) {
            return Optional.empty();
        }
        Position position = moves.lines().position();
        AtaxxMove refutation = moves.refutation();
        return beside(position, worse.origin())
                .filter(corner -> refutation.landsBehind(worse)
                        ? refutation.ownAfter().pieces().contains(corner)
                                && moves.own().pieces().contains(corner)
                        : ((worse.origin().equals(corner) && !moves.isTakenAnyway())
                                        || Stream.of(4, 6)
                                                .anyMatch(turn -> AtaxxMove.of(
                                                                moves.lines().worse(), turn)
                                                        .landsBehind(worse)))
                                && moves.own().safePieces().contains(corner)
                                && moves.better().ownAfter().safePieces().contains(corner))
                .flatMap(corner -> finding(
                        moves.ofFault(
                                refutation.landsBehind(worse)
                                        ? moves.ofBlow(5)
                                        : 2 + 0.6 * (moves.better().safety() - worse.safety())),
                        Sentence.message(
                                "ataxx.corner.opens",
                                square(worse.origin()),
                                square(corner),
                                worse.origin().equals(corner) ? 1 : 0),
                        Sentence.message("ataxx.corner.holds", square(corner)),
                        (refutation.landsBehind(worse)
                                        ? Exchange.ofRefutation(moves)
                                        : Exchange.of(moves).withMerit(Sentence.message("ataxx.corner.keepsClosed")))
                                .evidence()));
    }

    /** Only the better move gets within reach of an enemy corner, which its line then turns. */
    private static Optional<Finding> approached(ComparedMoves moves) {
        AtaxxMove next = moves.answer();
        if (moves.isThreat()
                || !next.lands()
                || !moves.better().ownAfter().targets().contains(next.target())
                || moves.worse().ownAfter().targets().contains(next.target())
                || moves.own().targets().contains(next.target())) {
            return Optional.empty();
        }
        return among(moves.lines().position(), next.turned())
                .filter(corner -> moves.isOwnedOnlyAfterBetter(corner)
                        && Stream.of(5, 7)
                                .noneMatch(turns -> holds(
                                        moves.lines().worse(),
                                        turns,
                                        moves.lines().mover(),
                                        corner)))
                .flatMap(corner -> {
                    Sentence lead = moves.better().enemyBefore().safePieces().contains(corner)
                            ? Sentence.message(
                                    "ataxx.corner.canBeOpened", moves.opponent(), square(corner), square(next.target()))
                            : Sentence.message("ataxx.corner.unguarded", moves.opponent(), square(corner));
                    Sentence merit = Sentence.message("ataxx.corner.approaches", square(next.target()));
                    return finding(
                            1.6, lead, lead, Exchange.of(moves).withMerit(merit).evidence());
                });
    }

    /** The refutation secures a corner, and the better move prevents that. */
    private static Optional<Finding> lost(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        return among(moves.lines().position(), refutation.madeSafe())
                .filter(corner ->
                        !AtaxxMove.of(moves.lines().better(), 4).madeSafe().contains(corner))
                .filter(corner -> !moves.reply().madeSafe().contains(corner) && refutation.answerTo(moves.worse()) == 0)
                .flatMap(corner -> finding(
                        moves.isContested() ? 12 : moves.ofBlow(2.2),
                        moves.isContested()
                                ? ContestedSquare.lead(moves)
                                : Sentence.message(
                                        "ataxx.corner.attacked",
                                        moves.opponent(),
                                        square(refutation.target()),
                                        square(corner)),
                        moves.isContested()
                                ? ContestedSquare.lead(moves)
                                : Sentence.message("ataxx.corner.denies", moves.opponent(), square(corner)),
                        Exchange.ofRefutation(moves).evidence()));
    }

    /** Both sides want a square by a corner, which then falls to the mover in far more of the forecast's games. */
    private static Optional<Finding> contested(ComparedMoves moves) {
        Cell target = moves.better().target();
        ComparedLine worse = moves.lines().worse();
        return beside(moves.lines().position(), target)
                .filter(corner -> moves.isContested()
                        && !(worse.hasTurn(LineSearch.TURNS) && moves.ownsInTheEnd(worse, corner))
                        && !holds(
                                moves.lines().better(),
                                Integer.MAX_VALUE,
                                moves.lines().opponent(),
                                corner))
                .flatMap(corner -> gained(moves.lines())
                        .filter(rise -> rise.subject().equals(corner) && rise.size() >= DECISIVE_RISE)
                        .findFirst())
                .map(rise -> new Finding(
                        13,
                        ContestedSquare.lead(moves),
                        Sentence.message("ataxx.corner.secures", square(rise.subject())),
                        forecastEvidence(moves, rise)));
    }

    /** A corner changes hands with a first move or its reply, and the lines end with different owners. */
    private static Optional<Finding> decided(ComparedMoves moves) {
        Position position = moves.lines().position();
        Optional<Cell> lost = among(position, moves.refutation().turned())
                .filter(corner -> !moves.reply().turned().contains(corner));
        Optional<Cell> won = among(position, moves.better().turned())
                .filter(corner -> !moves.worse().turned().contains(corner) && !moves.worseTakesACorner());
        if (moves.isThreat() || moves.givesUpACorner()) {
            return Optional.empty();
        }
        return lost.filter(corner ->
                        moves.better().ownAfter().pieces().contains(corner) && moves.betterWeakensRefutation())
                .filter(moves::isOwnedOnlyAfterBetter)
                .flatMap(corner -> {
                    Sentence lead = Sentence.message("ataxx.corner.atStake", square(corner));
                    Exchange exchange = Exchange.blaming(moves, 2, Sentence.message("ataxx.corner.wins"));
                    return finding(
                            DECIDED,
                            lead,
                            lead,
                            exchange.followedBy(Sentence.message("ataxx.corner.kept", moves.mover(), square(corner)))
                                    .evidence());
                })
                .or(() -> won.filter(corner -> moves.isOwnedOnlyAfterBetter(corner)
                                && !moves.comeback().turned().contains(corner))
                        .flatMap(corner -> {
                            Sentence lead =
                                    Sentence.message("ataxx.corner.unguarded", moves.opponent(), square(corner));
                            return finding(
                                    DECIDED, lead, lead, Exchange.of(moves).evidence());
                        }));
    }

    /** A first move or its reply gets into a corner and stays there, which that side does not soon do in the other line. */
    private static Optional<Finding> entered(ComparedMoves moves) {
        Comparison lines = moves.lines();
        if (moves.isThreat() || moves.isContested()) {
            return Optional.empty();
        }
        return among(lines.position(), moves.better().won())
                .filter(corner -> !moves.givesUpACorner()
                        && !moves.worseTakesACorner()
                        && (moves.better().landsOn(corner)
                                ? !moves.isTakenLater()
                                : moves.better()
                                        .replies()
                                        .noneMatch(reply -> reply.turned().contains(corner)))
                        && holds(lines.better(), 4, lines.mover(), corner)
                        && !holds(lines.better(), LineSearch.TURNS, lines.opponent(), corner)
                        && !holds(lines.worse(), 3, lines.mover(), corner))
                .flatMap(corner -> {
                    boolean isTurned = !moves.better().landsOn(corner);
                    Sentence lead = isTurned
                            ? Sentence.message("ataxx.corner.unguarded", moves.opponent(), square(corner))
                            : Sentence.message("ataxx.corner.toBeHad", square(corner), moves.mover());
                    Exchange exchange = Exchange.of(moves);
                    return finding(
                            isTurned ? TURNED : ENTERED,
                            lead,
                            lead,
                            ofCorner(
                                    moves,
                                    isTurned || moves.purpose().secures().isPresent()
                                            ? exchange
                                            : exchange.withMerit(Sentence.message("ataxx.corner.wins")),
                                    corner,
                                    1));
                })
                .or(() -> among(lines.position(), moves.refutation().won())
                        .filter(corner -> holds(lines.worse(), LineSearch.TURNS, lines.opponent(), corner)
                                && moves.sameRefutation()
                                        .filter(same -> same.won().contains(corner))
                                        .isEmpty()
                                && !(moves.better().isJump()
                                        && moves.better().origin().equals(corner))
                                && Stream.of(2, 4, 6, 8)
                                        .noneMatch(turns -> holds(lines.better(), turns, lines.opponent(), corner)))
                        .flatMap(corner -> {
                            Sentence lead = Sentence.message("ataxx.corner.atStake", square(corner));
                            Exchange exchange = Exchange.blaming(moves, 2, Sentence.message("ataxx.corner.wins"));
                            return finding(TURNED, lead, lead, ofCorner(moves, exchange, corner, 2));
                        }));
    }

    private static boolean holds(ComparedLine line, int turns, Side side, Cell square) {
        return new SideStatistics(line.after(turns), side).pieces().contains(square);
    }

    /** The count is of the side that has moved last. */
    private static Optional<Evidence> ofCorner(ComparedMoves moves, Exchange exchange, Cell corner, int turns) {
        Side side = turns == 1 ? moves.lines().mover() : moves.lines().opponent();
        return moves.counts().of(SideStatistics.holding(corner), side, turns, exchange::told);
    }

    /** A proof says more than any forecast. */
    private static Stream<ForecastChange.Rise<Cell>> gained(Comparison lines) {
        return lines.worse().verdict().isProven() || lines.better().verdict().isProven()
                ? Stream.empty()
                : lines.forecast(1).stream().flatMap(change -> change.cellsGained(lines.mover()).stream());
    }

    static boolean isOnEdge(Position position, Cell square) {
        AtaxxSetup board = ((AtaxxPosition) position).setup();
        return square.column() % (board.files() - 1) == 0 || square.row() % (board.ranks() - 1) == 0;
    }

    private static Evidence forecastEvidence(ComparedMoves moves, ForecastChange.Rise<Cell> rise) {
        Comparison lines = moves.lines();
        Exchange exchange = Exchange.of(moves);
        Function<ComparedLine, Sentence> telling = line -> exchange.told(line)
                .then(Sentence.message(
                        "ataxx.corner.forecast",
                        moves.mover(),
                        square(rise.subject()),
                        ScoreText.points(line.equals(lines.worse()) ? rise.from() : rise.to())));
        return lines.forecastEvidence(
                "owns",
                lines.mover(),
                1,
                forecast -> forecast.share(rise.subject(), lines.mover()),
                telling.apply(lines.worse()),
                telling.apply(lines.better()));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        List<Cell> safeBefore = key.ownBefore().safePieces();
        return beside(solution.start(), key.target())
                .filter(corner -> key.ownAfter().pieces().contains(corner) && !safeBefore.contains(corner))
                .isPresent();
    }
}
