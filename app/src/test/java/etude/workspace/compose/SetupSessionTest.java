package etude.workspace.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.TestGames;
import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupSessionTest {
    private static final String EMPTY = "4/4/4/4 x 0 1";

    private final SetupSession draft = new SetupSession(TestGames.GAMES.parse(EMPTY), TestGames.MODULES.formats());
    private final DraftBrush brush = new DraftBrush(draft);

    private String board() {
        return draft.setup().text().split(" ", -1)[0];
    }

    @Test
    void aStrokeIsOneStep() {
        brush.paint(Cell.of("a1"), Ataxx.RED, true);
        brush.paint(Cell.of("b1"), Ataxx.RED, false);
        brush.paint(Cell.of("d4"), Ataxx.OBSTACLE, true);

        draft.undo();
        assertThat(board()).isEqualTo("4/4/4/xx2");
        draft.undo();
        assertThat(draft.isChanged()).isFalse();
        assertThat(draft.canUndo()).isFalse();
        draft.redo();
        draft.redo();
        assertThat(board()).isEqualTo("3-/4/4/xx2");
    }

    @Test
    void aStrokeThatStartsOnTheSamePieceErases() {
        draft.read("4/4/4/xox1 x");
        brush.paint(Cell.of("a1"), Ataxx.RED, true);
        brush.paint(Cell.of("b1"), Ataxx.RED, false);

        assertThat(board()).isEqualTo("4/4/4/2x1");
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT_RIGHT, true, 4/4/4/1xo1",
        "LEFT_RIGHT, false, 4/4/4/1xx1",
        "TOP_BOTTOM, true, 1o2/4/4/1x2",
        "BOTH_MIRRORS, true, 1ox1/4/4/1xo1",
        "HALF_TURN, true, 2o1/4/4/1x2",
        "QUARTER_TURNS, true, 2x1/o3/3o/1x2",
        "SIXTH_TURNS, true, 4/4/4/1x2"
    })
    void paintsAndErasesWithSymmetry(SymmetryMode mirroring, boolean alternating, String expected) {
        brush.setMirroring(mirroring, alternating);

        brush.paint(Cell.of("b1"), Ataxx.RED, true);
        assertThat(board()).isEqualTo(expected);
        brush.paint(Cell.of("b1"), null, true);
        assertThat(draft.setup().pieces()).isEmpty();
    }

    @Test
    void oneSixthOfTheFixedStartPaintsAllOfIt() {
        Setup fixed = Tzaar.GAME.start().setup();
        draft.set(TzaarSetup.tournament());
        brush.setMirroring(SymmetryMode.SIXTH_TURNS, true);
        for (String name : List.of("a1", "a2", "a3", "a4", "b2", "b3", "b4", "c3", "c4", "d4")) {
            brush.paint(Cell.of(name), fixed.pieces().get(Cell.of(name)), true);
        }

        assertThat(draft.setup().pieces()).isEqualTo(fixed.pieces());
    }

    @Test
    void movesPiecesAndRaisesOnlyStacks() {
        draft.read("4/4/4/x3 x");
        brush.move(Cell.of("a1"), Cell.of("c2"));
        brush.raise(Cell.of("c2"), 1, 1);
        assertThat(draft.setup().pieces().get(Cell.of("c2"))).isEqualTo(Ataxx.RED);
        assertThat(board()).isEqualTo("4/4/2x1/4");

        draft.set(Tzaar.GAME.start().setup());
        brush.raise(Cell.of("a1"), -3, Tzaar.MAX_PIECES_A_SIDE);
        brush.raise(Cell.of("a1"), 2, Tzaar.MAX_PIECES_A_SIDE);
        assertThat(draft.setup().pieces().get(Cell.of("a1"))).isEqualTo(PieceType.TOTT.piece(Side.SECOND, 3));
    }

    @Test
    void turnsAndMirrorsTheBoard() {
        Setup square = Ataxx.GAME.parseSetup("xo1/3/3 x");

        assertThat(Transforms.rotated(square).text()).startsWith("2x/2o/3 ");
        assertThat(Transforms.mirrored(square).text()).startsWith("1ox/3/3 ");
        assertThat(Transforms.upsideDown(square).text()).startsWith("3/3/xo1 ");
        assertThat(Transforms.rotated(Ataxx.GAME.parseSetup("xo2/4/4 x")).text())
                .startsWith("4/4/2ox ");
    }

    @Test
    void readsForeignAndImpossibleTextButNotMalformedText() {
        draft.read("P2p/4/1*2/p2P w 0 1");
        assertThat(board()).isEqualTo("x2o/4/1-2/o2x");
        assertThat(draft.rules()).containsExactly(Ataxx.NO_MOVE_LIMIT);

        String impossible = Tzaar.GAME.start().text().replace(" w ", " b ");
        draft.read(impossible);
        assertThat(draft.position()).isEmpty();
        assertThat(draft.rules()).isEmpty();

        assertThatThrownBy(() -> draft.read("x2/4/3 x"))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining("rank 2");
        assertThat(draft.setup().text()).isEqualTo(impossible);
    }

    @Test
    void aHouseRuleIsAStepAndOutlivesANewLayout() {
        draft.setRule(Ataxx.BLOCKED_ENDS, true);
        draft.set(Ataxx.GAME.start().setup());
        assertThat(draft.position().orElseThrow().rules()).containsExactly(Ataxx.BLOCKED_ENDS);

        draft.undo();
        draft.undo();
        assertThat(draft.rules()).isEmpty();
    }

    @Test
    void aNewStartKeepsTheMovesThatStayLegalAndCountsTheRest() {
        Position start = Ataxx.GAME.start();
        MovePath line =
                MovePath.of(List.of(start.parseMove("b6"), start.play("b6").parseMove("b2")));
        Chapter chapter = Chapter.of("Game", start).withRoot(Node.EMPTY.withLine(line));

        StartChange blocked = StartChange.of(chapter, TestGames.GAMES.parse("x5o/7/7/7/7/1-5/o5x x"));
        assertThat(blocked.lostMoves()).isEqualTo(1);
        assertThat(blocked.chapter().root().mainLine())
                .extracting(Object::toString)
                .containsExactly("b6");
        assertThat(StartChange.of(chapter, Tzaar.GAME.start()).lostMoves()).isEqualTo(2);
        assertThat(StartChange.of(chapter, start).chapter()).isEqualTo(chapter);
    }

    @Test
    void aPuzzleKeepsItsGoalOnlyWithItsStart() {
        Position start = TestGames.GAMES.parse("7/7/7/2o4/7/x6/7 x");
        Chapter puzzle = Chapter.of("Puzzle", start)
                .withPuzzle(new PuzzleSpec(PuzzleSpec.Goal.WIN, 1, List.of(), 0, List.of(), Map.of()));

        StartChange moved = StartChange.of(puzzle, Ataxx.GAME.start());
        assertThat(moved.losesGoal()).isTrue();
        assertThat(moved.chapter().puzzle()).isNull();
        assertThat(StartChange.of(puzzle, start)).isEqualTo(new StartChange(puzzle, 0, false));
    }
}
