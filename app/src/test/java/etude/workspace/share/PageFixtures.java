package etude.workspace.share;

import etude.TestGames;
import etude.TestScenes;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.module.GameModules;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.ReplyGroup;
import etude.puzzle.WinningLines;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec.Goal;
import etude.study.Shape;
import java.util.List;
import java.util.function.UnaryOperator;

/** Puzzles and lessons to put on a page. */
public final class PageFixtures {
    /** Its explanations are searched like those of {@link Fixtures#explainer}. */
    public static final Handouts HANDOUTS =
            new Handouts(new GameModules(TestGames.MODULES.all(), 20_000), TestScenes::of);

    public static final String KEY = "b2c3 i2f2";

    /** The clone b6 and its mirror image f2 turn a piece, and the jump a7-c5 lets the chance go. */
    public static final Position A_PIECE_TO_TURN = Ataxx.GAME.parse("x5o/7/o6/7/6o/7/o5x x 0 1");

    private PageFixtures() {}

    /** One TZAAR puzzle, stored with each of its toughest defences in turn. */
    public static List<Puzzle> winsInTwo(String... hints) {
        Puzzle puzzle = Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, KEY, hints);
        Line key = puzzle.key().orElseThrow();
        PuzzleSearch search = Fixtures.search();
        return new WinningLines(search, search.proofs(1_000_000))
                .toughestDefences(key.end(), 1).stream()
                        .map(defence ->
                                new Puzzle(puzzle.chapter().withRoot(Node.EMPTY.withLine(playedOut(key, defence)))))
                        .toList();
    }

    private static MovePath playedOut(Line key, ReplyGroup defence) {
        return MovePath.of(key.moves())
                .then(defence.reply().moves())
                .then(defence.answer().moves());
    }

    /** Two turns of two actions, with a drawn hint. */
    public static Chapter tzaarLesson() {
        Chapter lesson = winsInTwo().get(0).chapter().withPuzzle(null).withName("Two actions");
        List<Line> turns = new Line(lesson.start(), lesson.root().mainLine()).turns();
        List<Shape> hint = Shape.ofMoves(turns.get(0).moves(), Shape.Brush.GREEN);
        lesson = noted(lesson, "", notes -> notes.withComment("Win in two.").withShapes(hint));
        lesson = commented(commented(lesson, "b2c3", "One more."), KEY, "That threatens.");
        MovePath reply = MovePath.of(turns.get(0).moves()).then(turns.get(1).moves());
        return lesson.withRoot(
                lesson.root().update(reply, node -> node.withNotes(Notes.NONE.withComment("Finish it."))));
    }

    /** Its second turn has the error before the right turn. */
    public static Chapter ataxxLesson() {
        Position start = Ataxx.GAME.start();
        Chapter lesson = Fixtures.chapter(start, "b6 b2 b6d4 c3", "b6 b2 c5");
        lesson = commented(commented(lesson, "", "Clone."), "b6 b2", "Again.");
        lesson =
                noted(lesson, "b6 b2 b6d4", notes -> Glyph.MISTAKE.toggle(notes).withComment("Do not jump."));
        return commented(commented(lesson, "b6 b2 b6d4 c3", "It is lost."), "b6 b2 c5", "Four pieces.");
    }

    public static Chapter commented(Chapter chapter, String line, String comment) {
        return noted(chapter, line, notes -> notes.withComment(comment));
    }

    public static Chapter noted(Chapter chapter, String line, UnaryOperator<Notes> change) {
        MovePath path = MovePath.of(Fixtures.moves(chapter.start(), line));
        return chapter.withRoot(chapter.root().update(path, node -> node.withNotes(change.apply(node.notes()))));
    }

    /** Red gives away a piece at the second turn. */
    public static Chapter reviewedGame() {
        return Fixtures.reviewed(Ataxx.GAME.start(), "b6 b2 b6d4 c3");
    }
}
