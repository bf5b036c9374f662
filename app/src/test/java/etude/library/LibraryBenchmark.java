package etude.library;

import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.PartialDate;
import etude.study.Study;
import etude.task.Job;
import etude.task.Monitor;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Times a library of 100,000 games, or as many as the first argument says, against one of a tenth as many. Run it with
 * {@code -Xmx512m}. The games are random, unless two PGN files follow the number: the small one and the large one.
 */
public final class LibraryBenchmark {
    private static final int REPEATS = 9;

    private LibraryBenchmark() {}

    public static void main(String[] args) throws IOException {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
        Path folder = Files.createTempDirectory("etude-benchmark");
        try {
            Path small = args.length > 2 ? Path.of(args[1]) : write(folder.resolve("small.pgn"), count / 10);
            Path large = args.length > 2 ? Path.of(args[2]) : write(folder.resolve("large.pgn"), count);
            // The large one goes first, so that the warming up counts against it.
            Library library = fill(folder.resolve("large"), large);
            fill(folder.resolve("small"), small);
            explore(library);
            arrange(library);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static Path write(Path file, int count) throws IOException {
        Random random = new Random(count);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int round = 1; round <= count; round++) {
                Chapter game = SampleGames.randomGame(Ataxx.GAME.start(), 20 + random.nextInt(21), round, random);
                out.write(SampleGames.FORMATS.recordFormat(Ataxx.GAME).text(Study.of("", List.of(game))) + "\n");
            }
        }
        return file;
    }

    private static Library fill(Path file, Path games) throws IOException {
        Library library = new Library(file, SampleGames.FORMATS);
        long start = System.nanoTime();
        long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        ImportResult result = library.addFiles(List.of(games), Monitor.NONE, unused -> {});
        System.out.printf(
                "%s %.1f s (%.1f s of its thread's processor time), %d MB%n",
                result.summary(),
                (System.nanoTime() - start) / 1e9,
                (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpu) / 1e9,
                Files.size(file) / 1_000_000);
        return library;
    }

    /** Down the most played line, where the most games have to be counted. */
    private static void explore(Library library) throws IOException {
        GameFilter narrow =
                new GameFilter(library.players().get(0), Side.FIRST, PartialDate.UNKNOWN, PartialDate.UNKNOWN);
        GameFilter dated = new GameFilter("", null, PartialDate.parse("2022").orElseThrow(), PartialDate.UNKNOWN);
        Position position = Ataxx.GAME.start();
        for (int ply = 0; ply < 3; ply++) {
            Position asked = position;
            Map<String, GameFilter> filters = new TreeMap<>(Map.of(
                    "all",
                    GameFilter.NONE,
                    "player",
                    GameFilter.ofPlayer(narrow.player()),
                    "side",
                    narrow,
                    "dates",
                    dated));
            for (Map.Entry<String, GameFilter> filter : filters.entrySet()) {
                time("explore, " + filter.getKey() + ", after " + ply + " moves", unused -> {
                    return library.explore(asked, filter.getValue(), 50).games();
                });
            }
            position = position.play(
                    library.explore(position, GameFilter.NONE, 0).moves().get(0).move());
        }
    }

    private static void arrange(Library library) throws IOException {
        time("open the table", unused -> library.entries(GameFilter.NONE).size());
        List<GameEntry> entries = library.entries(GameFilter.NONE);
        for (GameColumn column : GameColumn.values()) {
            time(
                    "sort by " + column,
                    unused -> column.arrange(entries, "", true).size());
        }
        for (String search : List.of("p", "player17 player3")) {
            time(
                    "search for " + search,
                    unused -> GameColumn.DATE.arrange(entries, search, true).size());
        }
    }

    private static void time(String what, Job<Integer> question) throws IOException {
        double[] wall = new double[REPEATS];
        double[] cpu = new double[REPEATS];
        int games = 0;
        for (int i = 0; i < REPEATS; i++) {
            long start = System.nanoTime();
            long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            try {
                games = question.run(Monitor.NONE);
            } catch (InterruptedException stopped) {
                throw new InterruptedIOException();
            }
            wall[i] = (System.nanoTime() - start) / 1e6;
            cpu[i] = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - used) / 1e6;
        }
        Arrays.sort(wall);
        Arrays.sort(cpu);
        System.out.printf(
                "%-36s %6d games: median %.0f ms (processor %.0f), slowest %.0f ms%n",
                what, games, wall[REPEATS / 2], cpu[REPEATS / 2], wall[REPEATS - 1]);
    }
}
