package etude.search.proof;

import etude.game.Position;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.rules.Ataxx;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The definition of the margin, word for word: minimax over every move, with a value for every reading of the clock. */
final class NaiveMargins {
    /** Stands for no limit. On so few squares, values stop changing long before. */
    private static final int ENDLESS = 120;

    private static final byte UNKNOWN = Byte.MIN_VALUE;

    private final Map<List<Long>, Node> nodes = new HashMap<>();
    private final int limit;

    private static final class Node {
        final AtaxxBoard board;
        final List<Node> afterClones = new ArrayList<>();
        final List<Node> afterOthers = new ArrayList<>();
        final byte[] values = new byte[ENDLESS + 1];
        boolean expanded;

        Node(AtaxxBoard board) {
            this.board = board;
            Arrays.fill(values, UNKNOWN);
        }
    }

    /** For the positions of one game. */
    NaiveMargins(Position start) {
        limit = start.rules().contains(Ataxx.NO_MOVE_LIMIT) ? ENDLESS : 100;
    }

    int of(Position position) {
        AtaxxBoard board = (AtaxxBoard) position.board();
        return value(node(board), limit == ENDLESS ? ENDLESS : limit - board.clock());
    }

    private Node node(AtaxxBoard board) {
        return nodes.computeIfAbsent(
                List.of(board.ownLow(), board.ownHigh(), board.foeLow(), board.foeHigh()), unused -> new Node(board));
    }

    private int value(Node node, int movesLeft) {
        if (node.values[movesLeft] == UNKNOWN) {
            int value = node.board.isPlayedOut() ? count(node.board) : movesLeft == 0 ? 0 : best(node, movesLeft);
            node.values[movesLeft] = (byte) value;
        }
        return node.values[movesLeft];
    }

    private int best(Node node, int movesLeft) {
        expand(node);
        int best = Integer.MIN_VALUE;
        for (Node next : node.afterClones) {
            best = Math.max(best, -value(next, limit));
        }
        for (Node next : node.afterOthers) {
            best = Math.max(best, -value(next, movesLeft - 1));
        }
        return best;
    }

    private void expand(Node node) {
        if (!node.expanded) {
            node.expanded = true;
            int[] moves = new int[64];
            for (int move : Arrays.copyOf(moves, node.board.generate(moves))) {
                AtaxxBoard next = new AtaxxBoard(node.board);
                next.make(move);
                (next.clock() == 0 ? node.afterClones : node.afterOthers).add(node(next));
            }
        }
    }

    private static int count(AtaxxBoard board) {
        int own = board.count(board.side());
        int foe = board.count(board.side() ^ 1);
        return foe == 0 && own > 0 ? own + board.empties() : own == 0 && foe > 0 ? -foe - board.empties() : own - foe;
    }
}
