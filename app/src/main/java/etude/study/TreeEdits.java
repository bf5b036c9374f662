package etude.study;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Changes to the shape of a move tree. Every path given must be in the tree. */
public final class TreeEdits {
    private TreeEdits() {}

    /** Removes a move and all that follows it; for the root, every move. */
    public static Node delete(Node root, MovePath path) {
        Move move = path.last();
        return root.update(
                path.parent(),
                parent -> parent.withChildren(parent.children().stream()
                        .filter(child -> move != null && !move.equals(child.move()))
                        .toList()));
    }

    /** Moves the innermost variation that holds the path one place up among its alternatives. */
    public static Node promote(Node root, MovePath path) {
        return Navigation.variationStart(root, path)
                .map(start -> reorder(root, start, false))
                .orElse(root);
    }

    public static Node makeMainLine(Node root, MovePath path) {
        Node tree = root;
        Optional<MovePath> start = Navigation.variationStart(tree, path);
        while (start.isPresent()) {
            tree = reorder(tree, start.get(), true);
            start = Navigation.variationStart(tree, path);
        }
        return tree;
    }

    private static Node reorder(Node root, MovePath variation, boolean toFront) {
        Node moved = root.find(variation).orElseThrow();
        return root.update(variation.parent(), parent -> {
            List<Node> children = new ArrayList<>(parent.children());
            int index = parent.indexOf(moved.requireMove());
            children.add(toFront ? 0 : index - 1, children.remove(index));
            return parent.withChildren(children);
        });
    }

    /**
     * Puts another move in the place of the path's last, and keeps the continuations that stay legal. If the move is
     * there already as an alternative, the two are merged.
     *
     * @param before the position in which both moves are played
     */
    public static Node replace(Node root, MovePath path, Position before, Move replacement) {
        Node old = root.find(path).orElseThrow();
        if (replacement.equals(old.move())) {
            return root;
        }
        Node kept = legalPart(old, before.play(replacement));
        Node renamed = new Node(replacement, kept.notes(), kept.children());
        return root.update(path.parent(), parent -> {
            List<Node> children = new ArrayList<>(parent.children());
            Node merged =
                    parent.child(replacement).map(twin -> merge(twin, renamed)).orElse(renamed);
            children.set(parent.indexOf(old.requireMove()), merged);
            int twin = parent.indexOf(replacement);
            if (twin >= 0) {
                children.remove(twin);
            }
            return parent.withChildren(children);
        });
    }

    /** Adds the lines and comments of {@code extra} to {@code tree}. */
    public static Node merge(Node tree, Node extra) {
        record Pending(MovePath path, Node node) {}
        Node merged = tree;
        Deque<Pending> pending = new ArrayDeque<>(List.of(new Pending(MovePath.ROOT, extra)));
        while (!pending.isEmpty()) {
            Pending next = pending.poll();
            if (tree.find(next.path()).isEmpty()) {
                merged = merged.update(next.path(), unused -> next.node());
                continue;
            }
            merged = merged.update(
                    next.path(),
                    node -> node.withNotes(merge(node.notes(), next.node().notes())));
            for (Node child : next.node().children()) {
                pending.add(new Pending(next.path().then(child.requireMove()), child));
            }
        }
        return merged;
    }

    private static Notes merge(Notes notes, Notes extra) {
        if (notes.equals(Notes.NONE)) {
            return extra;
        }
        return notes.comment().contains(extra.comment())
                ? notes
                : notes.withComment((notes.comment() + "\n" + extra.comment()).strip());
    }

    /**
     * The tree cut back to the moves that are legal when its root stands for another position. Stored evaluations are
     * dropped, being those of other positions.
     */
    public static Node legalPart(Node root, Position position) {
        record Frame(Node node, Position position, Iterator<Node> rest, List<Node> kept) {
            Frame(Node node, Position position) {
                this(node, position, node.children().iterator(), new ArrayList<>());
            }
        }
        Deque<Frame> frames = new ArrayDeque<>(List.of(new Frame(root, position)));
        while (true) {
            Frame frame = frames.element();
            if (frame.rest().hasNext()) {
                Node child = frame.rest().next();
                after(frame.position(), child.requireMove()).ifPresent(next -> frames.push(new Frame(child, next)));
                continue;
            }
            frames.pop();
            Node done = new Node(frame.node().move(), frame.node().notes().withEvaluation(null), frame.kept());
            if (frames.isEmpty()) {
                return done;
            }
            frames.element().kept().add(done);
        }
    }

    private static Optional<Position> after(Position position, Move move) {
        try {
            return position.parseMove(move.text()).equals(move) ? Optional.of(position.play(move)) : Optional.empty();
        } catch (NotationException illegal) {
            return Optional.empty();
        }
    }
}
