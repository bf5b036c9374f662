package etude.study;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The places in a tree where different lines meet in one position, or in images of it. Moves that they share from there on
 * are not counted.
 */
public final class Transpositions {
    private final Map<Ply, List<Ply>> meetings = new HashMap<>();

    /** Walks a tree whose root is at {@code start}. */
    public Transpositions(Node root, Ply start) {
        List<Ply> all = new ArrayList<>();
        Deque<Place> pending = new ArrayDeque<>(List.of(new Place(root, start)));
        while (!pending.isEmpty()) {
            Place next = pending.poll();
            all.add(next.ply());
            for (int i = 0; i < next.childCount(); i++) {
                pending.add(next.child(i));
            }
        }
        sharing(all, Ply::imageHash)
                .flatMap(Transpositions::meetingsAmong)
                .forEach(meeting -> meeting.forEach(ply -> meetings.put(ply, meeting)));
    }

    /** Lines that were images of each other already meet only by becoming the very same. */
    private static Stream<List<Ply>> meetingsAmong(List<Ply> images) {
        Function<Ply, String> diagram = ply -> ply.position().diagramText();
        return parentsDiffer(images, Ply::imageHash)
                ? Stream.of(images)
                : sharing(images, diagram).filter(same -> parentsDiffer(same, diagram));
    }

    private static <K> Stream<List<Ply>> sharing(List<Ply> plies, Function<Ply, K> key) {
        return plies.stream().collect(Collectors.groupingBy(key)).values().stream()
                .filter(group -> group.size() > 1);
    }

    private static <K> boolean parentsDiffer(List<Ply> plies, Function<Ply, K> key) {
        return plies.stream().map(Ply::parent).map(key).distinct().count() > 1;
    }

    public boolean includes(Ply ply) {
        return meetings.containsKey(ply);
    }

    /** Another place with the same position, or an image of it. Asking again from there goes round them all. */
    public Optional<Ply> nextSamePosition(Ply ply) {
        return Optional.ofNullable(meetings.get(ply)).map(plies -> plies.get((plies.indexOf(ply) + 1) % plies.size()));
    }
}
