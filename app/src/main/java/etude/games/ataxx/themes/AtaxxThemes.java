package etude.games.ataxx.themes;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.games.ataxx.reasons.Survey;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.puzzle.PuzzleTheme;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ideas that an Ataxx solution can show. The hero begins the line, and the key is its first move. */
record AtaxxThemes(Line line) {
    static final List<PuzzleTheme> ALL = List.of(
            theme(
                    "wipe-out",
                    "Wipe-out",
                    "A few pieces close together can all be turned, however empty the board.",
                    AtaxxThemes::wipesOut),
            theme(
                    "filling-a-hole",
                    "Filling a hole",
                    "An empty square among your own pieces is the enemy's best move. Get there first.",
                    AtaxxThemes::fillsAHole),
            theme(
                    "pocket",
                    "The pocket",
                    "What you turn from a square with no empty neighbour is hard to turn back. Take it before the enemy does.",
                    AtaxxThemes::takesAPocket),
            theme(
                    "sealing-off",
                    "Sealing off",
                    "Squares that the enemy cannot reach are yours to fill at leisure.",
                    AtaxxThemes::sealsOff),
            theme(
                    "safe-clone",
                    "Safe clone in reserve",
                    "A clone that only you can make will wait. Keep it until the enemy has none.",
                    AtaxxThemes::keepsASafeClone),
            theme(
                    "forced-jump",
                    "Forcing a jump",
                    "A side with no clone left must jump, and the square that it leaves is a hole.",
                    AtaxxThemes::forcesAJump),
            theme(
                    "leave-no-hole",
                    "Leave no hole",
                    "Before you jump, count the pieces around the square that you leave.",
                    AtaxxThemes::leavesNoHole),
            theme(
                    "right-jumper",
                    "The right jumper",
                    "When several pieces can jump to a square, the one that you choose decides what opens behind it.",
                    AtaxxThemes::choosesTheJumper),
            theme(
                    "hitting-back",
                    "Hitting back",
                    "Let the enemy jump in, if the square that it leaves is worth more.",
                    AtaxxThemes::hitsBack),
            theme(
                    "wall",
                    "Building a wall",
                    "A piece with no empty square beside it cannot be turned.",
                    AtaxxThemes::buildsAWall),
            theme(
                    "forced-pass",
                    "Forced pass",
                    "While the enemy cannot move, every square is yours.",
                    AtaxxThemes::forcesPass),
            theme(
                    "last-square",
                    "Last square",
                    "Whoever fills the last square keeps all that it turns.",
                    AtaxxThemes::winsOnLastSquare),
            theme(
                    "jump-over-clone",
                    "Jump over clone",
                    "A jump to a square that you could clone to gives up a piece, but can win the next move.",
                    AtaxxThemes::jumpsWhereItCouldClone),
            theme(
                    "quiet-move",
                    "Quiet move",
                    "What you keep counts, and not what you take.",
                    AtaxxThemes::turnsFarFewerThanItCould));

    /** From so many pieces at stake, a square is a hole. */
    private static final int HOLE = 4;

    /** Pieces made safe by one move. */
    private static final int WALL = 5;

    /** With more empty squares, nobody is short of clones. */
    private static final int ENDING = 10;

    private static PuzzleTheme theme(String id, String title, String advice, Predicate<AtaxxThemes> shown) {
        return new PuzzleTheme(
                id, title, advice, line -> !line.moves().get(0).isPass() && shown.test(new AtaxxThemes(line)));
    }

    private boolean wipesOut() {
        return after(length()).count(enemy()) == 0;
    }

    private boolean fillsAHole() {
        return own(0).holes().getOrDefault(target(0), 0) >= HOLE
                && own(1).exposed() < own(0).exposed()
                && turned(0) < mostTurned();
    }

    /** The key turns fewer than it could, on a square that the enemy could reach and that no empty square touches. */
    private boolean takesAPocket() {
        return own(0).holes().containsKey(target(0))
                && own(1).safePieces().contains(target(0))
                && turned(0) < mostTurned();
    }

