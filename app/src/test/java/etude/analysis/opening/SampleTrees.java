package etude.analysis.opening;

import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import java.util.function.UnaryOperator;

/** Trees whose values the test gives, so that no model has a say. */
public final class SampleTrees {
    private SampleTrees() {}

    /** Each line is such as "f2 b2=55": moves, and perhaps the first side's chance after them */
    public static Chapter chapter(Position start, String... lines) {
        Chapter chapter = Chapter.of("Sample", start);
        for (String line : lines) {
            String[] parts = line.split("=", -1);
            chapter = edited(
                    chapter,
                    parts[0],
                    notes -> parts.length == 1
                            ? notes
                            : notes.withEvaluation(
                                    new Evaluation(Integer.parseInt(parts[1]) / 100.0, Verdict.UNKNOWN, 1)
                                            .withTreeNodes(1)));
        }
        return chapter;
    }

    public static Chapter edited(Chapter chapter, String moves, UnaryOperator<Notes> change) {
        Node root =
                chapter.root().update(path(chapter.start(), moves), node -> node.withNotes(change.apply(node.notes())));
        return chapter.withRoot(root);
    }

    public static MovePath path(Position start, String moves) {
        Line line = Line.at(start);
        for (String move : moves.split(" ", -1)) {
            line = move.isEmpty() ? line : line.then(line.end().parseMove(move));
        }
        return MovePath.of(line.moves());
    }
}
