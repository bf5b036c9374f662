package etude.search;

import etude.game.Cell;
import etude.game.HouseRule;
import etude.game.Piece;
import etude.game.Position;
import etude.game.RandomGames;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded positions, none of them over, that are small enough for the naive prover. */
public final class SmallPositions {
    private SmallPositions() {}

    public static List<Position> ataxx(int count) {
        Random random = new Random(count);
        return Stream.generate(() -> RandomGames.ataxx(random, 4, 0.18))
                .filter(position -> !position.isOver())
                .limit(count)
                .toList();
    }

    /**
     * Endings on six to nine open squares, under any house rules and at any clock. Some stand in the middle of the largest
     * board, among obstacles, where a set of squares takes two words.
     */
    public static List<Position> ataxxEndings(int count) {
        Random random = new Random(count);
        return Stream.generate(() -> ataxxEnding(random))
                .filter(position -> !position.isOver())
                .limit(count)
                .toList();
    }

    private static Position ataxxEnding(Random random) {
        int files = random.nextInt(3, 6);
        int ranks = random.nextInt(3, 5);
        boolean large = random.nextInt(4) == 0;
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : AtaxxSetup.corners(files, ranks).cells()) {
            cells.add(large ? new Cell(cell.column() + 6, cell.row() + 4) : cell);
        }
        Collections.shuffle(cells, random);
        AtaxxSetup board = large ? AtaxxSetup.corners(11, 11) : AtaxxSetup.corners(files, ranks);
        Map<Cell, Piece> pieces = new HashMap<>();
        board.cells().forEach(cell -> pieces.put(cell, Ataxx.OBSTACLE));
        int empty = random.nextInt(1, 5);
        cells.subList(0, empty).forEach(pieces::remove);
        cells.subList(empty, Math.min(cells.size(), random.nextInt(6, 10)))
                .forEach(cell -> pieces.put(cell, random.nextBoolean() ? Ataxx.RED : Ataxx.BLUE));
        Set<HouseRule> rules = Ataxx.GAME.houseRules().stream()
                .filter(unused -> random.nextInt(4) == 0)
                .collect(Collectors.toSet());
        int clock = List.of(0, random.nextInt(100), random.nextInt(90, 100)).get(random.nextInt(3));
        return new AtaxxSetup(large ? 11 : files, large ? 11 : ranks, pieces, Side.of(random.nextInt(2)), clock, 1)
                .toPosition(rules);
    }

    public static List<Position> tzaar(int count, int mostStacks) {
        Random random = new Random(count);
        return Stream.generate(() -> tzaar(random, random.nextInt(6, mostStacks + 1)))
                .filter(position -> !position.isOver())
                .limit(count)
                .toList();
    }

    private static Position tzaar(Random random, int stacks) {
        List<Cell> cells = new ArrayList<>(Points.ALL.subList(0, random.nextInt(stacks, Points.COUNT + 1)));
        Collections.shuffle(cells, random);
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int i = 0; i < stacks; i++) {
            PieceType kind = PieceType.ALL.get(i < 6 ? i / 2 : random.nextInt(3));
            int height = random.nextBoolean() ? 1 : random.nextInt(1, random.nextInt(20) == 0 ? 70 : 5);
            pieces.put(cells.get(i), kind.piece(Side.of(i % 2), height));
        }
        Phase phase =
                List.of(Phase.FIRST, Phase.FIRST, Phase.SECOND, Phase.OPEN).get(random.nextInt(4));
        Side side = phase == Phase.OPEN ? Side.FIRST : Side.of(random.nextInt(2));
        return new TzaarSetup(pieces, side, phase).toPosition(Set.of());
    }
}
