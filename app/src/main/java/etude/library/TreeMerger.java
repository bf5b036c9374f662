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
                .map(alike -> alike.size() == 1 ? alike.get(0).withNewId() : mergeAlike(alike))
                .toList();
    }

    private static Chapter mergeAlike(List<Chapter> games) {
        Node tree = Node.EMPTY;
        for (List<Move> line : mostPlayedFirst(games)) {
            tree = tree.withLine(MovePath.of(line));
        }
        for (Chapter game : games) {
            tree = TreeEdits.merge(tree, signed(game));
        }
        return Chapter.of(
                        Messages.get("library.mergedNamed", GameTally.counted(games.size())),
                        games.get(0).start())
                .withRoot(tree);
    }

    /** The main lines, in an order in which adding them puts each fork's moves in the order of their use. */
    private static List<List<Move>> mostPlayedFirst(List<Chapter> games) {
        Twig trunk = new Twig(0);
        Map<List<Move>, List<Twig>> routes = new LinkedHashMap<>();
        for (Chapter game : games) {
            List<Move> line = game.root().mainLine();
            routes.put(line, trunk.follow(line));
        }
        Comparator<Twig> byUse =
                Comparator.<Twig>comparingInt(twig -> -twig.games).thenComparingInt(twig -> twig.seniority);
        return routes.entrySet().stream()
                .map(route -> Map.entry(route.getKey(), route.getValue().toArray(Twig[]::new)))
                .sorted((one, other) -> Arrays.compare(one.getValue(), other.getValue(), byUse))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Node signed(Chapter game) {
        GameEntry entry = GameEntry.of(0, game);
        Notes signature =
                Notes.NONE.withComment(entry.title() + (entry.details().isEmpty() ? "" : ", " + entry.details()));
        return game.root()
                .update(
                        MovePath.of(game.root().mainLine()),
                        end -> end.withNotes(end.notes().mergedWith(signature)));
    }

    /** A move in the tree of the main lines. */
    private static final class Twig {
        private final int seniority;
        private final Map<Move, Twig> next = new HashMap<>(2);
        private int games;

        Twig(int seniority) {
            this.seniority = seniority;
        }

        /** Counts one more game along a line from here, and gives the twigs that it takes. */
        List<Twig> follow(List<Move> line) {
            List<Twig> route = new ArrayList<>();
            Twig twig = this;
            for (Move move : line) {
                int elders = twig.next.size();
                twig = twig.next.computeIfAbsent(move, unused -> new Twig(elders));
                twig.games++;
                route.add(twig);
            }
            return route;
        }
    }
}
