package etude.puzzle.mine;

import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The puzzles that have left a pack. Stored progress holds only a puzzle's id, and needs them for its themes and its solution. */
public final class RetiredPuzzles {
    private record Identity(String name, Position start) {
        static Identity of(Chapter chapter) {
            return new Identity(chapter.name(), chapter.start());
        }
    }

    private RetiredPuzzles() {}

    /**
     * Those that were retired before, and then those of the earlier pack that the new one lacks. What a former choice from the
     * same pack let go and this one keeps is taken out again.
     */
    public static List<Chapter> after(List<Chapter> retired, List<Puzzle> earlier, List<Puzzle> pack) {
        Set<Identity> seen = new HashSet<>();
        pack.forEach(puzzle -> seen.add(Identity.of(puzzle.chapter())));
        return Stream.concat(retired.stream(), earlier.stream().map(puzzle -> shortened(puzzle.chapter())))
                .filter(chapter -> seen.add(Identity.of(chapter)))
                .toList();
    }

    private static Chapter shortened(Chapter chapter) {
        Node root = chapter.root();
        return chapter.withTags(Map.of())
                .withRoot(Node.EMPTY.withNotes(root.notes()).withLine(MovePath.of(root.mainLine())));
    }
}
