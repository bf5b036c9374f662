package etude.library;

import etude.game.Move;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.TreeEdits;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes one tree of many games. */
public final class TreeMerger {
    private TreeMerger() {}

    /**
     * A chapter for each start that the games have, with all their lines and notes. At each fork the move that was played
     * most comes first, and a comment where a game ends says whose it was.
     */
    public static List<Chapter> merge(List<Chapter> games) {
        return games.stream()
                .collect(Collectors.groupingBy(Chapter::start, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(sameStart -> sameStart.size() == 1 ? sameStart.get(0).withNewId() : mergeSameStart(sameStart))
                .toList();
    }

    private static Chapter mergeSameStart(List<Chapter> games) {
        Node tree = Node.EMPTY;
        for (List<Move> line : mostPlayedFirst(games)) {
            tree = tree.withLine(MovePath.of(line));
        }
        for (Chapter game : games) {
            tree = TreeEdits.merge(tree, withPlayersAtEnd(game));
        }
        return Chapter.of(
                        Messages.get("library.mergedTreeName", games.size()),
                        games.get(0).start())
                .withRoot(tree);
    }

    /** The main lines, in an order in which adding them puts each fork's moves in the order of their use. */
    private static List<List<Move>> mostPlayedFirst(List<Chapter> games) {
        CountedMove root = new CountedMove(0);
        Map<List<Move>, List<CountedMove>> paths = new LinkedHashMap<>();
        for (Chapter game : games) {
            List<Move> line = game.root().mainLine();
            paths.put(line, root.follow(line));
        }
        Comparator<CountedMove> byUse = Comparator.<CountedMove>comparingInt(counted -> -counted.games)
                .thenComparingInt(counted -> counted.order);
        return paths.entrySet().stream()
                .map(path -> Map.entry(path.getKey(), path.getValue().toArray(CountedMove[]::new)))
                .sorted((one, other) -> Arrays.compare(one.getValue(), other.getValue(), byUse))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Node withPlayersAtEnd(Chapter game) {
        GameEntry entry = GameEntry.of(0, game);
        Notes players =
                Notes.NONE.withComment(entry.title() + (entry.details().isEmpty() ? "" : ", " + entry.details()));
        return game.root()
                .update(
                        MovePath.of(game.root().mainLine()),
                        end -> end.withNotes(end.notes().mergedWith(players)));
    }

    /** A move in the tree of the main lines. Of siblings played equally often, the one met first has the lower order. */
    private static final class CountedMove {
        private final int order;
        private final Map<Move, CountedMove> next = new HashMap<>(2);
        private int games;

        CountedMove(int order) {
            this.order = order;
        }

        /** Counts one more game along a line from here, and gives the counted moves that it takes. */
        List<CountedMove> follow(List<Move> line) {
            List<CountedMove> path = new ArrayList<>();
            CountedMove counted = this;
            for (Move move : line) {
                int siblings = counted.next.size();
                counted = counted.next.computeIfAbsent(move, unused -> new CountedMove(siblings));
                counted.games++;
                path.add(counted);
            }
            return path;
        }
    }
}
