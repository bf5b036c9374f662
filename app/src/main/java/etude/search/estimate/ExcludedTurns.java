package etude.search.estimate;

import java.util.Arrays;

/**
 * The first turns that a search for a further line must skip, because a better line begins with them. Two turns count as one
 * if they lead to the same position, or to mirror images.
 */
final class ExcludedTurns {
    private long[] hashes = {};

    void clear() {
        hashes = new long[0];
    }

    void add(long hash) {
        hashes = Arrays.copyOf(hashes, hashes.length + 1);
        hashes[hashes.length - 1] = hash;
    }

    boolean any() {
        return hashes.length > 0;
    }

    boolean contains(long hash) {
        for (long taken : hashes) {
            if (taken == hash) {
                return true;
            }
        }
        return false;
    }
}
