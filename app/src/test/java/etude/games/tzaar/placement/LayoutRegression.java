package etude.games.tzaar.placement;

import static etude.games.tzaar.board.TzaarBoard.KINDS;
import static etude.games.tzaar.evaluation.LayoutScore.PLACES;

import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.games.tzaar.evaluation.LayoutScore;
import etude.search.Score;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Fits the weights of {@link LayoutScore} to White's chances by least squares. They lie close enough together for a straight line. */
final class LayoutRegression {
    private static final int FEW_FRIENDS = 2 * KINDS * PLACES;
    private static final int FEW_ENEMIES = FEW_FRIENDS + 2;
    private static final int CONSTANT = FEW_ENEMIES + 2;
    private static final int SIZE = CONSTANT + 1;

    /** Each type's pieces and each place's points add up to a constant, so the least weights that fit are taken. */
    private static final double RIDGE = 30;

    /** The normal equations, with their right side as the last column. */
    private final double[][] sums = new double[SIZE][SIZE + 1];

    void add(TzaarBoard layout, double whitesChance) {
        double[] counts = new double[SIZE + 1];
        for (int point = 0; point < Points.COUNT; point++) {
            int side = layout.topAt(point) / KINDS;
            int sign = 1 - 2 * side;
            int friends = Long.bitCount(layout.visible(point) & layout.bySide(side));
            int enemies = Long.bitCount(layout.visible(point)) - friends;
            counts[layout.topAt(point) * PLACES + LayoutScore.placeOf(point)] += sign;
            counts[FEW_FRIENDS + Math.min(1, friends)] += friends < 2 ? sign : 0;
            counts[FEW_ENEMIES + Math.min(1, enemies)] += enemies < 2 ? sign : 0;
        }
        counts[CONSTANT] = 1;
        counts[SIZE] = whitesChance;
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column <= SIZE; column++) {
                sums[row][column] += counts[row] * counts[column];
            }
        }
    }

    /** On the scale of {@link Score}, and in the order of the score's tables. */
    String weights() {
        double mean = sums[CONSTANT][SIZE] / sums[CONSTANT][CONSTANT];
        double slope = Score.PER_LOGIT / (mean * (1 - mean));
        double[] weights = Arrays.stream(solved()).map(weight -> slope * weight).toArray();
        StringBuilder text = new StringBuilder();
        for (int from = 0; from < FEW_FRIENDS; from += PLACES) {
            text.append(row(weights, from, PLACES));
        }
        return text + "Few friends " + row(weights, FEW_FRIENDS, 2) + "Few enemies " + row(weights, FEW_ENEMIES, 2)
                + "Even layout "
                + Math.round(Score.PER_LOGIT * Math.log(mean / (1 - mean)) + weights[CONSTANT] - slope * mean);
    }

    private static String row(double[] weights, int from, int length) {
        return Arrays.stream(weights, from, from + length)
                .mapToObj(weight -> String.format(Locale.ROOT, "%.1f", weight))
                .collect(Collectors.joining(", ", "{", "}\n"));
    }

    /** By Gauss-Jordan elimination, which needs no pivoting here. */
    private double[] solved() {
        double[][] rows = Arrays.stream(sums).map(double[]::clone).toArray(double[][]::new);
        for (int i = 0; i < CONSTANT; i++) {
            rows[i][i] += RIDGE;
        }
        for (int pivot = 0; pivot < SIZE; pivot++) {
            for (int row = 0; row < SIZE; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; column <= SIZE; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
        double[] weights = new double[SIZE];
        Arrays.setAll(weights, i -> rows[i][SIZE] / rows[i][i]);
        return weights;
    }
}
