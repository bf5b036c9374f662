package etude.lab;

import etude.Bundled;
import etude.game.Board;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.search.Limits;
import etude.search.Model;
import etude.search.Ranked;
import etude.search.ScoredLine;
import etude.search.SearchBoard;
import etude.search.Searchable;
import etude.search.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Plays a model against itself, now and then exploring a worse move so that it learns to judge those too. */
final class SelfPlay {
    private static final double EXPLORING = 0.06;

    /** Longer games are shuffling to no end, and count as drawn. */
    static final int MOST_MOVES = 600;

    private final Game game;
    private final Model model;
    private final Limits limits;
    private final Solver solver = new Solver(1, 2);
    private final int[] moves = new int[Board.MAX_MOVES];

    SelfPlay(Game game, Model model, long nodes) {
        this.game = game;
        this.model = model;
        this.limits = Limits.NONE.withNodes(nodes).withProofs(Limits.Proofs.OFF);
    }

    /** Whole games, until they hold that many positions. */
    List<PlayedGame> play(int positions, Random random) {
        List<PlayedGame> games = new ArrayList<>();
        for (int played = 0;
                played < positions;
                played += games.get(games.size() - 1).length()) {
            games.add(play(random));
        }
        return games;
    }

    private PlayedGame play(Random random) {
        Position start = Bundled.MODULES.get(game).openings().forTraining(random);
        SearchBoard board = Searchable.of(start).searchBoard(model);
        short[] played = new short[MOST_MOVES];
        short[] best = new short[MOST_MOVES];
        short[] scores = new short[MOST_MOVES];
        int length = 0;
        for (Position position = start; board.result() == Board.ONGOING && length < MOST_MOVES; length++) {
            ScoredLine line = solver.analyse(position, limits, model, null).best();
            best[length] = (short) code(board, line.moves().get(0));
            scores[length] = (short) line.score();
            played[length] = random.nextDouble() < EXPLORING ? (short) explore(board, random) : best[length];
            position = position.play(board.toMove(played[length]));
            board.make(played[length]);
        }
        return new PlayedGame(
                start,
                Arrays.copyOf(played, length),
                Arrays.copyOf(best, length),
                Arrays.copyOf(scores, length),
                board.result() == Board.ONGOING ? Board.DRAW : board.result());
    }

    private int code(Board board, Move move) {
        int index = board.generate(moves) - 1;
        while (!board.toMove(moves[index]).equals(move)) {
            index--;
        }
        return moves[index];
    }

    /** A draw by rank, flattened so that the moves which the search looks at and rejects come up. */
    private int explore(SearchBoard board, Random random) {
        int size = board.generateRanked(moves, Ranked.EVERY_MOVE);
        int chosen = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double drawn = Ranked.rank(moves[i]) / (1.5 * Ranked.PER_LOGIT) - Math.log(-Math.log(random.nextDouble()));
            if (drawn > highest) {
                highest = drawn;
                chosen = i;
            }
        }
        return Ranked.move(moves[chosen]);
    }
}
