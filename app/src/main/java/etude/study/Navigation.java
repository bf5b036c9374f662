package etude.study;

import etude.game.Move;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

// OLD FORM: delete with its last caller; Place has these steps.
public final class Navigation {
    private Navigation() {}

    public static MovePath next(Node root, MovePath path) {
        Node node = at(root, path);
        return node.children().isEmpty()
                ? path
                : path.then(node.children().get(0).requireMove());
    }

    /** The end of the line that the path is in. */
    public static MovePath end(Node root, MovePath path) {
        return path.then(at(root, path).mainLine());
    }

    /** The next position with a choice of moves, or else the end of the line. */
    public static MovePath nextFork(Node root, MovePath path) {
        MovePath fork = next(root, path);
        Node node = at(root, fork);
        while (node.children().size() == 1) {
            node = node.children().get(0);
            fork = fork.then(node.requireMove());
        }
        return fork;
    }

    /** The last position before this one with a choice of moves, or else the start. */
    public static MovePath previousFork(Node root, MovePath path) {
        return innermost(root, path, (index, count) -> count > 1)
                .map(MovePath::parent)
                .orElse(MovePath.ROOT);
    }

    /**
     * The first move of the next (1) or previous (-1) alternative, at the nearest fork behind that has one. Standing just
     * before a fork, on a move with no next alternative of its own, the next is that fork's first variation.
     */
    public static MovePath alternative(Node root, MovePath path, int direction) {
        Optional<MovePath> branch =
                innermost(root, path, (index, count) -> index + direction >= 0 && index + direction < count);
        Node node = at(root, path);
        if (direction > 0 && node.children().size() > 1 && !branch.equals(Optional.of(path))) {
            return path.then(node.children().get(1).requireMove());
        }
        return branch.map(found -> {
                    Node parent = at(root, found.parent());
                    int index = parent.indexOf(at(root, found).requireMove()) + direction;
                    return found.parent().then(parent.children().get(index).requireMove());
                })
                .orElse(path);
    }

    /** The first move of the innermost variation that holds the path; empty on the main line. */
    public static Optional<MovePath> variationStart(Node root, MovePath path) {
        return innermost(root, path, (index, count) -> index > 0);
    }

    /** The folded positions whose variations hold the path. */
    public static Set<MovePath> foldsAround(Node root, MovePath path) {
        Set<MovePath> folds = new HashSet<>();
        MovePath walked = MovePath.ROOT;
        Node node = root;
        for (Move move : path.moves()) {
            int index = node.indexOf(move);
            if (index > 0 && node.notes().collapsed()) {
                folds.add(walked);
            }
            walked = walked.then(move);
            node = node.children().get(index);
        }
        return folds;
    }

    private interface Rank {
        boolean matches(int index, int siblings);
    }

    private static Optional<MovePath> innermost(Node root, MovePath path, Rank place) {
        Optional<MovePath> found = Optional.empty();
        MovePath walked = MovePath.ROOT;
        Node node = root;
        for (Move move : path.moves()) {
            int index = node.indexOf(move);
            walked = walked.then(move);
            if (place.matches(index, node.children().size())) {
                found = Optional.of(walked);
            }
            node = node.children().get(index);
        }
        return found;
    }

    private static Node at(Node root, MovePath path) {
        return root.find(path).orElseThrow();
    }
}
