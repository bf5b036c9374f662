package etude.format.page;

import static com.samskivert.mustache.Escapers.HTML;

import etude.diagram.Scene;
import etude.diagram.SvgSheet;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Ply;
import etude.study.PuzzleSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * One chapter of a web page, as passages of text that each end in a diagram. Variations are indented paragraphs and wait on
 * a stack, so that neither this code nor the page nests any deeper for a deeper tree.
 */
final class ChapterText {
    /** The main line gets a diagram after this many actions, even if it has no notes. */
    private static final int LONGEST_PASSAGE = 20;

    private static final int DEEPEST_INDENT = 6;

    /** A node together with the position and numbering that it stands for. */
    private record Place(Node node, Ply ply) {
        Place child(int index) {
            Node child = node.children().get(index);
            return new Place(child, ply.then(child.requireMove()));
        }

        int childCount() {
            return node.children().size();
        }
    }

    /** A line still to be written, from one child of a place on. */
    private record Branch(Place from, int child, int depth) {}

    private final StringBuilder out;
    private final SvgSheet sheet;
    private final Function<Position, Scene> scenes;

    ChapterText(StringBuilder out, SvgSheet sheet, Function<Position, Scene> scenes) {
        this.out = out;
        this.sheet = sheet;
        this.scenes = scenes;
    }

    void write(Chapter chapter) {
        Place place = new Place(chapter.root(), Ply.start(chapter.start()));
        out.append("<div class=\"passage\"><div>\n");
        writeFacts(chapter);
        writeComment(place);
        endPassage(place);
        boolean hidden = chapter.puzzle() != null && place.childCount() > 0;
        out.append(hidden ? "<details><summary>Solution</summary>\n" : "");
        while (place.childCount() > 0) {
            place = writePassage(place);
        }
        out.append(hidden ? "</details>\n" : "");
    }

    private void writeFacts(Chapter chapter) {
        Game game = chapter.game();
        Map<String, String> players = Map.of(
                Chapter.FIRST_PLAYER, game.sideName(Side.FIRST), Chapter.SECOND_PLAYER, game.sideName(Side.SECOND));
        out.append("<dl>\n");
        writeFact("Game", game.name());
        chapter.tags().forEach((tag, value) -> writeFact(players.getOrDefault(tag, tag), value));
        game.houseRules().stream()
                .filter(chapter.start().rules()::contains)
                .forEach(rule -> writeFact("House rule", rule.description()));
        PuzzleSpec puzzle = chapter.puzzle();
        if (puzzle != null) {
            writeFact("Puzzle", game.sideName(chapter.start().sideToMove()) + " to " + task(puzzle));
        }
        out.append("<dt>Start</dt><dd><code>" + chapter.start().text() + "</code></dd>\n</dl>\n");
    }

    private static String task(PuzzleSpec puzzle) {
        return switch (puzzle.goal()) {
            case WIN -> "win in " + puzzle.turns();
            case DEFEND -> "defend";
            case BEST -> "find the best turn";
        };
    }

    /** Leaves out the question marks with which records say that they do not know. */
    private void writeFact(String name, String value) {
        if (!value.matches("[\\s?.*]*")) {
            out.append("<dt>" + HTML.escape(name) + "</dt><dd>" + HTML.escape(value) + "</dd>\n");
        }
    }

    /** Writes the main line up to its next diagram, and gives that place. */
    private Place writePassage(Place from) {
        out.append("<div class=\"passage\"><div>\n");
        Place place = from;
        int length = 0;
        boolean ends;
        do {
            out.append("<p class=\"main\">");
            Place parent;
            boolean first = true;
            do {
                parent = place;
                place = parent.child(0);
                writeMove(place, first);
                first = false;
                length++;
                ends = place.childCount() == 0
                        || hasNotes(place)
                        || (length >= LONGEST_PASSAGE && place.ply().position().startsTurn());
            } while (!ends && parent.childCount() == 1);
            out.append("</p>\n");
            writeComment(place);
            writeVariations(parent);
        } while (!ends);
        endPassage(place);
        return place;
    }

