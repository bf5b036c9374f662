package etude.games.ataxx.ideas;

import etude.analysis.ScoreText;
import etude.analysis.forecast.ForecastChange;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.board.Grid;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A corner, or a stretch of the edge, is hard to win back. No count shows that, but the forecast does. */
final class Corner extends AtaxxIdea {
    /** A decisive rise in the share of games is this large, and this near to the largest on the board. */
    private static final double DECISIVE_RISE = 0.3;

    private static final double SHARE_OF_LARGEST = 0.75;

    /** A lesser rise is told only if nothing else is. */
    private static final double SLIGHT_WEIGHT = 1.5;

    /** A refutation that turns so many more than the other reply needs no forecast. */
    private static final int PLAIN_BLOW = 3;

    Corner() {
        super("corner", Messages.get("ataxx.corner"), Messages.get("ataxx.corner.advice"));
    }

    /** The board's corner that the square is, or touches, unless that is an obstacle. */
    static Optional<Cell> beside(Position position, Cell square) {
        AtaxxSetup board = ((AtaxxPosition) position).setup();
        return Stream.of(0, board.files() - 1)
                .flatMap(file -> Stream.of(new Cell(file, 0), new Cell(file, board.ranks() - 1)))
                .filter(corner -> Grid.distance(corner, square) <= 1
                        && !Ataxx.OBSTACLE.equals(board.pieces().get(corner)))
                .findFirst();
    }

    private static boolean isOnEdge(Position position, Cell square) {
        AtaxxSetup board = ((AtaxxPosition) position).setup();
        return square.column() == 0
                || square.row() == 0
                || square.column() == board.files() - 1
                || square.row() == board.ranks() - 1;
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        Comparison lines = moves.lines();
        if (moves.shareTarget()
                || lines.worse().verdict().isProven()
                || lines.better().verdict().isProven()
                || moves.refutation().turns() >= moves.reply().turns() + PLAIN_BLOW) {
            return Stream.empty();
        }
        return moves.isThreat() && !moves.isContested()
                ? Stream.of(lost(moves))
                : Stream.of(corner(moves), edge(moves), lost(moves));
    }

    /** The better move lands by a corner. */
    private static Optional<Finding> corner(ComparedMoves moves) {
        Cell target = moves.better().target();
        return beside(moves.lines().position(), target)
                .flatMap(corner -> of(
                        moves,
                        List.of(corner),
                        moves.isContested() ? 20 : 10 * agreement(moves, target),
                        moves.isContested()
                                ? ContestedSquare.lead(moves)
                                : Sentence.message("ataxx.corner.neglects", square(corner)),
                        Sentence.message("ataxx.corner.secures", square(target))));
    }

    /** The better move lands on the edge, or turns pieces there. */
    private static Optional<Finding> edge(ComparedMoves moves) {
        Position position = moves.lines().position();
        Cell target = moves.better().target();
        List<Cell> stretch = Stream.concat(Stream.of(target), moves.better().turned().stream())
                .filter(cell -> isOnEdge(position, cell))
                .toList();
        if (!isOnEdge(position, target) && stretch.size() < 2) {
            return Optional.empty();
        }
        return of(
                moves,
                stretch,
                5 * agreement(moves, target),
                moves.isContested()
                        ? Sentence.message("ataxx.corner.contestedEdge", square(target))
                        : Sentence.message("ataxx.corner.neglectsEdge", moves.mover(), squares(stretch)),
                Sentence.message("ataxx.corner.securesEdge", square(target)));
    }

    /** From a half to 1. If the other good moves go elsewhere, the place is hardly what makes a move good. */
    private static double agreement(ComparedMoves moves, Cell target) {
        return moves.lines().otherGood().stream()
                .map(line -> AtaxxMove.of(line, 1))
                .mapToDouble(move -> move.lands() && Grid.distance(move.target(), target) <= 1 ? 1 : 0.5)
                .average()
                .orElse(1);
    }

    /** The refutation lands by a corner, and the reply to the better move does not. */
    private static Optional<Finding> lost(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (!refutation.lands() || moves.isContested() || moves.reply().landsWith(refutation)) {
            return Optional.empty();
        }
        Phrase square = square(refutation.target());
        return beside(moves.lines().position(), refutation.target())
                .flatMap(corner -> of(
                        moves,
                        List.of(corner),
                        9,
                        refutation.landsBehind(moves.worse())
                                ? Sentence.message("ataxx.corner.opens", square, moves.opponent())
                                : Sentence.message("ataxx.corner.attacked", moves.opponent(), square),
                        Sentence.message("ataxx.corner.holds", square(corner))));
    }

    /** @param weight of a rise from no game to two in three */
    private static Optional<Finding> of(
            ComparedMoves moves, List<Cell> cells, double weight, Sentence ofWorse, Sentence ofBetter) {
        Comparison lines = moves.lines();
        return lines.forecast().flatMap(change -> {
            List<ForecastChange.Rise<Cell>> gained = change.cellsGained(lines.mover());
            List<ForecastChange.Rise<Cell>> here = gained.stream()
                    .filter(rise -> cells.contains(rise.subject()))
                    .toList();
            if (here.isEmpty()) {
                return Optional.empty();
            }
            ForecastChange.Rise<Cell> rise = here.get(0);
            boolean isDecisive = rise.size()
                    >= Math.max(DECISIVE_RISE, SHARE_OF_LARGEST * gained.get(0).size());
            Evidence evidence = lines.forecastEvidence(
                    "owns",
                    lines.mover(),
                    forecast -> forecast.share(rise.subject(), lines.mover()),
                    owns(moves, lines.worse(), rise.subject(), rise.from()),
                    owns(moves, lines.better(), rise.subject(), rise.to()));
            return Optional.of(new Finding(
                    isDecisive ? weight * (0.5 + 0.75 * rise.size()) : SLIGHT_WEIGHT, ofWorse, ofBetter, evidence));
        });
    }

    private static Sentence owns(ComparedMoves moves, ComparedLine line, Cell cell, double share) {
        Sentence forecast = Sentence.message(
                "ataxx.corner.forecast",
                MoveSentences.name(line),
                moves.mover(),
                square(cell),
                ScoreText.points(share));
        AtaxxMove refutation = moves.refutation();
        if (line.equals(moves.lines().better())) {
            return moves.purpose()
                    .closes()
                    .map(closes -> MoveSentences.first(line).then(closes).then(forecast))
                    .orElse(forecast);
        }
        return refutation.lands() && Grid.distance(refutation.target(), cell) <= 2
                ? MoveSentences.later(line, 2).then(forecast)
                : forecast;
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        List<Cell> safeBefore = key.ownBefore().safePieces();
        return beside(solution.start(), key.target())
                .filter(corner -> key.ownAfter().pieces().contains(corner) && !safeBefore.contains(corner))
                .isPresent();
    }
}
