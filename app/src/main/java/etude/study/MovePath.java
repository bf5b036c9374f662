package etude.study;

import etude.game.Move;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The moves from a chapter's start to a node. It stays valid when variations are reordered. */
public final class MovePath {
    public static final MovePath ROOT = new MovePath(null, null);

    private final @Nullable MovePath parent;
    private final @Nullable Move last;
    private final int length;
    private final int hash;

    private MovePath(@Nullable MovePath parent, @Nullable Move last) {
        this.parent = parent;
        this.last = last;
        this.length = parent == null ? 0 : parent.length + 1;
        this.hash = parent == null ? 0 : 31 * parent.hash + Objects.hashCode(last);
    }

    public static MovePath of(List<Move> moves) {
        return ROOT.then(moves);
    }

    public MovePath then(Move move) {
        return new MovePath(this, move);
    }

    public MovePath then(List<Move> moves) {
        MovePath path = this;
        for (Move move : moves) {
            path = path.then(move);
        }
        return path;
    }

    /** One move back; the root is its own parent. */
    public MovePath parent() {
        return parent == null ? this : parent;
    }

    /** Null at the root. */
    public @Nullable Move last() {
        return last;
    }

    public int length() {
        return length;
    }

    public boolean isRoot() {
        return length == 0;
    }

    public boolean startsWith(MovePath prefix) {
        MovePath path = this;
        while (path.length > prefix.length) {
            path = path.parent();
        }
        return path.equals(prefix);
    }

    public List<Move> moves() {
        Move[] moves = new Move[length];
        for (MovePath path = this; path.last != null; path = path.parent()) {
            moves[path.length - 1] = path.last;
        }
        return Arrays.asList(moves);
    }

    /** Stops at the first part that both paths share. */
    @Override
    @SuppressWarnings("ReferenceEquality") // A shared beginning need not be compared.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof MovePath path && hash == path.hash && length == path.length)) {
            return false;
        }
        for (MovePath mine = this, theirs = path; mine != theirs; mine = mine.parent(), theirs = theirs.parent()) {
            if (!Objects.equals(mine.last, theirs.last)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return moves().toString();
    }
}
