package etude.lab;

import etude.ataxx.ArcadeLayouts;
import etude.ataxx.Ataxx;
import etude.ataxx.AtaxxSetup;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.tzaar.Tzaar;
import etude.tzaar.TzaarSetup;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Seeded start positions. */
final class Openings {
    private Openings() {}

    /** The usual board after a few random moves that leave it about even. */
    static Position usual(Game game, Random random) {
        if (game.equals(Tzaar.GAME)) {
            Position start = TzaarSetup.shuffled(random).toPosition(Set.of());
            return start.play(any(start.legalMoves(), random));
        }
        Position position = game.start();
        for (int i = 0; i < 4; i++) {
            List<Move> clones = position.legalMoves().stream()
                    .filter(move -> move.from() == null)
                    .toList();
            position = position.play(any(clones, random));
        }
        return position;
    }

    /** Ataxx with obstacles or of another size, or TZAAR's tournament start, after two random moves. */
    static Position unusual(Game game, Random random) {
        Setup setup = game.equals(Tzaar.GAME) ? TzaarSetup.tournament() : ataxx(random.nextInt(78, 100), random);
        return afterRandomMoves(setup, 2, random);
    }

    /** Mostly the usual board, but also every other kind of start that people study. */
    static Position forTraining(Game game, Random random) {
        int roll = random.nextInt(100);
        Setup setup = game.equals(Tzaar.GAME) ? tzaar(roll, random) : ataxx(roll, random);
        return afterRandomMoves(setup, random.nextInt(7), random);
    }

    private static Position afterRandomMoves(Setup setup, int count, Random random) {
        Position position = setup.toPosition(Set.of());
        for (int moves = count; moves > 0 && !position.isOver(); moves--) {
            position = position.play(any(position.legalMoves(), random));
        }
        return position;
    }

    private static Setup tzaar(int roll, Random random) {
        if (roll < 8) {
            return TzaarSetup.tournament();
        }
        return roll < 16 ? Tzaar.GAME.start().setup() : TzaarSetup.shuffled(random);
    }

    private static Setup ataxx(int roll, Random random) {
        if (roll < 78) {
            return Ataxx.GAME.start().setup();
        }
        if (roll < 86) {
            return any(ArcadeLayouts.ALL, random);
        }
        int files = roll < 90 ? 7 : 4 + Math.min(random.nextInt(9), random.nextInt(8));
        int ranks = random.nextInt(4) > 0 ? files : random.nextInt(Ataxx.MIN_SIZE, Ataxx.MAX_SIZE + 1);
        Setup setup = AtaxxSetup.corners(files, ranks);
        for (int pairs = random.nextInt(files * ranks / 8 + 1); pairs > 0; pairs--) {
            Cell cell = any(setup.cells(), random);
            if (!setup.pieces().containsKey(cell)) {
                Cell opposite = setup.map(cell, new Symmetry(false, 180));
                setup = setup.with(cell, Ataxx.OBSTACLE).with(opposite, Ataxx.OBSTACLE);
            }
        }
        return setup;
    }

    static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
