package etude.ui.library.report;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.UiStyles;
import java.awt.Graphics;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** A bar for each game, the earliest first, as high as an idea was missed in it. Many games share a bar, as their mean. */
final class MissBars extends JPanel {
    private static final int MOST_BARS = 14;
    private static final int FEWEST_PLACES = 8;

    private double[] heights = {};
    private double highest = 1;

    MissBars() {
        setOpaque(false);
    }

    /** Gives all these series one scale, so that their bars can be compared. */
    void setScale(List<List<Integer>> all) {
        highest = all.stream()
                .flatMapToDouble(series -> Arrays.stream(heightsOf(series)))
                .filter(height -> height > 0)
                .max()
                .orElse(1);
    }

    void show(List<Integer> byGame) {
        heights = heightsOf(byGame);
    }

    private static double[] heightsOf(List<Integer> byGame) {
        int games = byGame.size();
        int bars = Math.min(MOST_BARS, games);
        return IntStream.range(0, bars)
                .mapToDouble(bar -> byGame.subList(bar * games / bars, (bar + 1) * games / bars).stream()
                        .mapToInt(Integer::intValue)
                        .average()
                        .orElseThrow())
                .toArray();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        int step = getWidth() / Math.max(FEWEST_PLACES, heights.length);
        int least = UIScale.scale(2);
        for (int bar = 0; bar < heights.length; bar++) {
            int height = least + (int) Math.round((getHeight() - least) * heights[bar] / highest);
            graphics.setColor(UiStyles.color(heights[bar] == 0 ? "line" : "warning"));
            graphics.fillRect(bar * step, getHeight() - height, step - least, height);
        }
    }
}
