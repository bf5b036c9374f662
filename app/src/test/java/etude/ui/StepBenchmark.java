package etude.ui;

import etude.TestGames;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import etude.ui.shell.Shell;
import etude.workspace.DataFolder;
import etude.workspace.Profile;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import javax.swing.RepaintManager;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * Times stepping through a chapter of 20,000 moves in variations, in the real window and with all of it painted at each
 * step. It needs a display. On a busy machine, {@code -Dcpu=true} counts only the event thread's own processor time.
 */
public final class StepBenchmark {
    private static final int MOVES = 20_000;
    private static final int WARM_UP = 100;
    private static final int STEPS = 300;
    private static final int STEPS_A_LINE = 20;

    private static final LongSupplier CLOCK =
            Boolean.getBoolean("cpu") ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime : System::nanoTime;

    private StepBenchmark() {}

    public static void main(String[] args) throws Exception {
        Profile profile = Profile.load(DataFolder.at(Files.createTempDirectory("etude-benchmark")));
        Shell shell = GuiActionRunner.execute(() -> Launcher.start(profile, List.of()));
        for (Game game : TestGames.GAMES.all()) {
            Random random = new Random(1);
            List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
            Study study = Study.of("", List.of(randomChapter(game, paths, random)));
            double opening = millis(shell, () -> shell.workspace().open(study));
            double[] times = new double[WARM_UP + STEPS];
            for (int i = 0; i < times.length; i++) {
                Runnable step = i % STEPS_A_LINE == 0
                        ? () -> shell.workspace().study().goTo(paths.get(random.nextInt(paths.size())))
                        : () -> stepOnOrBack(shell);
                times[i] = millis(shell, step);
            }
            double[] steps = Arrays.stream(times).skip(WARM_UP).sorted().toArray();
            double[] edits = IntStream.range(0, 41)
                    .mapToDouble(
                            i -> millis(shell, () -> shell.workspace().study().setComment("Letter " + i)))
                    .sorted()
                    .toArray();
            System.out.printf(
                    "%s: a step takes %.1f ms (median), %.1f ms (99th percentile); an edit %.0f ms (median); opening %.0f ms%n",
                    game.name(), steps[STEPS / 2], steps[STEPS * 99 / 100], edits[edits.length / 2], opening);
            GuiActionRunner.execute(
                    () -> shell.workspace().close(shell.workspace().study()));
        }
        GuiActionRunner.execute(shell.window()::dispose);
    }

    private static void stepOnOrBack(Shell shell) {
        shell.command(shell.command("go.next").isEnabled() ? "go.next" : "go.previous")
                .run();
    }

    private static double millis(Shell shell, Runnable action) {
        return GuiActionRunner.execute(() -> {
            long start = CLOCK.getAsLong();
            action.run();
            RepaintManager painter = RepaintManager.currentManager(shell.window());
            painter.validateInvalidComponents();
            painter.paintDirtyRegions();
            return (CLOCK.getAsLong() - start) / 1e6;
        });
    }

    /** Grows variations of up to 30 random moves from random places, each of which it adds to {@code paths}. */
    private static Chapter randomChapter(Game game, List<MovePath> paths, Random random) {
        Node root = Node.EMPTY;
        while (root.descendants() < MOVES) {
            MovePath path = paths.get(random.nextInt(paths.size()));
            Position position = game.start().playAll(path.moves());
            for (int i = 0; i < 30 && !position.isOver(); i++) {
                Move move = position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size()));
                position = position.play(move);
                path = path.then(move);
                paths.add(path);
            }
            root = root.withLine(path);
        }
        return Chapter.of(game.name(), game.start()).withRoot(root);
    }
}
