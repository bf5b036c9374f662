package etude.format.pgn;

import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Fault;
import etude.game.NotationException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The places where a game's text can be read in two ways. The first of each kind that stays open is a warning. */
final class Ambiguities {
    private record Doubt(int offset, String words, String cause) {}

    private final Deque<Doubt> open = new ArrayDeque<>();
    private final List<Doubt> lasting = new ArrayList<>();

    /** One that a later move number can settle. The words that it is about may be empty. */
    void raise(int offset, String words, String cause) {
        open.add(new Doubt(offset, words, cause));
    }

    void insist(int offset, String words, String cause) {
        lasting.add(new Doubt(offset, words, cause));
    }

    void insistOnAll() {
        lasting.addAll(open);
        open.clear();
    }

    /** The move number at an offset has shown that no move before it was missed, and none taken in error. */
    void settle(int offset) {
        open.removeIf(doubt -> doubt.offset() < offset);
    }

    void report(TreeDraft tree) {
        insistOnAll();
        Set<String> causes = new HashSet<>();
        for (Doubt doubt : lasting) {
            if (causes.add(doubt.cause())) {
                String words = doubt.words().isEmpty() ? "" : NotationException.quote(doubt.words()) + " ";
                tree.fault(doubt.offset(), words + doubt.cause());
            }
        }
        tree.faults().sort(Comparator.comparingInt(Fault::offset));
    }
}