    private static boolean hasNotes(Place place) {
        Notes notes = place.node().notes();
        return !notes.comment().isBlank() || !notes.shapes().isEmpty();
    }

    private void writeVariations(Place fork) {
        Deque<Branch> pending = new ArrayDeque<>();
        pushAlternatives(pending, fork, 1);
        while (!pending.isEmpty()) {
            writeBranch(pending.pop(), pending);
        }
    }

    private static void pushAlternatives(Deque<Branch> pending, Place fork, int depth) {
        for (int child = fork.childCount() - 1; child >= 1; child--) {
            pending.push(new Branch(fork, child, depth));
        }
    }

    /** Writes a variation up to its next alternatives, and leaves those and its rest pending. */
    private void writeBranch(Branch branch, Deque<Branch> pending) {
        out.append("<div class=\"variation" + (branch.child() == 0 ? " resumed" : "") + "\" style=\"--depth:")
                .append(Math.min(branch.depth(), DEEPEST_INDENT) + "\">");
        Place parent = branch.from();
        boolean numbered = true;
        for (int child = branch.child(); child < parent.childCount(); child = 0) {
            Place place = parent.child(child);
            writeMove(place, numbered);
            numbered = hasNotes(place);
            if (!place.node().notes().comment().isBlank()) {
                out.append("<span class=\"comment\">"
                        + HTML.escape(place.node().notes().comment().strip()) + "</span> ");
            }
            if (!place.node().notes().shapes().isEmpty()) {
                writeFigure(place);
            }
            if (child == 0 && parent.childCount() > 1) {
                if (place.childCount() > 0) {
                    pending.push(new Branch(place, 0, branch.depth()));
                }
                pushAlternatives(pending, parent, branch.depth() + 1);
                break;
            }
            parent = place;
        }
        out.append("</div>\n");
    }

    private void writeMove(Place place, boolean numbered) {
        Ply ply = place.ply();
        out.append(ply.position().startsTurn() ? "<span class=\"move last\">" : "<span class=\"move\">");
        if (numbered || (ply.opensTurn() && ply.mover() == Side.FIRST)) {
            out.append("<small>" + ply.numberText() + "</small> ");
        }
        out.append(ply.text());
        Glyph.of(place.node().notes())
                .ifPresent(glyph -> out.append(
                        "<b class=\"" + glyph.name().toLowerCase(Locale.ROOT) + "\">" + glyph.symbol() + "</b>"));
        out.append("</span> ");
    }

    private void writeComment(Place place) {
        String comment = place.node().notes().comment();
        if (!comment.isBlank()) {
            out.append("<p class=\"comment\">" + HTML.escape(comment.strip()) + "</p>\n");
        }
    }

    private void endPassage(Place place) {
        out.append("</div>\n");
        writeFigure(place);
        out.append("</div>\n");
    }

    private void writeFigure(Place place) {
        Ply ply = place.ply();
        Position position = ply.position();
        Scene scene = scenes.apply(position)
                .withLastMoves(lastTurn(ply))
                .withShapes(place.node().notes().shapes());
        out.append("<figure><div role=\"img\" aria-label=\"" + position.text() + "\">" + sheet.inline(scene)
                        + "</div>\n<figcaption>")
                .append(ply.path().isRoot() ? "" : "After " + ply.label() + "<br>")
                .append(position.status() + "</figcaption></figure>\n");
    }

    private static List<Move> lastTurn(Ply end) {
        List<Move> turn = new ArrayList<>();
        for (Ply ply = end; ply.path().last() != null; ply = ply.parent()) {
            turn.add(0, ply.path().last());
            if (ply.opensTurn()) {
                break;
            }
        }
        return turn;
    }
}
