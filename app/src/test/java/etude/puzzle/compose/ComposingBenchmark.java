package etude.puzzle.compose;

import etude.TestGames;
import etude.analysis.selfplay.MatchOpenings;
import etude.game.Position;
import etude.module.GameModule;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessReport;
import etude.workspace.compose.PositionChange;
import etude.workspace.compose.PositionChanges;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes one seeded change to every tenth win and defence of the packs, and times the report and any repairs.  */
public final class ComposingBenchmark {
    private ComposingBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (GameModule module : TestGames.MODULES.all()) {
            List<Puzzle> puzzles = new PuzzleCatalogue(TestGames.MODULES.formats())
                    .all().stream()
                            .map(PuzzleEntry::puzzle)
                            .filter(puzzle -> puzzle.game().equals(module.game())
                                    && puzzle.spec().isProvable())
                            .toList();
            Random random = new Random(1);
            List<Long> reports = new ArrayList<>();
            List<Long> searches = new ArrayList<>();
            int repaired = 0;
            for (int i = 0; i < puzzles.size(); i += 10) {
                Puzzle puzzle = puzzles.get(i);
                PuzzleDraft revision =
                        PuzzleDraft.of(puzzle).withStart(MatchOpenings.any(changes(puzzle, module), random));
                long began = System.nanoTime();
                PuzzleSearch search = Fixtures.search();
                SoundnessReport report =
                        PuzzleVerifier.verify(new PuzzleDraftSolver(search, Fixtures::tactics).solve(revision), search);
                reports.add(millisSince(began));
                if (report.isFlawed() && report.puzzle().solution().isPresent()) {
                    began = System.nanoTime();
                    RepairFinder.Result tally = new RepairFinder(
                                    PuzzleDraft.of(report.puzzle()),
                                    report.puzzle().key().orElseThrow().moves(),
                                    true,
                                    search)
                            .search(changes(report.puzzle(), module), found -> {}, share -> {});
                    searches.add(millisSince(began));
                    repaired += tally.found() > 0 ? 1 : 0;
                }
            }
            Collections.sort(reports);
            Collections.sort(searches);
            System.out.printf(
                    "%s%n  reports, ms: %s%n  repair searches, ms: %s; %d found one%n",
                    module.game().name(), reports, searches, repaired);
        }
    }

    private static List<Position> changes(Puzzle puzzle, GameModule module) {
        return PositionChanges.ofPuzzle(puzzle.start(), module).stream()
                .map(PositionChange::position)
                .toList();
    }

    private static long millisSince(long began) {
        return (System.nanoTime() - began) / 1_000_000;
    }
}
