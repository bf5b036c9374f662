package etude.games.ataxx.ideas;

import etude.analysis.ScoreText;
import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.ForecastChange;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.board.Grid;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A corner, or a stretch of the edge, is hard to win back. No count shows that, but the forecast does. */
final class Corner extends AtaxxIdea {
    /** The rise in a corner's or edge's share of the games must be this large, and this near to the largest on the board. */
    private static final double LEAST_RISE = 0.3;

    private static final double SHARE_OF_LARGEST = 0.75;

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
        // A proof needs no forecast, and neither does a move that the counts explain.
        if (moves.shareTarget()
                || lines.worse().verdict().isProven()
                || lines.better().verdict().isProven()
                || moves.refutation().turns() >= moves.reply().turns() + 3) {
            return Stream.empty();
        }
        return moves.isThreat() && !moves.isContested()
                ? Stream.of(lost(moves))
                : Stream.of(secured(moves), lost(moves));
    }

    /** The better move lands by a corner, or on the edge. */
    private static Optional<Finding> secured(ComparedMoves moves) {
        Position position = moves.lines().position();
        Cell target = moves.better().target();
        Optional<Cell> corner = beside(position, target);
        if (corner.isPresent()) {
            Phrase named = square(corner.get());
            return of(
                    moves,
                    List.of(corner.get()),
                    moves.isContested() ? 20 : 10 * agreement(moves, target),
                    moves.isContested()
                            ? ContestedSquare.lead(moves)
                            : Sentence.message("ataxx.corner.neglects", named),
                    Sentence.message("ataxx.corner.secures", square(target)));
        }
        List<Cell> stretch = moves.better().ownAfter().pieces().stream()
                .filter(cell -> Grid.distance(cell, target) <= 1 && isOnEdge(position, cell))
                .toList();
        return !isOnEdge(position, target) || stretch.size() < 2
                ? Optional.empty()
                : of(
                        moves,
                        stretch,
                        7 * agreement(moves, target),
                        moves.isContested()
                                ? Sentence.message("ataxx.corner.contestedEdge", square(target))
                                : Sentence.message("ataxx.corner.neglectsEdge"),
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

    /** The refutation lands by a corner that the better move has nothing to do with. */
    private static Optional<Finding> lost(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (!refutation.lands() || moves.isContested() || moves.reply().landsWith(refutation)) {
            return Optional.empty();
        }
        return beside(moves.lines().position(), refutation.target())
                .flatMap(corner -> of(
                        moves,
                        List.of(corner),
                        9,
                        refutation.landsBehind(moves.worse())
                                ? Sentence.message("ataxx.corner.opens", square(refutation.target()), moves.opponent())
                                : Sentence.message(
                                        "ataxx.corner.attacked", moves.opponent(), square(refutation.target())),
                        Sentence.message("ataxx.corner.holds", square(corner))));
    }

    /** @param weight of a rise from no game to two in three */
    private static Optional<Finding> of(
            ComparedMoves moves, List<Cell> cells, double weight, Sentence ofWorse, Sentence ofBetter) {
        Comparison lines = moves.lines();
        Side mover = lines.mover();
        ToDoubleFunction<Forecast> share = forecast -> cells.stream()
                .mapToDouble(cell -> forecast.share(cell, mover))
                .average()
                .orElseThrow();
        return lines.forecast().flatMap(change -> {
            List<ForecastChange.Rise<Cell>> gained = change.cellsGained(mover);
            double rise = share.applyAsDouble(change.to()) - share.applyAsDouble(change.from());
            if (gained.isEmpty()
                    || rise
                            < Math.max(
                                    LEAST_RISE, SHARE_OF_LARGEST * gained.get(0).size())) {
                return Optional.empty();
            }
            Function<Forecast, Long> percent = forecast -> ScoreText.points(share.applyAsDouble(forecast));
            return Optional.of(new Finding(
                    weight * (0.5 + 0.75 * rise),
                    ofWorse,
                    ofBetter,
                    lines.forecastEvidence(
                            "owns",
                            mover,
                            share,
                            Sentence.message(
                                    "ataxx.corner.forecast",
                                    Counts.name(lines.worse()),
                                    moves.mover(),
                                    squares(cells),
                                    percent.apply(change.from())),
                            Sentence.message(
                                    "ataxx.corner.forecast",
                                    Counts.name(lines.better()),
                                    moves.mover(),
                                    squares(cells),
                                    percent.apply(change.to())))));
        });
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        List<Cell> safeBefore = key.ownBefore().safePieces();
        return beside(solution.start(), key.target())
                .filter(corner -> key.ownAfter().pieces().contains(corner) && !safeBefore.contains(corner))
                .isPresent();
    }
}
