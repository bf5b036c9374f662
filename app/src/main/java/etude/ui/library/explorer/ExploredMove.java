package etude.ui.library.explorer;

import etude.analysis.ScoreText;
import etude.analysis.opening.OpeningTree;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Symmetries;
import etude.library.GameTally;
import etude.library.PositionStatistics;
import etude.study.Glyph;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A row of the explorer: a move, its games, and what the opening tree says of it.
 *
 * @param value its line begins with the move
 * @param name of the tree's line, or none
 */
record ExploredMove(Move move, GameTally tally, Optional<ValuedLine> value, Optional<Glyph> error, String name) {
    /**
     * The most played first, and then the tree's other moves, the best first.
     *
     * @param begun the turn so far
     * @param preferred moves that are to name the rows that stand for them
     */
    static List<ExploredMove> all(PositionStatistics played, OpeningTree tree, Line begun, List<Move> preferred) {
        Position position = played.position();
        Map<String, Move> names = new LinkedHashMap<>();
        preferred.forEach(move -> names.putIfAbsent(key(position, move), move));
        Map<String, ExploredMove> rows = new LinkedHashMap<>();
        for (PositionStatistics.PlayedMove row : played.moves()) {
            String key = key(position, row.move());
            Move move = names.getOrDefault(key, row.move());
            rows.put(key, new ExploredMove(move, row.tally(), Optional.empty(), Optional.empty(), ""));
        }
        List<ValuedLine> lines = tree.movesAfter(begun);
        for (ValuedLine line : lines) {
            Move own = line.line().moves().get(0);
            String key = key(position, own);
            Move move = names.getOrDefault(key, own);
            long loss = ScoreText.points(lines.get(0).chance()) - ScoreText.points(line.chance());
            rows.put(
                    key,
                    new ExploredMove(
                            move,
                            Optional.ofNullable(rows.get(key))
                                    .map(ExploredMove::tally)
                                    .orElse(GameTally.NONE),
                            Optional.of(line.seenIn(beginningWith(move, line.line()))),
                            ErrorSeverity.ofLoss((double) loss).map(ErrorSeverity::glyph),
                            tree.noteAt(line.turn().end()).lines().findFirst().orElse("")));
        }
        return List.copyOf(rows.values());
    }

    private static String key(Position position, Move move) {
        return Symmetries.key(position.play(move));
    }

    /** The line's image that begins with an image of its first move. */
    private static Line beginningWith(Move move, Line line) {
        Line first = Line.at(line.start()).then(move);
        List<Move> moves = line.moves();
        return Symmetries.playedFrom(
                        first.end(), new Line(line.start().play(moves.get(0)), moves.subList(1, moves.size())))
                .map(rest -> first.then(rest.moves()))
                .orElse(first);
    }
}
