package etude.practice;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Symmetries;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.TreeTurn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What some chapters play in each position, by whichever order of moves they reach it, and in whichever mirror image.
 * Immutable, and slow to make.
 */
public final class Repertoire {
    /** @param to the {@linkplain Symmetries#key key} of the position that the turn leaves */
    private record Edge(TreeTurn written, String to) {}

    private record Place(String key, Position position, Node node) {}

    private final Map<String, List<Edge>> edges = new HashMap<>();

    public Repertoire(List<Chapter> chapters) {
        for (Chapter chapter : chapters) {
            Deque<Place> open = new ArrayDeque<>();
            open.push(new Place(Symmetries.key(chapter.start()), chapter.start(), chapter.root()));
            while (!open.isEmpty()) {
                List<Place> next = index(open.pop());
                // In reverse, so that the main line is indexed first.
                for (int i = next.size() - 1; i >= 0; i--) {
                    open.push(next.get(i));
                }
            }
        }
    }

    /** Adds the turns below a place, and gives the places that they lead to. */
    private List<Place> index(Place place) {
        List<Place> next = new ArrayList<>();
        for (TreeTurn turn : TreeTurn.below(place.position, place.node)) {
            Edge edge = new Edge(turn, Symmetries.key(turn.turn().end()));
            List<Edge> known = edges.computeIfAbsent(place.key, unused -> new ArrayList<>());
            if (known.stream().noneMatch(other -> other.to.equals(edge.to))) {
                known.add(edge);
            } else if (turn.markedAsError()) {
                known.replaceAll(other -> other.to.equals(edge.to) ? edge : other);
            }
            next.add(new Place(edge.to, turn.turn().end(), turn.node()));
        }
        return next;
    }

    /** Every turn that is written down there, errors too. */
    public List<TreeTurn> turnsAt(Position position) {
        return playedFrom(position, edges.getOrDefault(Symmetries.key(position), List.of()));
    }

    /** The turns that count as right there. */
    public List<Line> answersAt(Position position) {
        return TreeTurn.rightAmong(turnsAt(position)).stream()
                .map(TreeTurn::turn)
                .toList();
    }

    /** The turns that are gone through when a side is practised: its right ones, and the other side's that it answers. */
    public List<TreeTurn> practisedAt(Position position, Side side) {
        return playedFrom(position, practised(Symmetries.key(position), side));
    }

    /** How many lines that makes. A line ends where the chapter does, or where it joins one that was practised before. */
    public int countLines(Position start, Side side) {
        Set<String> seen = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(Symmetries.key(start)));
        int lines = 0;
        while (!open.isEmpty()) {
            String key = open.pop();
            List<Edge> onward = seen.add(key) ? practised(key, side) : List.of();
            lines += onward.isEmpty() ? 1 : 0;
            onward.forEach(edge -> open.push(edge.to));
        }
        return lines;
    }

    private List<Edge> practised(String key, Side side) {
        List<Edge> all = edges.getOrDefault(key, List.of());
        boolean onlyErrors = all.stream().allMatch(edge -> edge.written.markedAsError());
        return all.stream()
                .filter(edge -> edge.written.turn().mover() == side
                        ? onlyErrors || !edge.written.markedAsError()
                        : edges.containsKey(edge.to))
                .toList();
    }

    private static List<TreeTurn> playedFrom(Position position, List<Edge> edges) {
        return edges.stream()
                .map(Edge::written)
                .flatMap(written -> Symmetries.playedFrom(position, written.turn())
                        .map(turn -> new TreeTurn(turn, written.node(), written.markedAsError()))
                        .stream())
                .toList();
    }
}
