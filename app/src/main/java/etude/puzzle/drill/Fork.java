package etude.puzzle.drill;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A place in a move tree at which a turn is to be chosen, with the line that leads there. */
public record Fork(Line line, Node node) {
    public static Fork startOf(Chapter chapter) {
        return new Fork(Line.at(chapter.start()), chapter.root());
    }

    public Position position() {
        return line.end();
    }

    public List<TreeTurn> branches() {
        return TreeTurn.below(position(), node);
    }

    /** The turns that count as right: those that are not marked as errors, or all if every one is. */
    public List<TreeTurn> answers() {
        List<TreeTurn> all = branches();
        List<TreeTurn> sound = all.stream().filter(branch -> !branch.faulted()).toList();
        return sound.isEmpty() ? all : sound;
    }

    /** The turns that a drill of this side goes through: its answers, and each turn of the other side that has one. */
    public List<TreeTurn> drilled(Side side) {
        return position().sideToMove() == side
                ? answers()
                : branches().stream()
                        .filter(reply -> !reply.end().children().isEmpty())
                        .toList();
    }

    /** How many lines such a drill has from here. */
    public int countLines(Side side) {
        int lines = 0;
        Deque<Fork> open = new ArrayDeque<>(List.of(this));
        while (!open.isEmpty()) {
            List<TreeTurn> turns = open.pop().drilled(side);
            lines += turns.isEmpty() ? 1 : 0;
            turns.forEach(branch -> open.push(new Fork(Line.at(branch.turn().end()), branch.end())));
        }
        return lines;
    }

    /** The tree's turn that these actions make. */
    public Optional<TreeTurn> find(Line tried) {
        return branches().stream().filter(branch -> branch.isMadeBy(tried)).findFirst();
    }

    public boolean accepts(TreeTurn branch) {
        return answers().stream().anyMatch(answer -> answer.isMadeBy(branch.turn()));
    }

    /** Whether the actions so far can still become a turn of the tree, or one that wins at once. */
    public boolean awaitsMore(Line tried) {
        return !tried.endsTurn()
                && tried.end().legalMoves().stream()
                        .map(tried::then)
                        .anyMatch(whole -> whole.endsInWin() || find(whole).isPresent());
    }

    public Fork after(TreeTurn branch) {
        return new Fork(line.then(branch.turn().moves()), branch.end());
    }
}
