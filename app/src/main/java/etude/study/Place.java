package etude.study;

import etude.game.Move;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node of a tree, with the way to it and what its moves lead to. A step costs only the moves that it passes, however
 * long the line is, and gives this very place when there is nowhere to go. For one thread, as its {@link Ply} is.
 */
public final class Place {
    private final @Nullable Place parent;
    private final Node node;
    private final Ply ply;
    /** Among its alternatives. */
    private final int index;
    /** The latest move on the way here that has an alternative. */
    private final @Nullable Place branch;

    private final @Nullable Place variationStart;

    /** The root of a tree. */
    public Place(Node root, Ply start) {
        this(null, root, start, 0);
    }

    private Place(@Nullable Place parent, Node node, Ply ply, int index) {
        this.parent = parent;
        this.node = node;
        this.ply = ply;
        this.index = index;
        branch = parent == null ? null : parent.childCount() > 1 ? this : parent.branch;
        variationStart = parent == null ? null : index > 0 ? this : parent.variationStart;
    }

    public Node node() {
        return node;
    }

    public Ply ply() {
        return ply;
    }

    public MovePath path() {
        return ply.path();
    }

    public int childCount() {
        return node.children().size();
    }

    public Place child(int which) {
        Node child = node.children().get(which);
        return new Place(this, child, ply.then(child.requireMove()), which);
    }

    public Place previous() {
        return parent == null ? this : parent;
    }

    public Place next() {
        return childCount() == 0 ? this : child(0);
    }

    public Place start() {
        return toward(MovePath.ROOT);
    }

    /** The end of the line that this is in. */
    public Place end() {
        Place end = this;
        while (end.childCount() > 0) {
            end = end.next();
        }
        return end;
    }

    /** The next position with a choice of moves, or else the end of the line. */
    public Place nextFork() {
        Place fork = next();
        while (fork.childCount() == 1) {
            fork = fork.next();
        }
        return fork;
    }

    /** The last position before this one with a choice of moves, or else the start. */
    public Place previousFork() {
        return branch == null ? start() : branch.previous();
    }

    /** The first move of the alternative above, at the nearest fork behind that has one. */
    public Place previousAlternative() {
        return variationStart == null ? this : variationStart.sibling(-1);
    }

    /**
     * The first move of the alternative below, at the nearest fork behind that has one. Just before a fork, on a move
     * with none below it, it is that fork's first variation.
     */
    public Place nextAlternative() {
        if (childCount() > 1 && isLastAlternative()) {
            return child(1);
        }
        Place found = branch;
        while (found != null && found.isLastAlternative()) {
            found = found.previous().branch;
        }
        return found == null ? this : found.sibling(1);
    }

    private boolean isLastAlternative() {
        return parent == null || index == parent.childCount() - 1;
    }

    private Place sibling(int offset) {
        return previous().child(index + offset);
    }

    /** The first move of the innermost variation that this is in; empty on the main line. */
    public Optional<Place> variationStart() {
        return Optional.ofNullable(variationStart);
    }

    /** The folded positions whose variations hide this place. */
    public Set<MovePath> foldsAround() {
        Set<MovePath> folds = new HashSet<>();
        for (Place first = variationStart; first != null; first = first.previous().variationStart) {
            if (first.previous().node.notes().collapsed()) {
                folds.add(first.previous().path());
            }
        }
        return folds;
    }

    /** As far along a path from the start as the tree goes. */
    public Place toward(MovePath target) {
        Deque<Move> ahead = new ArrayDeque<>();
        Place place = this;
        MovePath rest = target;
        while (!place.path().equals(rest)) {
            if (place.path().length() >= rest.length()) {
                place = place.previous();
            } else {
                ahead.push(Objects.requireNonNull(rest.last()));
                rest = rest.parent();
            }
        }
        while (!ahead.isEmpty() && place.node.indexOf(ahead.element()) >= 0) {
            place = place.child(place.node.indexOf(ahead.pop()));
        }
        return place;
    }
}
