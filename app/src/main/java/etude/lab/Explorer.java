package etude.lab;

import etude.analysis.selfplay.Openings;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Board;
import etude.game.Move;
import etude.game.Position;
import etude.search.Model;
import etude.search.Ranked;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.Searchable;
import etude.search.TrainingSearch;
import etude.search.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Plays both sides of training games, now and then exploring a worse move so that the model learns to judge those too. */
final class Explorer {
    /** Longer games are shuffling to no end, and count as drawn. */
    static final int MOST_MOVES = 600;

    private static final double EXPLORING = 0.06;
    /** Pieces that are laid out half at random show what each is worth where, and not only where the model likes it. */
    private static final double CARELESS = 0.5;

    private static final int CALM = Score.PER_LOGIT / 2;
    private static final int MOST_HURRIED = 56;

    private final Model model;
    private final int nodes;
    private final Random random;
    private final TrainingSearch search;
    private final int[] moves = new int[Board.MAX_MOVES];
    private final short[] played = new short[MOST_MOVES];
    private final short[] best = new short[MOST_MOVES];
    private final short[] scores = new short[MOST_MOVES];
    private int length;

    Explorer(Model model, Tuning tuning, int nodes, Random random) {
        this.model = model;
        this.nodes = nodes;
        this.random = random;
        search = new TrainingSearch(tuning);
    }

    /** Whole games, until they hold that many positions. */
    List<PlayedGame> play(Openings openings, int positions) {
        List<PlayedGame> games = new ArrayList<>();
        for (int count = 0; count < positions; count += length) {
            games.add(play(pastTheCalm(openings.forTraining(random))));
        }
        return games;
    }

    /** An opening in which the score hardly moves teaches little, so most games hurry through some of it. */
    private Position pastTheCalm(Position start) {
        int calm = random.nextInt(-CALM / 4, CALM);
        SearchBoard board = Searchable.of(start).searchBoard(model);
        Position position = start;
        for (int i = 0; i < MOST_HURRIED && !position.isOver() && !board.isLayingOut(); i++) {
            TrainingSearch.Choice choice = search.choose(board, nodes / 8);
            if (Math.abs(choice.score()) >= calm) {
                return position;
            }
            position = position.play(board.toMove(choice.move()));
            board.make(choice.move());
        }
        return position.isOver() ? start : position;
    }

    private PlayedGame play(Position start) {
        SearchBoard board = Searchable.of(start).searchBoard(model);
        length = 0;
        SelfPlay.play(start, unused -> List.of(moveOn(board)), MOST_MOVES, () -> false);
        return new PlayedGame(
                start,
                Arrays.copyOf(played, length),
                Arrays.copyOf(best, length),
                Arrays.copyOf(scores, length),
                board.result() == Board.ONGOING ? Board.DRAW : board.result());
    }

    private Move moveOn(SearchBoard board) {
        TrainingSearch.Choice choice = search.choose(board, nodes);
        int move = choice.move();
        if (random.nextDouble() < (board.isLayingOut() ? CARELESS : EXPLORING)) {
            move = board.isLayingOut() ? moves[random.nextInt(board.generate(moves))] : explore(board);
        }
        best[length] = (short) choice.move();
        scores[length] = (short) choice.score();
        played[length++] = (short) move;
        board.make(move);
        return board.toMove(move);
    }

    /** A draw by rank, flattened so that the moves which the search looks at and rejects come up. */
    private int explore(SearchBoard board) {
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
