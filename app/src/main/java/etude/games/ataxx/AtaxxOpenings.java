package etude.games.ataxx;

import etude.analysis.selfplay.MatchOpenings;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.games.ataxx.rules.ArcadeLayouts;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import java.util.List;
import java.util.Random;

/** Ataxx starts for games between programs. */
final class AtaxxOpenings implements MatchOpenings {
    /** Of 100. Training gets fewer boards of other sizes than matches do, since their games take several times as long. */
    private static final int TRAINED_ROLLS = 94;

    /** After four random clones. */
    @Override
    public Position usual(Random random) {
        Position position = Ataxx.GAME.start();
        for (int i = 0; i < 4; i++) {
            List<Move> clones = position.legalMoves().stream()
                    .filter(move -> move.from() == null)
                    .toList();
            position = position.play(MatchOpenings.any(clones, random));
        }
        return position;
    }

    /** With obstacles or of another size, after two random moves. */
    @Override
    public Position unusual(Random random) {
        return MatchOpenings.afterRandomMoves(layout(random.nextInt(78, 100), random), 2, random);
    }

    @Override
    public Position forTraining(Random random) {
        return MatchOpenings.afterRandomMoves(layout(random.nextInt(TRAINED_ROLLS), random), random.nextInt(7), random);
    }

    /** Nearly every game is still open with nine squares empty. */
    @Override
    public int replays() {
        return 4;
    }

    private static Setup layout(int roll, Random random) {
        if (roll < 78) {
            return Ataxx.GAME.start().setup();
        }
        if (roll < 86) {
            return MatchOpenings.any(ArcadeLayouts.ALL, random);
        }
        int files = roll < 90 ? 7 : 4 + Math.min(random.nextInt(9), random.nextInt(8));
        int ranks = random.nextInt(4) > 0 ? files : random.nextInt(Ataxx.MIN_SIZE, Ataxx.MAX_SIZE + 1);
        Setup setup = AtaxxSetup.corners(files, ranks);
        for (int pairs = random.nextInt(files * ranks / 8 + 1); pairs > 0; pairs--) {
            Cell cell = MatchOpenings.any(setup.cells(), random);
            if (!setup.pieces().containsKey(cell)) {
                Cell opposite = setup.map(cell, new Symmetry(false, 180));
                setup = setup.with(cell, Ataxx.OBSTACLE).with(opposite, Ataxx.OBSTACLE);
            }
        }
        return setup;
    }
}
