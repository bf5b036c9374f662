package etude.study;

import etude.game.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable move tree. The first child continues the main line, and no two children share a move. Nothing here
 * recurses, so a line may be of any length.
 */
public final class Node {
    public static final Node EMPTY = new Node(null, Notes.NONE, List.of());

    private final @Nullable Move move;
    private final Notes notes;
    private final List<Node> children;
    private final int descendants;

    public Node(@Nullable Move move, Notes notes, List<Node> children) {
        this.move = move;
        this.notes = notes;
        this.children = List.copyOf(children);
        int count = 0;
        for (Node child : this.children) {
            count += child.descendants + 1;
        }
        this.descendants = count;
    }

    /** The move that leads here; null at the root. */
    public @Nullable Move move() {
        return move;
    }

    /** The move of a node that is known not to be the root. */
    public Move requireMove() {
        return Objects.requireNonNull(move, "the root has no move");
    }

    public Notes notes() {
        return notes;
    }

    public List<Node> children() {
        return children;
    }

    /** The number of moves in the whole tree below this node. */
    public int descendants() {
        return descendants;
    }

    public Node withNotes(Notes changed) {
        return new Node(move, changed, children);
    }

    public Node withChildren(List<Node> changed) {
        return new Node(move, notes, changed);
    }

    /** Which child has this move, or -1. */
    public int indexOf(Move childMove) {
        for (int i = 0; i < children.size(); i++) {
            if (childMove.equals(children.get(i).move)) {
                return i;
            }
        }
        return -1;
    }

    public Optional<Node> child(Move childMove) {
        int index = indexOf(childMove);
        return index < 0 ? Optional.empty() : Optional.of(children.get(index));
    }

    public Optional<Node> find(MovePath path) {
        Optional<Node> node = Optional.of(this);
        for (Move step : path.moves()) {
            node = node.flatMap(parent -> parent.child(step));
        }
        return node;
    }

    /** This node, and the one after each move of a path that is in the tree. */
    List<Node> along(MovePath path) {
        List<Node> nodes = new ArrayList<>(List.of(this));
        path.moves()
                .forEach(step ->
                        nodes.add(nodes.get(nodes.size() - 1).child(step).orElseThrow()));
        return nodes;
    }

    /** The moves of the main line below this node. */
    public List<Move> mainLine() {
        List<Move> line = new ArrayList<>();
        for (Node node = this; !node.children.isEmpty(); node = node.children.get(0)) {
            line.add(node.children.get(0).requireMove());
        }
        return line;
    }

    /**
     * The tree with the node at {@code path} changed. Moves of the path that the tree lacks are added, each as the last
     * variation; they must be legal. If nothing changes, the result is this very tree.
     */
    @SuppressWarnings("ReferenceEquality") // Identity is how an untouched subtree is told without walking it.
    public Node update(MovePath path, UnaryOperator<Node> change) {
        Deque<Node> ancestors = new ArrayDeque<>();
        Node node = this;
        for (Move step : path.moves()) {
            ancestors.push(node);
            node = node.child(step).orElseGet(() -> new Node(step, Notes.NONE, List.of()));
        }
        node = change.apply(node);
        for (Node parent : ancestors) {
            List<Node> siblings = new ArrayList<>(parent.children);
            int index = parent.indexOf(node.requireMove());
            if (index < 0) {
                siblings.add(node);
            } else if (siblings.set(index, node) == node) {
                return this;
            }
            node = parent.withChildren(siblings);
        }
        return node;
    }

    /** The tree with every move of the path in it. */
    public Node withLine(MovePath path) {
        return update(path, UnaryOperator.identity());
    }

    /** Whether the trees differ in their notes at most. */
    public boolean hasSameMoves(Node other) {
        return matches(other, (left, right) -> true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node root && matches(root, Notes::equals);
    }

    @SuppressWarnings("ReferenceEquality") // Edits share their untouched subtrees, which need no walk.
    private boolean matches(Node root, BiPredicate<Notes, Notes> notesMatch) {
        Deque<Node> pairs = new ArrayDeque<>(List.of(this, root));
        while (!pairs.isEmpty()) {
            Node left = pairs.pop();
            Node right = pairs.pop();
            if (left == right) {
                continue;
            }
            if (left.descendants != right.descendants
                    || left.children.size() != right.children.size()
                    || !Objects.equals(left.move, right.move)
                    || !notesMatch.test(left.notes, right.notes)) {
                return false;
            }
            for (int i = 0; i < left.children.size(); i++) {
                pairs.push(left.children.get(i));
                pairs.push(right.children.get(i));
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return Objects.hash(move, notes, descendants);
    }

    @Override
    public String toString() {
        return move + " and " + descendants + " more";
    }
}
