package etude.format.movetext;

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
import java.util.function.UnaryOperator;

/** The places where a game's text can be read in two ways. The first of each kind that is not resolved is a warning. */
public final class Ambiguities {
    private record Ambiguity(int offset, String words, UnaryOperator<String> cause) {}

    private final Deque<Ambiguity> resolvable = new ArrayDeque<>();
    private final List<Ambiguity> kept = new ArrayList<>();

    /** Adds one that a later move number resolves. The cause makes its message of the quoted words. */
    public void addUntilNumbered(int offset, String words, UnaryOperator<String> cause) {
        resolvable.add(new Ambiguity(offset, words, cause));
    }

    public void add(int offset, String words, UnaryOperator<String> cause) {
        kept.add(new Ambiguity(offset, words, cause));
    }

    /** No later move number can resolve those that have been added so far. */
    void keepAll() {
        kept.addAll(resolvable);
        resolvable.clear();
    }

    /** The move number at an offset has shown that no move before it was missed, and none taken in error. */
    void resolveBefore(int offset) {
        resolvable.removeIf(ambiguity -> ambiguity.offset() < offset);
    }

    void report(TreeDraft tree) {
        keepAll();
        Set<String> causes = new HashSet<>();
        for (Ambiguity ambiguity : kept) {
            // Two are of one kind if their messages differ only in the words.
            if (causes.add(ambiguity.cause().apply(""))) {
                tree.fault(ambiguity.offset(), ambiguity.cause().apply(NotationException.quote(ambiguity.words())));
            }
        }
        tree.faults().sort(Comparator.comparingInt(Fault::offset));
    }
}
