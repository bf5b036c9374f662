package etude.lab;

import etude.analysis.selfplay.MatchOpenings;
import etude.game.Board;
import etude.game.Position;
import etude.search.Model;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.Searchable;
import etude.search.estimate.TrainingSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Plays both sides of training games, now and then exploring a worse move so that the model learns to judge those too. */
final class TrainingGames {
    /** Longer games are shuffling to no end, and count as drawn. */
    static final int MOST_MOVES = 600;

    private static final double EXPLORING = 0.04;
    /** A close position teaches most, so in most games a side explores the more the further it is ahead. */
    private static final double EXPLORING_A_LOGIT = 0.15;

    /** A move that ranks further below the best would hardly ever be drawn. */
    private static final int EXPLORED_GAP = 8 * RankedMove.PER_LOGIT;

    private static final double MOST_EXPLORING = 0.45;

    private static final int CALM = Score.PER_LOGIT / 2;
    private static final int MOST_HURRIED = 56;
    /** How many moves before a surprise a replay may begin. */
    private static final int RUN_UP = 12;
    /** Those games are given up at this score. The rest teach how a win is brought home. */
    private static final int HOPELESS = 5 * Score.PER_LOGIT;

    private static final double PLAYED_OUT = 0.2;

    private final Model model;
    private final int nodes;
    private final Random random;
    private final TrainingSearch search = new TrainingSearch();
    private final int[] moves = new int[Board.MAX_MOVES];
    private final short[] played = new short[MOST_MOVES];
    private final short[] best = new short[MOST_MOVES];
    private final short[] scores = new short[MOST_MOVES];
    private int length;
    private int lastMover;
    private boolean keptClose;

    TrainingGames(Model model, int nodes, Random random) {
        this.model = model;
        this.nodes = nodes;
        this.random = random;
    }

    /** Whole games, until they hold that many positions, from the starts that the solver gives to a model with those inputs. */
    List<PlayedGame> play(MatchOpenings openings, Model.Inputs inputs, int positions) {
        List<PlayedGame> games = new ArrayList<>();
        for (int count = 0; count < positions; ) {
            Position opening = openings.forTraining(random);
            if (opening.isOver() || !Searchable.of(opening).modelInputs().get(0).equals(inputs)) {
                continue;
            }
            PlayedGame game = play(pastTheCalm(opening));
            games.add(game);
            count += length;
            for (int i = openings.replays(); i > 0; i--) {
                Position start = branch(game);
                if (!start.isOver()) {
                    games.add(play(start));
                    count += length;
                }
            }
        }
        return games;
    }

    /** The model has most to learn where the score swung, so this leaves a game by another move shortly before. */
    private Position branch(PlayedGame game) {
        int ply = Math.max(0, game.drawSurprise(random) - random.nextInt(RUN_UP));
        Position position = game.positionAt(ply);
        SearchBoard board = Searchable.of(position).searchBoard(model);
        return position.play(board.toMove(explore(board, game.played[ply])));
    }

    /** An opening in which the score hardly moves teaches little, so most games hurry through some of it. */
    private Position pastTheCalm(Position start) {
        int calm = random.nextInt(-CALM / 4, CALM);
        SearchBoard board = search(start);
        Position position = start;
        for (int i = 0; i < MOST_HURRIED && !position.isOver(); i++) {
            TrainingSearch.Choice choice = search.choose(nodes / 8);
            if (Math.abs(choice.score()) >= calm) {
                return position;
            }
            position = position.play(board.toMove(choice.move()));
            board.make(choice.move());
        }
        return position.isOver() ? start : position;
    }

    private PlayedGame play(Position start) {
        SearchBoard board = search(start);
        length = 0;
        keptClose = random.nextDouble() >= PLAYED_OUT;
        // Not by SelfPlay, whose checked positions would cost as much as these tiny searches.
        while (board.result() == Board.ONGOING && length < MOST_MOVES && !isGivenUp()) {
            moveOn(board);
        }
        int favourite = scores[length - 1] > 0 ? lastMover : lastMover ^ 1;
        return new PlayedGame(
                start,
                Arrays.copyOf(played, length),
                Arrays.copyOf(best, length),
                Arrays.copyOf(scores, length),
                board.result() != Board.ONGOING ? board.result() : isGivenUp() ? favourite : Board.DRAW);
    }

    private SearchBoard search(Position start) {
        SearchBoard board = Searchable.of(start).searchBoard(model);
        search.use(board, Searchable.of(start).tuning());
        return board;
    }

    private boolean isGivenUp() {
        return keptClose
                && length > 1
                && Math.min(Math.abs(scores[length - 1]), Math.abs(scores[length - 2])) >= HOPELESS;
    }

    private double exploring(int score) {
        double lead = keptClose ? Math.max(0, score) / (double) Score.PER_LOGIT : 0;
        return Math.min(MOST_EXPLORING, EXPLORING + EXPLORING_A_LOGIT * lead);
    }

    private void moveOn(SearchBoard board) {
        TrainingSearch.Choice choice = search.choose(nodes);
        int move = choice.move();
        if (random.nextDouble() < exploring(choice.score())) {
            move = explore(board, move);
        }
        best[length] = (short) choice.move();
        scores[length] = (short) choice.score();
        played[length++] = (short) move;
        lastMover = board.side();
        board.make(move);
    }

    /** A draw by rank, flattened so that the moves which the search looks at and rejects come up. */
    private int explore(SearchBoard board, int avoided) {
        int size = board.generateRanked(moves, EXPLORED_GAP);
        int chosen = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double drawn =
                    RankedMove.rank(moves[i]) / (1.5 * RankedMove.PER_LOGIT) - Math.log(-Math.log(random.nextDouble()));
            if (drawn > highest && RankedMove.move(moves[i]) != avoided) {
                highest = drawn;
                chosen = i;
            }
        }
        return RankedMove.move(moves[chosen]);
    }
}
