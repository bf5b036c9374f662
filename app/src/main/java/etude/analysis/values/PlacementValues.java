package etude.analysis.values;

import etude.game.Board;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values of a position in which pieces are being laid out. They lie within a point or two, and many are alike. So a
 * placement is measured against the typical one, which is the median.
 */
public record PlacementValues(MoveValues values) {
    /** Empty unless {@link #applyTo} the position. */
    public static Optional<PlacementValues> of(MoveValues values) {
        return applyTo(values.position()) ? Optional.of(new PlacementValues(values)) : Optional.empty();
    }

    /** Whether pieces are being laid out, and this is not the last. */
    static boolean applyTo(Position position) {
        return position.isLayingOut()
                && position.play(position.legalMoves().get(0)).isLayingOut();
    }

    /** Each placement is worth the estimate of the layout after it, as it is to the solver. */
    static MoveValues estimate(Position position) {
        Searchable game = Searchable.of(position);
        SearchBoard board = game.searchBoard(game.model());
        int placer = board.side();
        int[] ranked = new int[Board.MAX_MOVES];
        int size = board.generateRanked(ranked, RankedMove.EVERY_MOVE);
        List<ValuedLine> lines = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int move = RankedMove.move(RankedMove.pick(ranked, i, size));
            Line line = Line.at(position).then(board.toMove(move));
            board.make(move);
            int score = board.side() == placer ? board.evaluate() : -board.evaluate();
            lines.add(new ValuedLine(line, Score.winChance(score), Verdict.UNKNOWN, Optional.empty()));
            board.unmake();
        }
        return MoveValues.of(position, lines, Verdict.UNKNOWN);
    }

    public MoveValue best() {
        return values.all().get(0);
    }

    private MoveValue typical() {
        return values.all().get(values.all().size() / 2);
    }

    /** Whether the best placement is clearly better than the typical one. */
    public boolean matter() {
        return !isAmongTheBest(typical());
    }

    private boolean isAmongTheBest(MoveValue placement) {
        return !placement.value().isWorseThan(best().value());
    }

    /** In points of win chance, over the typical placement. */
    public double gain(MoveValue placement) {
        return typical().loss() - placement.loss();
    }

    /** Each cell's best placement, if that is clearly better than the typical one; the best first. */
    public List<MoveValue> outstanding() {
        Set<@Nullable Cell> seen = new HashSet<>();
        return values.all().stream()
                .filter(placement -> typical().value().isWorseThan(placement.value())
                        && seen.add(placement.move().to()))
                .toList();
    }

    /** The rival is the best other placement. For one of the best it is a typical one if that matters, since many tie. */
    TurnAssessment assess(Line turn, LineSearch search) {
        MoveValue own =
                turn.isEmpty() ? best() : values.valueOf(turn.moves().get(0)).orElseThrow();
        MoveValue rival = values.all().stream()
                .skip(values.all().size() / 2)
                .filter(other ->
                        matter() && isAmongTheBest(own) && other.value().isWorseThan(own.value()))
                .findFirst()
                .orElse(values.all().get(own.equals(best()) ? 1 : 0));
        return new TurnAssessment(search.playedOut(own.value()), Optional.of(search.playedOut(rival.value())));
    }
}
