package etude.ui;

import etude.ui.widget.Styles;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Times a program from its launch until the welcome screen's buttons are on the display, with an empty home folder. The
 * arguments are the command. It needs an X display with nothing else on it.
 */
public final class StartBenchmark {
    private static final int RUNS = Integer.getInteger("runs", 9);
    private static final int POLL_MILLIS = 10;

    private StartBenchmark() {}

    public static void main(String[] command) throws Exception {
        Styles.apply(false);
        int accent = Styles.color("accent").getRGB();
        Robot screen = new Robot();
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            String home = Files.createTempDirectory("etude-benchmark").toString();
            ProcessBuilder program = new ProcessBuilder(command).inheritIO();
            program.environment().putAll(Map.of("XDG_CONFIG_HOME", home, "XDG_DATA_HOME", home));
            long began = System.nanoTime();
            Process running = program.start();
            while (running.isAlive() && !shows(screen, accent)) {
                Thread.sleep(POLL_MILLIS);
            }
            seconds[run] = (System.nanoTime() - began) / 1e9;
            if (!running.isAlive()) {
                throw new IOException("the program ended before it showed a window");
            }
            running.destroy();
            running.waitFor();
            while (shows(screen, accent)) {
                Thread.sleep(POLL_MILLIS);
            }
        }
        Arrays.sort(seconds);
        System.out.printf(
                "The window shows after %.2f s (median; %.2f to %.2f)%n",
                seconds[RUNS / 2], seconds[0], seconds[RUNS - 1]);
    }

    /** The first game's button lies a little left of the middle. */
    private static boolean shows(Robot screen, int colour) {
        Dimension size = Toolkit.getDefaultToolkit().getScreenSize();
        BufferedImage strip = screen.createScreenCapture(new Rectangle(size.width / 2 - 290, 0, 1, size.height));
        return IntStream.range(0, size.height).anyMatch(y -> strip.getRGB(0, y) == colour);
    }
}
