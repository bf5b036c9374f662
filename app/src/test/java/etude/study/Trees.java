package etude.study;

import etude.game.Move;
import etude.game.Position;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Move trees written as text, for tests. */
public final class Trees {
    private Trees() {}

    /** The path of some moves, separated by spaces. */
    public static MovePath path(Position start, String line) {
        MovePath path = MovePath.ROOT;
        Position position = start;
        for (String word : line.isEmpty() ? new String[0] : line.split(" ", -1)) {
            Move move = position.parseMove(word);
            path = path.then(move);
            position = position.play(move);
        }
        return path;
    }

    /** A chapter of these lines, each from the start. The first is the main line. */
    public static Chapter chapter(Position start, String... lines) {
        Node root = Node.EMPTY;
        for (String line : lines) {
            root = root.withLine(path(start, line));
        }
        return Chapter.of("Test", start).withRoot(root);
    }

    /** Every line from the start to a leaf, in the tree's order. */
    public static List<String> lines(Node root) {
        return root.children().stream()
                .flatMap(child -> child.children().isEmpty()
                        ? Stream.of(child.requireMove().text())
                        : lines(child).stream().map(rest -> child.requireMove() + " " + rest))
                .toList();
    }

    public static Chapter annotated(Chapter chapter, String line, UnaryOperator<Notes> change) {
        return chapter.withRoot(
                chapter.root().update(path(chapter.start(), line), node -> node.withNotes(change.apply(node.notes()))));
    }
}
