package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import etude.study.TreeEdits;
import java.util.List;
import java.util.Optional;

/**
 * What a composer has asked of a puzzle so far. It is always laid over the puzzle as it first was, so that a move which one
 * change makes illegal is back, with its notes, once another makes it legal again.
 *
 * @param original whose moves and notes are kept as far as they are legal
 * @param turns 0 for a best turn
 * @param preferred the main line to keep for as long as it meets the goal
 * @param intended the solution that the composer has entered, which may be empty, or no longer legal
 */
public record PuzzleDraft(
        Puzzle original, Position start, Goal goal, int turns, List<Move> preferred, List<Move> intended) {
    public PuzzleDraft {
        turns = goal == Goal.BEST ? 0 : turns;
        preferred = List.copyOf(preferred);
        intended = List.copyOf(intended);
    }

    /** Of a chapter, whose tree is somebody's work. */
    public static PuzzleDraft of(Puzzle puzzle) {
        return new PuzzleDraft(
                puzzle,
                puzzle.start(),
                puzzle.goal(),
                puzzle.turns(),
                puzzle.chapter().root().mainLine(),
                List.of());
    }

    /** Of a puzzle that the {@link PuzzleComposer} has just made, whose tree is written anew after each change. */
    public static PuzzleDraft ofNew(Puzzle puzzle) {
        Puzzle bare = new Puzzle(puzzle.chapter().withRoot(Node.EMPTY));
        return new PuzzleDraft(
                bare,
                puzzle.start(),
                puzzle.goal(),
                puzzle.turns(),
                puzzle.chapter().root().mainLine(),
                List.of());
    }

    public PuzzleDraft withStart(Position changed) {
        return new PuzzleDraft(original, changed, goal, turns, preferred, intended);
    }

    public PuzzleDraft withGoal(Goal changed, int changedTurns) {
        return new PuzzleDraft(original, start, changed, changedTurns, preferred, intended);
    }

    public PuzzleDraft withIntended(List<Move> changed) {
        return new PuzzleDraft(original, start, goal, turns, preferred, changed);
    }

    public PuzzleDraft withPreferred(List<Move> changed) {
        return new PuzzleDraft(original, start, goal, turns, changed, intended);
    }

    /** Whether it leaves a puzzle as it is, which then needs no new solution. */
    public boolean leaves(Puzzle puzzle) {
        return intended.isEmpty()
                && start.equals(puzzle.start())
                && goal == puzzle.goal()
                && (goal == Goal.BEST || turns == puzzle.turns());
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
        return puzzle(wanted(), Node.EMPTY, List.of(), 0);
    }

    /** @param written the solver's tree, which is used where the composer has none */
    Puzzle puzzle(Line mainLine, Node written, List<String> themes, int difficulty) {
        Node tree = original.chapter().root().children().isEmpty() ? TreeEdits.merge(keptTree(), written) : keptTree();
        MovePath path = MovePath.of(mainLine.moves());
        PuzzleSpec old = original.spec();
        return new Puzzle(original.chapter()
                .withStart(start, TreeEdits.makeMainLine(tree.withLine(path), path))
                .withPuzzle(new PuzzleSpec(goal, turns, themes, difficulty, old.hints(), old.unknownFields())));
    }
}
