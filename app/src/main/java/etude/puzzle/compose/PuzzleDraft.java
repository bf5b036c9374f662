package etude.puzzle.compose;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import etude.study.TreeEdits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What a composer has asked of a puzzle so far. It is always laid over the puzzle as it first was, so that a move which one
 * change makes illegal is back, with its notes, once another makes it legal again.
 *
 * @param original whose moves and notes are kept as far as they are legal
 * @param firstSolution the main line that it had then, which may have no moves
 * @param turns as in {@link PuzzleSpec}
 * @param preferred the main line to keep for as long as it meets the goal
 * @param intended the solution that the composer has entered, which may be empty, or no longer legal
 */
public record PuzzleDraft(
        Puzzle original,
        Line firstSolution,
        Position start,
        Goal goal,
        int turns,
        List<Move> preferred,
        List<Move> intended) {
    public PuzzleDraft {
        turns = goal == Goal.BEST && turns == 1 ? 0 : turns;
        preferred = List.copyOf(preferred);
        intended = List.copyOf(intended);
    }

    /** Of a chapter, whose tree is somebody's work. */
    public static PuzzleDraft of(Puzzle puzzle) {
        return over(puzzle, puzzle);
    }

    /** Of a puzzle that the {@link PuzzleComposer} has just made, whose tree is written anew after each change. */
    public static PuzzleDraft ofNew(Puzzle puzzle) {
        return over(new Puzzle(puzzle.chapter().withRoot(Node.EMPTY)), puzzle);
    }

    private static PuzzleDraft over(Puzzle original, Puzzle shown) {
        Line solution = new Line(shown.start(), shown.chapter().root().mainLine());
        return new PuzzleDraft(
                original, solution, shown.start(), shown.goal(), shown.turns(), solution.moves(), List.of());
    }

    /** If the start has just been rotated or mirrored, so are all the moves. */
    public PuzzleDraft withStart(Position changed) {
        Setup setup = start.setup();
        Map<Cell, Piece> wanted = changed.setup().pieces();
        PuzzleDraft turned = setup.symmetries().stream()
                .filter(symmetry -> setup.cells().equals(changed.setup().cells())
                        && setup.transformed(symmetry).pieces().equals(wanted))
                .findFirst()
                .filter(symmetry -> !symmetry.equals(Symmetry.IDENTITY))
                .map(this::transformed)
                .orElse(this);
        return turned.withEditedStart(changed);
    }

    /** The moves stay as they are. */
    public PuzzleDraft withEditedStart(Position changed) {
        return new PuzzleDraft(original, firstSolution, changed, goal, turns, preferred, intended);
    }

    private PuzzleDraft transformed(Symmetry symmetry) {
        Setup board = start.setup();
        UnaryOperator<List<Move>> image =
                moves -> moves.stream().map(move -> board.map(move, symmetry)).toList();
        if (!board.cells().equals(original.start().setup().cells())) {
            // The original's moves belong to a board of another size, which turns in another way.
            return withPreferred(List.of())
                    .withIntended(image.apply(legalPart(intended).moves()));
        }
        Position first = original.start()
                .setup()
                .transformed(symmetry)
                .toPosition(original.start().rules());
        Chapter chapter = original.chapter()
                .withStart(first, TreeEdits.transformed(original.chapter().root(), board, symmetry));
        return new PuzzleDraft(
                new Puzzle(chapter),
                new Line(first, image.apply(firstSolution.moves())),
                start,
                goal,
                turns,
                image.apply(preferred),
                image.apply(intended));
    }

    public PuzzleDraft withGoal(Goal changed, int changedTurns) {
        return new PuzzleDraft(original, firstSolution, start, changed, changedTurns, preferred, intended);
    }

    public PuzzleDraft withIntended(List<Move> changed) {
        return new PuzzleDraft(original, firstSolution, start, goal, turns, preferred, changed);
    }

    public PuzzleDraft withPreferred(List<Move> changed) {
        return new PuzzleDraft(original, firstSolution, start, goal, turns, changed, intended);
    }

    /** Whether it leaves a puzzle as it is, which then needs no new solution. */
    public boolean leaves(Puzzle puzzle) {
        return intended.isEmpty()
                && start.equals(puzzle.start())
                && goal == puzzle.goal()
                && Math.max(1, turns) == puzzle.turns();
    }

    /** The intended solution, as far as it is legal. */
    public Line intendedLine() {
        return legalPart(intended);
    }

    /** The first turn of the intended solution, if it is whole and legal. */
    Optional<Line> intendedKey() {
        return keyOf(intendedLine());
    }

    static Optional<Line> keyOf(Line line) {
        return Optional.of(line.firstTurn()).filter(key -> !key.isEmpty() && key.endsTurn());
    }

    Line legalPart(List<Move> moves) {
        return new Line(
                start,
                TreeEdits.legalPart(Node.EMPTY.withLine(MovePath.of(moves)), start)
                        .mainLine());
    }

    /** How many of the original's moves cannot be played from this start. */
    public int lostMoves() {
        return original.chapter().root().descendants() - keptTree().descendants();
    }

    private Node keptTree() {
        Node tree = original.chapter().root();
        return start.equals(original.start()) ? tree : TreeEdits.legalPart(tree, start);
    }

    /** The line that the composer would like best, whether it works or not. */
    Line wanted() {
        return intendedKey().isPresent() ? intendedLine() : legalPart(preferred);
    }

    /** The puzzle as it stands before any search. */
    public Puzzle unsolved() {
        return puzzle(wanted(), Node.EMPTY, List.of());
    }

    /** @param written the solver's tree, which is used where the composer has none */
    Puzzle puzzle(Line mainLine, Node written, List<String> themes) {
        Node tree = original.chapter().root().children().isEmpty() ? TreeEdits.merge(keptTree(), written) : keptTree();
        MovePath path = MovePath.of(mainLine.moves());
        PuzzleSpec old = original.spec();
        return new Puzzle(original.chapter()
                .withStart(start, TreeEdits.makeMainLine(tree.withLine(path), path))
                .withPuzzle(new PuzzleSpec(goal, turns, themes, 0, old.hints(), old.unknownFields())));
    }
}
