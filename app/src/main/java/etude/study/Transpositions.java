package etude.study;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The places in a tree where different lines meet in one position. Moves that they share from there on are not counted. */
public final class Transpositions {
    private final Map<String, List<Ply>> pliesByPosition = new HashMap<>();

    /** Walks a tree whose root is at {@code start}. */
    public Transpositions(Node root, Ply start) {
        Deque<Place> pending = new ArrayDeque<>(List.of(new Place(root, start)));
        while (!pending.isEmpty()) {
            Place next = pending.poll();
            pliesByPosition
                    .computeIfAbsent(next.ply().diagram(), unused -> new ArrayList<>(1))
                    .add(next.ply());
            for (int i = 0; i < next.childCount(); i++) {
                pending.add(next.child(i));
            }
        }
        pliesByPosition.values().removeIf(Transpositions::comeFromOnePosition);
    }

    private static boolean comeFromOnePosition(List<Ply> plies) {
        String first = plies.get(0).parent().diagram();
        return plies.stream().allMatch(ply -> ply.parent().diagram().equals(first));
    }

    public boolean includes(Ply ply) {
        return pliesByPosition.containsKey(ply.diagram());
    }

    /** Another place with the same position. Asking again from there goes round them all. */
    public Optional<Ply> nextSamePosition(Ply ply) {
        return Optional.ofNullable(pliesByPosition.get(ply.diagram()))
                .map(plies -> plies.get((plies.indexOf(ply) + 1) % plies.size()));
    }
}
