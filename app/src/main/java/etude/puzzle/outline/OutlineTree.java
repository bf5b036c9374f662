package etude.puzzle.outline;

import etude.game.Line;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.TreeEdits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes an outline into a move tree: its lines as variations, and its words as their comments. */
public final class OutlineTree {
    private OutlineTree() {}

    /**
     * The tree's own moves keep their order and their notes, and writing it again changes nothing.
     *
     * @param start the path to the outline's position, whose moves are added if the tree lacks them
     */
    public static Node writeInto(Node root, MovePath start, Outline outline) {
        Node written = Node.EMPTY;
        Map<Line, Notes> notes = new LinkedHashMap<>();
        for (OutlineRow row : OutlineText.rows(outline)) {
            if (row.line().start().equals(outline.key().start())) {
                written = written.withLine(MovePath.of(row.line().moves()));
            }
            notes.merge(
                    row.subject(),
                    Notes.NONE.withComment(row.text().text()).withGlyphs(glyphs(row.part())),
                    Notes::followedBy);
        }
        for (Map.Entry<Line, Notes> entry : notes.entrySet()) {
            written = written.update(MovePath.of(entry.getKey().moves()), node -> node.withNotes(entry.getValue()));
        }
        Node extra = written;
        return root.update(start, node -> TreeEdits.merge(node, extra));
    }

    /** A try is only proven not to win in time, so it is not called a mistake. */
    private static List<Integer> glyphs(OutlineRow.Part part) {
        return switch (part) {
            case KEY -> List.of(Glyph.GOOD.code());
            case OTHER_TURNS -> List.of(Glyph.MISTAKE.code());
            case TRIES -> List.of(Glyph.DUBIOUS.code());
            case CONTINUATION, THREATS, DEFENCES, LIMITS -> List.of();
        };
    }
}
