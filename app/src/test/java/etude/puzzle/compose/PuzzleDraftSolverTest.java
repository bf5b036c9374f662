package etude.puzzle.compose;

import static etude.puzzle.Fixtures.ATAXX_DEFENCE;
import static etude.puzzle.Fixtures.ATAXX_TWO_WINS_IN_1;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessFinding;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec.Goal;
import etude.study.Shape;
import etude.workspace.compose.Transforms;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleDraftSolverTest {
    private final PuzzleSearch search = Fixtures.search();
    private final PuzzleDraftSolver reviser = new PuzzleDraftSolver(search, Fixtures::tactics);

    private static PuzzleDraft intending(String position, Goal goal, int turns, String line) {
        Puzzle puzzle = Fixtures.puzzle(position, goal, turns, "");
        return PuzzleDraft.of(puzzle).withIntended(Fixtures.moves(puzzle.start(), line));
    }

    private IntendedSolution intention(PuzzleDraft revision) {
        return IntendedSolution.of(revision, PuzzleVerifier.verify(reviser.solve(revision), search), search)
                .orElseThrow();
    }

    @Test
    void aRotationTakesTheMovesAndTheirArrowsAlong() {
        Puzzle old = Fixtures.puzzle(Fixtures.TZAAR_THREAT, Goal.WIN, 2, "i3i4 h5d8 d4b2 c7a5 d8a5");
        Shape arrow = new Shape(Cell.of("d8"), Cell.of("c7"), Shape.Brush.RED);
        Puzzle drawn = new Puzzle(
                old.chapter().withRoot(old.chapter().root().withNotes(Notes.NONE.withShapes(List.of(arrow)))));
        Position mirrored = Transforms.mirrored(old.start().setup()).toPosition(Set.of());

        PuzzleDraft turned = PuzzleDraft.of(drawn).withStart(mirrored);

        assertThat(turned.lostMoves()).isZero();
        Puzzle solved = reviser.solve(turned);
        assertThat(solved.mainLineInWords()).isEqualTo("Main line: A3×A4 B5-F8, F4×H2 G7-I5, F8×I5");
        assertThat(solved.chapter().root().notes().shapes())
                .containsExactly(new Shape(Cell.of("f8"), Cell.of("g7"), Shape.Brush.RED));
        assertThat(turned.withStart(old.start())).isEqualTo(PuzzleDraft.of(drawn));
    }

    @Test
    void anotherGoalKeepsTheOldMovesAndHints() {
        Puzzle old = Fixtures.puzzle(ATAXX_DEFENCE, Goal.WIN, 1, "b1d1", "A hint");
        Puzzle changed = reviser.solve(PuzzleDraft.of(old).withGoal(Goal.DEFEND, 3));
        assertThat(changed.chapter().root().children())
                .extracting(node -> node.requireMove().text())
                .containsExactly("c1", "b1d1");
        assertThat(changed.spec().hints()).containsExactly("A hint");
        assertThat(PuzzleVerifier.verify(changed, search).isSound()).isTrue();
    }

    @Test
    void aMoveThatAnEditMakesIllegalComesBackWithItsNotes() {
        Puzzle bare = Fixtures.puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, "c4", "A hint");
        MovePath blunder = MovePath.of(Fixtures.moves(bare.start(), "a1"));
        Chapter chapter = bare.chapter()
                .withTags(Map.of(Chapter.COMPOSER, "Me"))
                .withRoot(bare.chapter()
                        .root()
                        .update(blunder, node -> node.withNotes(Notes.NONE.withComment("Greedy"))));
        PuzzleDraft blocked =
                PuzzleDraft.of(new Puzzle(chapter)).withStart(TestGames.GAMES.parse("oo1x/xxoo/ooox/-xxo x 0 1"));

        Chapter edited = reviser.solve(blocked).chapter();
        assertThat(blocked.lostMoves()).isOne();
        assertThat(edited.root().find(blunder)).isEmpty();
        assertThat(List.of(
                        edited.id(),
                        edited.name(),
                        edited.tags(),
                        edited.puzzle().hints()))
                .containsExactly(chapter.id(), "Test", chapter.tags(), List.of("A hint"));

        Node restored = reviser.solve(blocked.withStart(bare.start())).chapter().root();
        assertThat(restored.find(blunder).orElseThrow().notes().comment()).isEqualTo("Greedy");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ATAXX_WIN_IN_2 + "|WIN|2|c4|ONLY|No turn but c4 can win in 2.",
                ATAXX_WIN_IN_2 + "|WIN|2|a1|FAILS|What does win in 2: c4.",
                ATAXX_WIN_IN_2 + "|WIN|1|c4|FAILS|No turn can win in 1.",
                ATAXX_TWO_WINS_IN_1 + "|WIN|1|e2c3|ONE_OF_SEVERAL|e2-c3 does win in 1, but so does b1-c3.",
                ATAXX_DEFENCE + "|DEFEND|3|c1|ONLY|No turn but c1 can avoid a loss in 3.",
                ATAXX_DEFENCE + "|DEFEND|3|b1d1|FAILS|What does avoid a loss in 3: c1.",
                TZAAR_WIN_IN_2 + "|WIN|2|i2f2 b2c3|ONLY|No turn but I2×F2 B2×C3 can win in 2.",
                TZAAR_WIN_IN_2 + "|WIN|2|i2f2|OPEN|''"
            })
    void saysWhetherTheIntendedSolutionIsTheOnlyOne(
            String position, Goal goal, int turns, String line, IntendedSolution.Status status, String detail) {
        IntendedSolution said = intention(intending(position, goal, turns, line));
        assertThat(said.status()).isEqualTo(status);
        assertThat(said.detail()).endsWith(detail);
    }

    @Test
    void anIntendedKeyIsTheMainLineWhetherItWorksOrNot() {
        Puzzle right = reviser.solve(intending(TZAAR_WIN_IN_2, Goal.WIN, 2, "i2f2 b2c3"));
        assertThat(right.solution().orElseThrow().moves()).map(Move::text).startsWith("i2f2", "b2c3");
        assertThat(right.solution().orElseThrow().endsInWin()).isTrue();

        Puzzle wrong = reviser.solve(intending(ATAXX_WIN_IN_2, Goal.WIN, 2, "a1"));
        assertThat(PuzzleVerifier.verify(wrong, search).has(SoundnessFinding.Topic.WRONG_LINE))
                .isTrue();
        assertThat(wrong.start()
                        .playAll(intention(intending(ATAXX_WIN_IN_2, Goal.WIN, 2, "a1"))
                                .refutation())
                        .status())
                .startsWith("Blue wins");
    }

    @Test
    void aLaterSlipIsNamedAndMended() {
        PuzzleDraft key = intending(TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2");
        Line defended = reviser.solve(key).solution().orElseThrow().firstTurns(2);
        Line slip = Line.turnsFrom(defended.end()).stream()
                .filter(turn -> !turn.end().isOver())
                .findFirst()
                .orElseThrow();
        PuzzleDraft revision = key.withIntended(defended.then(slip.moves()).moves());

        assertThat(intention(revision).detail()).contains("your " + slip.display() + " on turn 2 does not win in time");
        assertThat(PuzzleVerifier.verify(reviser.solve(revision), search).isSound())
                .isTrue();
    }

    @Test
    void anIntendedKeyThatHasBecomeIllegalIsSaidToBe() {
        PuzzleDraft revision = intending(ATAXX_WIN_IN_2, Goal.WIN, 2, "c4")
                .withStart(TestGames.GAMES.parse("oo-x/xxoo/ooox/1xxo x 0 1"));
        assertThat(intention(revision).detail()).startsWith("c4 is illegal");
    }
}
