package etude.puzzle;

import etude.TestGames;
import etude.game.Line;
import etude.game.Position;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Times the judge on a sample of the bundled wins and defences: every turn of each main line, and two random tries at the start. Each reply
 * begins with empty tables, which is the worst case.
 */
public final class ReplyBenchmark {
    private static final int RANDOM_TRIES = 2;
    private static final int WARM_UP_PUZZLES = 20;
    private static final int SAMPLE = 400;
    private static final double TARGET_MILLIS = 200;

    private final List<Double> millis = new ArrayList<>();
    private final Random random = new Random(1);

    private ReplyBenchmark() {}

    public static void main(String[] args) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>(new PuzzleCatalogue(TestGames.MODULES.formats())
                .all().stream()
                        .map(PuzzleEntry::puzzle)
                        .filter(puzzle -> puzzle.spec().isProvable())
                        .toList());
        Collections.shuffle(puzzles, new Random(1));
        run("warm-up", puzzles.subList(0, WARM_UP_PUZZLES));
        run("sample", puzzles.subList(WARM_UP_PUZZLES, WARM_UP_PUZZLES + SAMPLE));
    }

    private static void run(String title, List<Puzzle> puzzles) {
        ReplyBenchmark benchmark = new ReplyBenchmark();
        puzzles.forEach(benchmark::attempt);
        List<Double> sorted = benchmark.millis.stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "%s: %d replies, median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms, %d over %.0f ms%n",
                title,
                sorted.size(),
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 99 / 100),
                sorted.get(sorted.size() - 1),
                sorted.stream().filter(time -> time > TARGET_MILLIS).count(),
                TARGET_MILLIS);
    }

    private void attempt(Puzzle puzzle) {
        List<Line> line = puzzle.solution().map(Line::turns).orElseThrow();
        for (int i = 0; i < line.size(); i += 2) {
            time(puzzle, line.get(i).end(), puzzle.turns() - 1 - i / 2);
        }
        List<Line> choices = Line.turnsFrom(puzzle.start());
        for (int i = 0; i < RANDOM_TRIES; i++) {
            time(puzzle, choices.get(random.nextInt(choices.size())).end(), puzzle.turns() - 1);
        }
    }

    private void time(Puzzle puzzle, Position after, int turnsLeft) {
        PuzzleJudge judge = new PuzzleJudge(puzzle, Fixtures.search());
        long start = System.nanoTime();
        judge.rule(after, turnsLeft);
        millis.add((System.nanoTime() - start) / 1e6);
    }
}