    /** The key takes a square out of the enemy's reach, for as long as the line goes. */
    private boolean sealsOff() {
        Set<Cell> sealed = new HashSet<>(own(0).holes().keySet());
        sealed.retainAll(own(1).spareClones());
        IntStream.rangeClosed(2, length())
                .forEach(moves -> sealed.removeAll(own(moves).holes().keySet()));
        return !wipesOut() && !sealed.isEmpty();
    }

    /** The hero spends no safe clone on the key, and after the reply has more of them than the enemy. */
    private boolean keepsASafeClone() {
        return length() > 2
                && !wipesOut()
                && own(0).emptySquares() <= ENDING
                && !own(0).spareClones().contains(target(0))
                && !own(1).spareClones().isEmpty()
                && own(2).spareClones().size() > theirs(2).spareClones().size();
    }

    private boolean forcesAJump() {
        return !theirs(0).clones().isEmpty() && theirs(1).clones().isEmpty() && landsWhereTheReplyLeft();
    }

    private boolean hitsBack() {
        return !theirs(1).clones().isEmpty() && landsWhereTheReplyLeft() && turned(2) >= HOLE && turned(2) > turned(1);
    }

    private boolean landsWhereTheReplyLeft() {
        return length() > 2 && isJump(1) && Objects.equals(move(1).from(), move(2).to());
    }

    /** The key is a clone, and the most tempting move is a jump that would open a hole. */
    private boolean leavesNoHole() {
        int mostByCloning =
                own(0).clones().stream().mapToInt(after(0)::turnedAt).max().orElse(0);
        return !isJump(0)
                && mostTurned() > mostByCloning
                && jumps().anyMatch(jump ->
                        after(0).turnedAt(Objects.requireNonNull(jump.to())) == mostTurned() && opened(jump) >= HOLE);
    }

    private boolean choosesTheJumper() {
        return isJump(0)
                && turned(0) == mostTurned()
                && !own(0).clones().contains(target(0))
                && jumps().anyMatch(jump -> target(0).equals(jump.to()) && opened(jump) >= opened(move(0)) + 2);
    }

    /** What the enemy could turn on the square that a first jump leaves. */
    private int opened(Move jump) {
        return new Survey(line.start().play(jump), line.mover()).holes().getOrDefault(jump.from(), 0);
    }

    private boolean buildsAWall() {
        return length() > 1
                && own(1).safePieces().size() >= own(0).safePieces().size() + WALL
                && turned(1) < HOLE
                && own(0).emptySquares() > ENDING;
    }

    private boolean forcesPass() {
        return IntStream.range(0, length()).anyMatch(i -> i % 2 == 1 && move(i).isPass());
    }

    /** The hero fills the board, and takes the lead only with that move. */
    private boolean winsOnLastSquare() {
        AtaxxPosition before = after(length() - 1);
        return line.endsInWin()
                && own(length()).emptySquares() == 0
                && before.sideToMove() == line.mover()
                && before.count(line.mover()) <= before.count(enemy());
    }

    private boolean jumpsWhereItCouldClone() {
        return isJump(0) && own(0).clones().contains(target(0));
    }

    private boolean turnsFarFewerThanItCould() {
        return turned(0) <= mostTurned() - 2;
    }

    private Stream<Move> jumps() {
        return line.start().legalMoves().stream().filter(move -> move.from() != null);
    }

    private int mostTurned() {
        return theirs(0).exposed();
    }

    private int turned(int index) {
        return move(index).isPass() ? 0 : after(index).turnedAt(target(index));
    }

    private boolean isJump(int index) {
        return move(index).from() != null;
    }

    private Cell target(int index) {
        return Objects.requireNonNull(move(index).to());
    }

    private Move move(int index) {
        return line.moves().get(index);
    }

    private int length() {
        return line.moves().size();
    }

    private Side enemy() {
        return line.mover().opponent();
    }

    private Survey own(int moves) {
        return new Survey(after(moves), line.mover());
    }

    private Survey theirs(int moves) {
        return new Survey(after(moves), enemy());
    }

    private AtaxxPosition after(int moves) {
        return (AtaxxPosition) line.firstTurns(moves).end();
    }
}
