package etude.ui;

import etude.TestGames;
import etude.analysis.selfplay.MatchOpenings;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import etude.ui.command.Command;
import etude.workspace.DataFolder;
import etude.workspace.Profile;
import etude.workspace.Workspace;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.RepaintManager;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * Times stepping in the real window, with all of it painted at each step: through a chapter of 20,000 moves in variations,
 * and at the end of one line of 200,000. It needs a display. On a busy machine, {@code -Dcpu=true} counts only the event
 * thread's own processor time.
 */
public final class StepBenchmark {
    private static final int MOVES = 20_000;
    private static final int LONG_LINE = 200_000;
    private static final int WARM_UP = 100;
    private static final int STEPS = 1000;
    private static final int STEPS_A_LINE = 20;
    private static final LongSupplier CLOCK =
            Boolean.getBoolean("cpu") ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime : System::nanoTime;

    private final Application application;
    private final Random random = new Random(1);

    private StepBenchmark(Profile profile) {
        Appearance.applyTheme(profile.settings());
        application = new Application(TestGames.MODULES, profile, () -> {});
        application.start(List.of());
    }

    public static void main(String[] args) throws Exception {
        Profile profile = Profile.load(DataFolder.at(Files.createTempDirectory("etude-benchmark")));
        StepBenchmark benchmark = GuiActionRunner.execute(() -> new StepBenchmark(profile));
        for (Game game : TestGames.GAMES.all()) {
            List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
            benchmark.measure(benchmark.randomChapter(game, paths), paths);
        }
        benchmark.measureLine(100);
        benchmark.measureLine(LONG_LINE);
        GuiActionRunner.execute(benchmark.application::close);
    }

    private void measureLine(int length) {
        Position start = Ataxx.GAME.parse(Ataxx.GAME.start().text(), Set.of(Ataxx.NO_MOVE_LIMIT));
        List<Move> shuffle = new ArrayList<>();
        Stream.of("a7c7", "g7e7", "c7a7", "e7g7")
                .forEach(move -> shuffle.add(start.playAll(shuffle).parseMove(move)));
        List<Move> line = IntStream.range(0, length)
                .mapToObj(i -> shuffle.get(i % shuffle.size()))
                .toList();
        Chapter chapter = Chapter.of("A line of " + length, start).withRoot(Node.EMPTY.withLine(MovePath.of(line)));
        measure(chapter, List.of(MovePath.of(line.subList(0, length - STEPS_A_LINE))));
    }

    /** Steps on from places, going to another now and then. */
    private void measure(Chapter chapter, List<MovePath> places) {
        Workspace workspace = application.workspace;
        double opening = millis(() -> workspace.open(Study.of("", List.of(chapter))));
        double[] times = new double[WARM_UP + STEPS];
        for (int i = 0; i < times.length; i++) {
            if (i % STEPS_A_LINE == 0) {
                millis(() -> workspace.study().goTo(places.get(random.nextInt(places.size()))));
            }
            times[i] = millis(() -> command(command("go.next").isEnabled() ? "go.next" : "go.previous")
                    .run());
        }
        double[] steps = Arrays.stream(times).skip(WARM_UP).sorted().toArray();
        double[] edits = IntStream.range(0, 41)
                .mapToDouble(i -> millis(() -> workspace.study().setComment("Letter " + i)))
                .sorted()
                .toArray();
        System.out.printf(
                "%s: a step takes %.1f ms (median), %.1f ms (99th percentile); an edit %.0f ms (median); opening %.0f ms%n",
                chapter.name(), steps[STEPS / 2], steps[STEPS * 99 / 100], edits[edits.length / 2], opening);
        GuiActionRunner.execute(() -> workspace.close(workspace.study()));
    }

    private Command command(String id) {
        return application.commands.inMenus().stream()
                .filter(command -> command.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private double millis(Runnable action) {
        return GuiActionRunner.execute(() -> {
            long start = CLOCK.getAsLong();
            action.run();
            RepaintManager painter = RepaintManager.currentManager(application.frame);
            painter.validateInvalidComponents();
            painter.paintDirtyRegions();
            return (CLOCK.getAsLong() - start) / 1e6;
        });
    }

    /** Grows variations of up to 30 random moves from random places, each of which it adds to {@code paths}. */
    private Chapter randomChapter(Game game, List<MovePath> paths) {
        Node root = Node.EMPTY;
        while (root.descendants() < MOVES) {
            MovePath path = paths.get(random.nextInt(paths.size()));
            Position position = game.start().playAll(path.moves());
            for (int i = 0; i < 30 && !position.isOver(); i++) {
                Move move = MatchOpenings.any(position.legalMoves(), random);
                position = position.play(move);
                path = path.then(move);
                paths.add(path);
            }
            root = root.withLine(path);
        }
        return Chapter.of(game.name(), game.start()).withRoot(root);
    }
}
