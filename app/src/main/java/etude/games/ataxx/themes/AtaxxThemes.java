package etude.games.ataxx.themes;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.games.ataxx.reasons.SideStatistics;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Idea;
import etude.text.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ideas that an Ataxx solution can show. The hero begins the line, and the key is its first move. */
record AtaxxThemes(Line line) {
    static final List<Idea> ALL = List.of(
            theme(
                    "wipe-out",
                    Messages.get("ataxx.theme.wipeOut"),
                    Messages.get("ataxx.theme.wipeOut.advice"),
                    AtaxxThemes::wipesOut),
            theme(
                    "filling-a-hole",
                    Messages.get("ataxx.theme.fillingAHole"),
                    Messages.get("ataxx.theme.fillingAHole.advice"),
                    AtaxxThemes::fillsAHole),
            theme(
                    "pocket",
                    Messages.get("ataxx.theme.pocket"),
                    Messages.get("ataxx.theme.pocket.advice"),
                    AtaxxThemes::takesAPocket),
            theme(
                    "sealing-off",
                    Messages.get("ataxx.theme.sealingOff"),
                    Messages.get("ataxx.theme.sealingOff.advice"),
                    AtaxxThemes::sealsOff),
            theme(
                    "safe-clone",
                    Messages.get("ataxx.theme.safeClone"),
                    Messages.get("ataxx.theme.safeClone.advice"),
                    AtaxxThemes::keepsASafeClone),
            theme(
                    "forced-jump",
                    Messages.get("ataxx.theme.forcedJump"),
                    Messages.get("ataxx.theme.forcedJump.advice"),
                    AtaxxThemes::forcesAJump),
            theme(
                    "leave-no-hole",
                    Messages.get("ataxx.theme.leaveNoHole"),
                    Messages.get("ataxx.theme.leaveNoHole.advice"),
                    AtaxxThemes::leavesNoHole),
            theme(
                    "right-jumper",
                    Messages.get("ataxx.theme.rightJumper"),
                    Messages.get("ataxx.theme.rightJumper.advice"),
                    AtaxxThemes::choosesTheJumper),
            theme(
                    "hitting-back",
                    Messages.get("ataxx.theme.hittingBack"),
                    Messages.get("ataxx.theme.hittingBack.advice"),
                    AtaxxThemes::hitsBack),
            theme(
                    "wall",
                    Messages.get("ataxx.theme.wall"),
                    Messages.get("ataxx.theme.wall.advice"),
                    AtaxxThemes::buildsAWall),
            theme(
                    "forced-pass",
                    Messages.get("ataxx.theme.forcedPass"),
                    Messages.get("ataxx.theme.forcedPass.advice"),
                    AtaxxThemes::forcesPass),
            theme(
                    "last-square",
                    Messages.get("ataxx.theme.lastSquare"),
                    Messages.get("ataxx.theme.lastSquare.advice"),
                    AtaxxThemes::winsOnLastSquare),
            theme(
                    "jump-over-clone",
                    Messages.get("ataxx.theme.jumpOverClone"),
                    Messages.get("ataxx.theme.jumpOverClone.advice"),
                    AtaxxThemes::jumpsWhereItCouldClone),
            theme(
                    "quiet-move",
                    Messages.get("ataxx.theme.quietMove"),
                    Messages.get("ataxx.theme.quietMove.advice"),
                    AtaxxThemes::turnsFarFewerThanItCould));

    /** From so many pieces at stake, a square is a hole. */
    private static final int HOLE = 4;

    /** Pieces made safe by one move. */
    private static final int WALL = 5;

    /** With more empty squares, nobody is short of clones. */
    private static final int ENDING = 10;

    private static Idea theme(String id, String title, String advice, Predicate<AtaxxThemes> shown) {
        return new Idea(id, title, advice) {
            @Override
            public List<Finding> find(Comparison comparison) {
                return List.of();
            }

            @Override
            public boolean isShownBy(Line line) {
                return !line.moves().get(0).isPass() && shown.test(new AtaxxThemes(line));
            }
        };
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
        return new SideStatistics(line.start().play(jump), line.mover()).holes().getOrDefault(jump.from(), 0);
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

    private SideStatistics own(int moves) {
        return new SideStatistics(after(moves), line.mover());
    }

    private SideStatistics theirs(int moves) {
        return new SideStatistics(after(moves), enemy());
    }

    private AtaxxPosition after(int moves) {
        return (AtaxxPosition) line.firstTurns(moves).end();
    }
}
