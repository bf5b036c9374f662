package etude.analysis.forecast;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How games from a position ended. It is an estimate, unless the position itself is the end. Shares are of all the games,
 * from 0 to 1.
 *
 * @param unfinished how many of the games were cut off; their cells count as they stood
 * @param owners for each cell of the territory, how often each side had it at the end
 * @param endings the likeliest first
 */
public record Forecast(
        Position position, int games, int unfinished, Map<Cell, Ownership> owners, List<EndingShare> endings) {

    /** What the two shares leave is the share of games in which the cell stayed empty. */
    public record Ownership(double first, double second) {
        public double of(Side side) {
            return side == Side.FIRST ? first : second;
        }

        /** The side that had the cell more often. */
        public Side favourite() {
            return first >= second ? Side.FIRST : Side.SECOND;
        }

        /** From 0 for a toss-up to 1 for a cell that the favourite always had. */
        public double lead() {
            return Math.abs(first - second);
        }
    }

    public record EndingShare(Ending ending, double share) {}

    public Forecast {
        owners = Collections.unmodifiableMap(new TreeMap<>(owners));
        endings = List.copyOf(endings);
    }

    /** Counts over the last positions of games from {@code start}. */
    static Forecast of(Position start, List<Position> ends, EndReader reader) {
        List<Map<Cell, Piece>> boards =
                ends.stream().map(end -> end.setup().pieces()).toList();
        Map<Cell, Ownership> owners = new HashMap<>();
        for (Cell cell : reader.territory(start)) {
            owners.put(cell, new Ownership(owned(boards, cell, Side.FIRST), owned(boards, cell, Side.SECOND)));
        }
        List<Ending> met =
                ends.stream().flatMap(end -> reader.ending(end).stream()).toList();
        List<EndingShare> endings = met.stream()
                .distinct()
                .map(ending -> new EndingShare(ending, Collections.frequency(met, ending) / (double) ends.size()))
                .sorted(Comparator.comparingDouble(EndingShare::share).reversed())
                .toList();
        int unfinished = (int) ends.stream().filter(end -> !end.isOver()).count();
        return new Forecast(start, ends.size(), unfinished, owners, endings);
    }

    private static double owned(List<Map<Cell, Piece>> boards, Cell cell, Side side) {
        long count = boards.stream()
                .map(board -> board.get(cell))
                .filter(piece -> piece != null && piece.side() == side)
                .count();
        return count / (double) boards.size();
    }

    /** How often the cell was finally the side's. */
    public double share(Cell cell, Side side) {
        Ownership ownership = owners.get(cell);
        return ownership == null ? 0 : ownership.of(side);
    }

    public double share(Ending ending) {
        return endings.stream()
                .filter(met -> met.ending().equals(ending))
                .mapToDouble(EndingShare::share)
                .sum();
    }
}
