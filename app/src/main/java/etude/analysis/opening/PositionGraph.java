package etude.analysis.opening;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Symmetries;
import etude.study.Evaluation;
import etude.study.Node;
import etude.study.TreeTurn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** The positions of a tree that is being grown, each once, and the turns between them. */
final class PositionGraph {
    /** Moves may go round in a circle, where values need not settle. */
    private static final int MOST_PASSES = 20;

    /** A position, with the price and the number of the turns on the cheapest way to it. */
    record Reached(TreePosition at, double price, int turns) {}

    private record Written(TreePosition at, Position position, Node node) {}

    final TreePosition root;

    private final Map<String, TreePosition> byKey = new HashMap<>();
    private final List<TreePosition> all = new ArrayList<>();

    /** Begins with the turns and the values that a chapter has below a node. */
    PositionGraph(Position start, Node node) {
        root = at(start);
        Deque<Written> open = new ArrayDeque<>(List.of(new Written(root, start, node)));
        while (!open.isEmpty()) {
            open.addAll(read(open.remove()));
        }
        for (TreePosition at : all) {
            // The user may have deleted all its turns.
            at.stored = !at.ranked().isEmpty();
            if (!at.stored) {
                at.forgetSearch();
            }
        }
        backUp();
    }

    private List<Written> read(Written written) {
        TreePosition at = written.at;
        Evaluation value = written.node.notes().evaluation();
        if (value != null) {
            at.estimate(Side.FIRST, value.firstSideChance());
            if (value.treeNodes() > at.nodes()) {
                at.setSearch(value.treeNodes(), value.depth());
            }
        }
        List<Written> below = new ArrayList<>();
        for (TreeTurn turn : TreeTurn.below(written.position, written.node)) {
            Symmetries.playedFrom(at.position, turn.turn())
                    .filter(Line::endsTurn)
                    .ifPresent(line ->
                            below.add(new Written(add(at, line), turn.turn().end(), turn.node())));
        }
        return below;
    }

    TreePosition at(Position position) {
        return byKey.computeIfAbsent(Symmetries.key(position), unused -> {
            all.add(new TreePosition(position));
            return all.get(all.size() - 1);
        });
    }

    /** Adds a turn, and gives where it leads. */
    TreePosition add(TreePosition from, Line turn) {
        TreePosition next = at(turn.end());
        from.add(new TreePosition.Turn(turn, next));
        return next;
    }

    /** Gives each searched position the value of its best turn. */
    void backUp() {
        boolean changed = true;
        for (int pass = 0; changed && pass < MOST_PASSES; pass++) {
            changed = false;
            for (int i = all.size() - 1; i >= 0; i--) {
                changed |= all.get(i).backUp();
            }
        }
    }

    /** The positions that searched ones lead to, the cheapest first. */
    List<Reached> reached() {
        List<Reached> reached = new ArrayList<>();
        Set<TreePosition> seen = new HashSet<>();
        Queue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::price));
        open.add(new Reached(root, 0, 0));
        while (!open.isEmpty()) {
            Reached next = open.remove();
            if (seen.add(next.at)) {
                reached.add(next);
                List<TreePosition.Turn> ranked = next.at.ranked();
                for (int i = 0; i < ranked.size(); i++) {
                    double price = next.price + next.at.price(i);
                    open.add(new Reached(ranked.get(i).next(), price, next.turns + 1));
                }
            }
        }
        return reached;
    }

    /** The root, and the positions after the best turns, so many at most. */
    List<Reached> mainLine(int positions) {
        List<Reached> line = new ArrayList<>(List.of(new Reached(root, 0, 0)));
        for (TreePosition at = root; line.size() < positions && !at.ranked().isEmpty(); ) {
            at = at.ranked().get(0).next();
            line.add(new Reached(at, 0, line.size()));
        }
        return line;
    }

    /** How many moves a chapter needs for the turns of these positions. */
    static int countMoves(List<Reached> positions) {
        return positions.stream().mapToInt(reached -> reached.at.moves()).sum();
    }
}
