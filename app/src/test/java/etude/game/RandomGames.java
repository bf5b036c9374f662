package etude.game;

import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Seeded starts and games of random moves. */
public final class RandomGames {
    private RandomGames() {}

    /** Any size up to {@code largest}, with obstacles, house rules, and often a clock near its limit. */
    public static Position ataxx(Random random, int largest, double emptyShare) {
        int files = random.nextInt(3, largest + 1);
        int ranks = random.nextInt(3, largest + 1);
        Map<Cell, Piece> pieces = new HashMap<>();
        double obstacles = random.nextDouble(0.5);
        for (Cell cell : AtaxxSetup.corners(files, ranks).cells()) {
            if (random.nextDouble() > emptyShare) {
                pieces.put(
                        cell,
                        random.nextDouble() < obstacles
                                ? Ataxx.OBSTACLE
                                : random.nextBoolean() ? Ataxx.RED : Ataxx.BLUE);
            }
        }
        Set<HouseRule> rules = new HashSet<>(Ataxx.GAME.houseRules().stream()
                .filter(unused -> random.nextInt(4) == 0)
                .toList());
        int clock = random.nextBoolean() ? 0 : random.nextInt(93, 100);
        return new AtaxxSetup(files, ranks, pieces, Side.of(random.nextInt(2)), clock, 1).toPosition(rules);
    }

    public static Position tzaar(Random random) {
        return TzaarSetup.shuffled(random).toPosition(Set.of());
    }

    /** Every position of a game, or of its first {@code most} moves. */
    public static List<Position> from(Position start, int most, Random random) {
        List<Position> positions = new ArrayList<>(List.of(start));
        for (Position at = start; !at.isOver() && positions.size() <= most; ) {
            List<Move> moves = at.legalMoves();
            at = at.play(moves.get(random.nextInt(moves.size())));
            positions.add(at);
        }
        return positions;
    }
}
