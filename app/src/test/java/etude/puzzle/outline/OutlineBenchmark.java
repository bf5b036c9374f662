package etude.puzzle.outline;

import etude.TestGames;
import etude.module.GameModule;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.Tactics;
import etude.puzzle.compose.PuzzleComposer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Outlines and rates 100 of each bundled pack, for the figures in the manual. Run it by hand. */
public final class OutlineBenchmark {
    private static final int SAMPLE = 100;

    private OutlineBenchmark() {}

    public static void main(String[] args) throws IOException {
        List<PuzzleEntry> all = new PuzzleCatalogue(TestGames.MODULES.formats()).all();
        for (GameModule module : TestGames.MODULES.all()) {
            List<Puzzle> puzzles = all.stream()
                    .map(PuzzleEntry::puzzle)
                    .filter(puzzle -> puzzle.game().equals(module.game()))
                    .sorted(Comparator.comparing(puzzle -> puzzle.chapter().id()))
                    .toList();
            System.out.println(module.game().name());
            outline(puzzles, module.tactics());
            rate(puzzles.subList(0, SAMPLE));
        }
    }

    private static void outline(List<Puzzle> puzzles, Tactics tactics) {
        List<Long> millis = new ArrayList<>();
        List<Outline> outlines = new ArrayList<>();
        puzzles.stream()
                .flatMap(puzzle -> OutlineRequest.of(puzzle, tactics).stream())
                .filter(request -> !request.isWinInOne())
                .limit(SAMPLE)
                .forEach(request -> {
                    long began = nanos();
                    outlines.add(request.search(Fixtures.search()).orElseThrow());
                    millis.add((nanos() - began) / 1_000_000);
                });
        Collections.sort(millis);
        System.out.printf(
                "  outlines: median %d ms, slowest %d ms, %d complete, %d with a try; by their defences: %s%n",
                millis.get(millis.size() / 2),
                millis.get(millis.size() - 1),
                outlines.stream().filter(found -> found.replies().isComplete()).count(),
                outlines.stream().filter(found -> !found.tries().isEmpty()).count(),
                counted(outlines.stream().map(found -> found.defences().size())));
    }

    private static void rate(List<Puzzle> puzzles) {
        PuzzleComposer composer = new PuzzleComposer(Fixtures.search(), Fixtures::tactics);
        long began = nanos();
        List<Puzzle> rated = puzzles.stream().map(composer::rated).toList();
        System.out.printf(
                "  rating: %d ms a puzzle; by hundreds: %s%n  mean by goal: %s%n",
                (nanos() - began) / 1_000_000 / puzzles.size(),
                counted(rated.stream().map(puzzle -> puzzle.spec().difficulty() / 100)),
                rated.stream()
                        .collect(Collectors.groupingBy(
                                Puzzle::shortGoal,
                                TreeMap::new,
                                Collectors.collectingAndThen(
                                        Collectors.averagingInt(
                                                puzzle -> puzzle.spec().difficulty()),
                                        Math::round))));
    }

    /** Processor time, which other work on the machine does not add to. */
    private static long nanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static Map<Integer, Long> counted(Stream<Integer> values) {
        return values.collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
    }
}
