package etude.puzzle;

import java.util.List;
import java.util.stream.Stream;

/**
 * Turns that are proven to lose, by what they lose to. Each is counted once.
 *
 * @param threatsKnown false if the prover gave up before it knew whether there is a threat
 * @param defences whose replies stop every one of the threats, the toughest first
 * @param lostAtOnce how many end the game themselves
 * @param unsorted how many the prover did not get to
 */
public record SortedReplies(
        List<ReplyGroup> threats, boolean threatsKnown, List<ReplyGroup> defences, int lostAtOnce, int unsorted) {
    public SortedReplies {
        threats = List.copyOf(threats);
        defences = List.copyOf(defences);
    }

    public int count() {
        return Stream.concat(threats.stream(), defences.stream())
                        .mapToInt(group -> group.replies().size())
                        .sum()
                + lostAtOnce
                + unsorted;
    }

    public boolean isComplete() {
        return threatsKnown && unsorted == 0;
    }
}
