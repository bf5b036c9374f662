package etude.lab;

import etude.game.Board;
import etude.search.Model;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.Arrays;
import java.util.List;

/** Fits the model's move weights, so that a softmax over the ranks predicts the search's choice. */
final class RankTrainer {
    private static final float RATE = 0.15f;
    private static final int MOST_FEATURES = 12;

    /** Beyond this the game is decided, and the search's choice among equal moves teaches little. */
    private static final int DECIDED = Score.MAX_EVALUATION;

    private final Model model;
    private final float[] weights;
    private final float[] gradients;
    private final int[] moves = new int[Board.MAX_MOVES];
    private final int[][] features = new int[Board.MAX_MOVES][MOST_FEATURES];
    private final int[] sizes = new int[Board.MAX_MOVES];
    private final float[] odds = new float[Board.MAX_MOVES];
    private float rate;

    private interface MoveFeatures {
        int write(int move, int[] features);
    }

    /** Goes on from a model's weights. */
    RankTrainer(Model model) {
        this.model = model;
        weights = new float[model.inputs().moveFeatures()];
        gradients = new float[model.inputs().moveFeatures()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = model.moveWeight(i) / (float) RankedMove.PER_LOGIT;
        }
        Arrays.fill(gradients, 0.5f);
    }

    /** Learns from the games, and returns the mean log-loss of the choices, each taken before it was learned. */
    double train(List<PlayedGame> games, float pace) {
        rate = RATE * pace;
        double loss = 0;
        long count = 0;
        for (PlayedGame game : games) {
            SearchBoard board = Searchable.of(game.start).searchBoard(model);
            for (int i = 0; i < game.length(); i++) {
                if (game.scores[i] > -DECIDED) {
                    loss += learn(board, game.best[i], board::moveFeatures);
                    learn(board, game.best[i], board::closeMoveFeatures);
                    count++;
                }
                board.make(game.played[i]);
            }
        }
        return loss / count;
    }

    private double learn(SearchBoard board, int best, MoveFeatures seen) {
        int size = board.generate(moves);
        float total = 0;
        for (int i = 0; i < size; i++) {
            sizes[i] = seen.write(moves[i], features[i]);
            float logit = 0;
            for (int k = 0; k < sizes[i]; k++) {
                logit += weights[features[i][k]];
            }
            odds[i] = (float) Math.exp(logit);
            total += odds[i];
        }
        double loss = 0;
        for (int i = 0; i < size; i++) {
            float miss = odds[i] / total;
            if (moves[i] == best) {
                loss = -Math.log(miss);
                miss -= 1;
            }
            for (int k = 0; k < sizes[i]; k++) {
                int feature = features[i][k];
                gradients[feature] += miss * miss;
                weights[feature] -= rate * miss / (float) Math.sqrt(gradients[feature]);
            }
        }
        return loss;
    }

    /** Writes the last of a model's weights. */
    void export(short[] into) {
        int at = into.length - weights.length;
        for (int i = 0; i < weights.length; i++) {
            into[at + i] = (short) Math.round(weights[i] * RankedMove.PER_LOGIT);
        }
    }
}
