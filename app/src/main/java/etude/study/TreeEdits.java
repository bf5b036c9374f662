package etude.study;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Symmetry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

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
        List<Node> line = root.along(path);
        for (int depth = line.size() - 1; depth > 0; depth--) {
            Node fork = line.get(depth - 1);
            int index = fork.indexOf(line.get(depth).requireMove());
            if (index > 0) {
                List<Node> children = new ArrayList<>(fork.children());
                Collections.swap(children, index, index - 1);
                return root.update(
                        MovePath.of(path.moves().subList(0, depth - 1)), node -> node.withChildren(children));
            }
        }
        return root;
    }

    public static Node makeMainLine(Node root, MovePath path) {
        List<Node> line = root.along(path);
        Node promoted = line.get(path.length());
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            Node parent = line.get(depth);
            List<Node> children = new ArrayList<>(parent.children());
            children.remove(parent.indexOf(promoted.requireMove()));
            children.add(0, promoted);
            promoted = parent.withChildren(children);
        }
        return promoted;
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
                    parent.child(replacement).map(node -> merge(node, renamed)).orElse(renamed);
            children.set(parent.indexOf(old.requireMove()), merged);
            int existing = parent.indexOf(replacement);
            if (existing >= 0) {
                children.remove(existing);
            }
            return parent.withChildren(children);
        });
    }

    /** Adds the lines and notes of {@code extra} to {@code tree}. */
    public static Node merge(Node tree, Node extra) {
        record NodePair(Node kept, Node added) {
            /** None if nothing is added below, so that the kept subtree is shared and not walked. */
            List<NodePair> below() {
                if (added.children().isEmpty()) {
                    return List.of();
                }
                Stream<NodePair> known = kept.children().stream()
                        .map(child -> new NodePair(
                                child, added.child(child.requireMove()).orElse(Node.EMPTY)));
                Stream<NodePair> fresh = added.children().stream()
                        .filter(child -> kept.indexOf(child.requireMove()) < 0)
                        .map(child -> new NodePair(child, Node.EMPTY));
                return Stream.concat(known, fresh).toList();
            }

            Node joined(List<Node> children) {
                return new Node(
                        kept.move(),
                        kept.notes().mergedWith(added.notes()),
                        children.isEmpty() ? kept.children() : children);
            }
        }
        return build(new NodePair(tree, extra), NodePair::below, NodePair::joined);
    }

    /**
     * The tree cut back to the moves that are legal when its root stands for another position. Stored evaluations are
     * dropped, being those of other positions.
     */
    public static Node legalPart(Node root, Position position) {
        record Replayed(Node node, Position position) {
            List<Replayed> below() {
                return node.children().stream()
                        .flatMap(child ->
                                after(position, child.requireMove()).map(next -> new Replayed(child, next)).stream())
                        .toList();
            }

            Node keeping(List<Node> children) {
                return new Node(node.move(), node.notes().withEvaluation(null), children);
            }
        }
        return build(new Replayed(root, position), Replayed::below, Replayed::keeping);
    }

    /** The tree of a board that has been rotated or mirrored, with its arrows and circles. */
    public static Node transformed(Node root, Setup board, Symmetry symmetry) {
        return build(root, Node::children, (node, children) -> {
            Move move = node.move();
            List<Shape> shapes = node.notes().shapes().stream()
                    .map(shape -> new Shape(
                            board.map(shape.from(), symmetry),
                            board.map(shape.to(), symmetry),
                            shape.brush(),
                            shape.label()))
                    .toList();
            return new Node(
                    move == null ? null : board.map(move, symmetry),
                    node.notes().withShapes(shapes).withEvaluation(null),
                    children);
        });
    }

    /** Makes a tree from the leaves up, without recursion: each seed becomes a node once the seeds below it have. */
    private static <S> Node build(S root, Function<S, List<S>> below, BiFunction<S, List<Node>, Node> make) {
        record Unbuilt<T>(T seed, List<T> below, List<Node> built) {}
        Deque<Unbuilt<S>> stack = new ArrayDeque<>();
        stack.push(new Unbuilt<>(root, below.apply(root), new ArrayList<>()));
        while (true) {
            Unbuilt<S> top = stack.element();
            if (top.built().size() < top.below().size()) {
                S next = top.below().get(top.built().size());
                stack.push(new Unbuilt<>(next, below.apply(next), new ArrayList<>()));
                continue;
            }
            Node done = make.apply(stack.pop().seed(), top.built());
            if (stack.isEmpty()) {
                return done;
            }
            stack.element().built().add(done);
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
