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

        List<Position> found = new ArrayList<>();
        RepairFinder.Result tally = new RepairFinder(
                        flawed, flawed.key().orElseThrow().moves(), search)
                .search(candidates, found::add, share -> {});

        Stream<Position> sound = candidates.stream()
                .filter(start -> passes(PuzzleDraft.of(flawed).withStart(start)));
        assertThat(found)
                .isNotEmpty()
                .hasSize(tally.found())
                .isEqualTo((tally.more() ? sound.limit(found.size()) : sound).toList());
    }

    @Test
    void aKeyThatAnEditHasMadeIllegalCanBeKept() {
        Puzzle sound = Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4");
        Position blocked = TestGames.GAMES.parse("oo-x/xxoo/ooox/1xxo x 0 1");
        List<Position> found = new ArrayList<>();
        new RepairFinder(
                        PuzzleDraft.of(sound).withStart(blocked).unsolved(),
                        sound.key().orElseThrow().moves(),
                        search)
                .search(List.of(blocked, sound.start()), found::add, share -> {});
        assertThat(found).containsExactly(sound.start());
    }

    private boolean passes(PuzzleDraft revision) {
        Puzzle puzzle = revision.unsolved();
        return revision.lostMoves() == 0
                && puzzle.solution().isPresent()
                && Line.turnsFrom(puzzle.start()).size() > 1
                && search.proofs(Long.MAX_VALUE).meets(puzzle.key().orElseThrow(), puzzle.goal(), puzzle.turns())
                && PuzzleVerifier.verify(puzzle, search).findings().stream()
                        .noneMatch(finding -> finding.topic().isFault()
                                || (finding.topic() == SoundnessFinding.Topic.ALTERNATIVE && puzzle.turns() == 1));
    }
}
