package etude.puzzle.compose;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.game.Position;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessFinding;
import etude.puzzle.verify.SoundnessReport;
import etude.study.PuzzleSpec.Goal;
import etude.workspace.compose.PositionChange;
import etude.workspace.compose.PositionChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepairFinderTest {
    private static final String LATER_SECOND_SOLUTION = "x5/5x/1-1o-x/6/o5 o 0 1";
    private static final String LATER_LINE = "e4 a5c4 d4";

    private final PuzzleSearch search = Fixtures.search();

    /** A second solution, a shorter win, and a key that fails. */
    @ParameterizedTest
    @CsvSource({
        Fixtures.ATAXX_DEFENCE + ", DEFEND, 2, c1",
        Fixtures.ATAXX_WIN_IN_2 + ", WIN, 3, c4",
        Fixtures.TZAAR_WIN_IN_2 + ", WIN, 2, b2c3 c3c4"
    })
    void findsJustTheChangesThatTheVerifierPasses(String position, Goal goal, int turns, String key) {
        Puzzle flawed = Fixtures.puzzle(position, goal, turns, key);
        assertThat(PuzzleVerifier.verify(flawed, search).isSound()).isFalse();
        List<Position> candidates =
                PositionChanges.ofPuzzle(flawed.start(), TestGames.MODULES.get(flawed.game())).stream()
                        .map(PositionChange::position)
                        .toList();

        List<RepairFinder.Repair> found = new ArrayList<>();

        RepairFinder.Result tally = finder(flawed, true).search(candidates, found::add, share -> {});

        Stream<Position> sound = candidates.stream()
                .filter(start -> passes(PuzzleDraft.of(flawed).withEditedStart(start)));
        assertThat(found).isNotEmpty().hasSize(tally.found());
        assertThat(sound.toList())
                .containsAll(found.stream().map(RepairFinder.Repair::position).toList())
                .hasSizeGreaterThanOrEqualTo(found.size())
                .matches(all -> tally.more() || all.size() == found.size());
        found.forEach(repair -> assertThat(reportOn(flawed, repair.position()).has(SoundnessFinding.Topic.ALTERNATIVE))
                .isEqualTo(repair.leavesAlternative()));
    }

    @Test
    void aSoundPuzzleLosesItsLaterSecondSolution() {
        Puzzle sound = Fixtures.puzzle(LATER_SECOND_SOLUTION, Goal.WIN, 2, LATER_LINE);
        SoundnessReport before = PuzzleVerifier.verify(sound, search);
        assertThat(before.isSound() && before.has(SoundnessFinding.Topic.ALTERNATIVE))
                .isTrue();
        List<Position> candidates =
                PositionChanges.ofPuzzle(sound.start(), TestGames.MODULES.get(sound.game())).stream()
                        .map(PositionChange::position)
                        .toList();
        List<RepairFinder.Repair> found = new ArrayList<>();

        finder(sound, false).search(candidates, found::add, share -> {});

        assertThat(found)
                .isNotEmpty()
                .allSatisfy(
                        repair -> assertThat(reportOn(sound, repair.position()).findings())
                                .isEmpty());
    }

    private RepairFinder finder(Puzzle puzzle, boolean flawed) {
        return new RepairFinder(
                PuzzleDraft.of(puzzle), puzzle.key().orElseThrow().moves(), flawed, search);
    }

    private SoundnessReport reportOn(Puzzle puzzle, Position repaired) {
        return PuzzleVerifier.verify(
                new PuzzleDraftSolver(search, Fixtures::tactics)
                        .solve(PuzzleDraft.of(puzzle).withEditedStart(repaired)),
                search);
    }

    @Test
    void aKeyThatAnEditHasMadeIllegalCanBeKept() {
        Puzzle sound = Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4");
        Position blocked = TestGames.GAMES.parse("oo-x/xxoo/ooox/1xxo x 0 1");
        List<Position> found = new ArrayList<>();
        new RepairFinder(
                        PuzzleDraft.of(sound).withStart(blocked),
                        sound.key().orElseThrow().moves(),
                        true,
                        search)
                .search(List.of(blocked, sound.start()), repair -> found.add(repair.position()), share -> {});
        assertThat(found).containsExactly(sound.start());
    }

    private boolean passes(PuzzleDraft revision) {
        Puzzle puzzle = revision.unsolved();
        return revision.lostMoves() == 0
                && puzzle.solution().isPresent()
                && Line.turnsFrom(puzzle.start()).size() > 1
                && search.proofs(Long.MAX_VALUE).meets(puzzle.key().orElseThrow(), puzzle.goal(), puzzle.turns())
                && PuzzleVerifier.verify(puzzle, search).findings().stream()
                        .noneMatch(finding -> finding.topic().isFault());
    }
}
