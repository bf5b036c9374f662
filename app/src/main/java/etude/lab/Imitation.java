package etude.lab;

import etude.game.Board;
import etude.search.Model;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.List;
import java.util.Random;

/**
 * Teaches a new network what another model thinks of the positions near some games. That needs no search, so it is a
 * much quicker start than self-play from nothing.
 */
final class Imitation {
    /** From a position of a game it looks at this many of the likeliest moves, and as many replies to each. */
    private static final int MOVES = 4;

    private static final int PLIES = 2;

    /** How many positions are learned for each one that is played. */
    static final int PER_PLAYED = 3 * (1 + MOVES + MOVES * MOVES);

    private final Model teacher;
    private final Model pupil;
    private final NetworkTrainer trainer;
    private final int[][] moves = new int[PLIES][Board.MAX_MOVES];
    private long learned;

    /** @param pupil any model with the inputs of the trainer's network */
    Imitation(Model teacher, Model pupil, NetworkTrainer trainer) {
        this.teacher = teacher;
        this.pupil = pupil;
        this.trainer = trainer;
    }

    void run(List<PlayedGame> games, long positions, Random random) {
        while (learned < positions) {
            PlayedGame game = games.get(random.nextInt(games.size()));
            SearchBoard taught = Searchable.of(game.start).searchBoard(teacher);
            SearchBoard shown = Searchable.of(game.start).searchBoard(pupil);
            for (int ply = 0; ply < game.length(); ply++) {
                // A few positions of each game, since a batch learns most from unlike ones.
                if (random.nextInt(16) == 0) {
                    learnFrom(taught, shown, 0, random);
                }
                taught.make(game.played[ply]);
                shown.make(game.played[ply]);
            }
        }
    }

    private void learnFrom(SearchBoard taught, SearchBoard shown, int ply, Random random) {
        if (taught.result() != Board.ONGOING) {
            return;
        }
        trainer.learn(shown, (float) Logistic.of(taught.evaluate() / (double) Score.PER_LOGIT));
        learned++;
        int size = ply < PLIES ? taught.generateRanked(moves[ply], RankedMove.EVERY_MOVE) : 0;
        for (int i = 0; i < size; i++) {
            moves[ply][i] += RankedMove.of(0, random.nextInt(4 * RankedMove.PER_LOGIT));
        }
        for (int i = 0; i < Math.min(MOVES, size); i++) {
            int move = RankedMove.move(RankedMove.pick(moves[ply], i, size));
            taught.make(move);
            shown.make(move);
            learnFrom(taught, shown, ply + 1, random);
            taught.unmake();
            shown.unmake();
        }
    }
}
