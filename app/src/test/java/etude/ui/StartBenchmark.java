package etude.ui;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Times a program from its launch, with an empty home folder, until the welcome screen's buttons are on the display, and
 * until a click on the first, made at once, has opened a study. The arguments are the command. It needs an X display with
 * nothing else on it.
 */
public final class StartBenchmark {
    private static final int RUNS = Integer.getInteger("runs", 9);
    private static final int POLL_MILLIS = 15;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Robot screen = new Robot();
    private final Dimension size = Toolkit.getDefaultToolkit().getScreenSize();

    /** The first game's button lies so many pixels left of the middle. */
    private final int column = size.width / 2 - Integer.getInteger("left", 292);

    private StartBenchmark() throws AWTException {}

    public static void main(String[] command) throws Exception {
        StartBenchmark benchmark = new StartBenchmark();
        List<double[]> runs = new ArrayList<>();
        while (runs.size() < RUNS) {
            runs.add(benchmark.run(command));
        }
        report(
                "The window shows",
                runs.stream().mapToDouble(run -> run[0]).sorted().toArray());
        report(
                "A study is open",
                runs.stream().mapToDouble(run -> run[1]).sorted().toArray());
    }

    private static void report(String what, double[] seconds) {
        System.out.printf(
                "%s after %.2f s (median; %.2f to %.2f)%n", what, seconds[RUNS / 2], seconds[0], seconds[RUNS - 1]);
    }

    private double[] run(String[] command) throws IOException, InterruptedException {
        String home = Files.createTempDirectory("etude-benchmark").toString();
        ProcessBuilder program = new ProcessBuilder(command).inheritIO();
        program.environment().putAll(Map.of("XDG_CONFIG_HOME", home, "XDG_DATA_HOME", home));
        screen.mouseMove(0, 0);
        long began = System.nanoTime();
        Process running = program.start();
        try {
            double shown = secondsUntil(began, () -> buttonRow().isPresent());
            int row = buttonRow().orElseThrow() + 8;

            screen.mouseMove(column, row);
            screen.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            screen.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            return new double[] {shown, secondsUntil(began, () -> !isBlue(screen.getPixelColor(column, row)))};
        } finally {
            running.destroy();
            running.waitFor();
        }
    }

    /** The button darkens while it is pressed. */
    private static boolean isBlue(Color colour) {
        return colour.getBlue() > 2 * colour.getRed();
    }

    private OptionalInt buttonRow() {
        BufferedImage strip = screen.createScreenCapture(new Rectangle(column, size.height / 2, 1, 200));
        return IntStream.range(0, strip.getHeight())
                .filter(y -> isBlue(new Color(strip.getRGB(0, y))))
                .map(y -> size.height / 2 + y)
                .findFirst();
    }

    private static double secondsUntil(long began, BooleanSupplier seen) throws IOException, InterruptedException {
        while (!seen.getAsBoolean()) {
            if (System.nanoTime() - began > PATIENCE.toNanos()) {
                throw new IOException("the window did not show what was expected");
            }
            Thread.sleep(POLL_MILLIS);
        }
        return (System.nanoTime() - began) / 1e9;
    }
}
