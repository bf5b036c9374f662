package etude.format.page;

import etude.diagram.MoveArrow;
import etude.format.page.ChapterNotes.SetNote;
import etude.format.page.PageAssets.Figure;
import etude.game.Game;
import etude.game.Side;
import etude.study.EvaluationGlyph;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Ply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a chapter into passages that each end in a diagram, for the page's template. Variations are indented paragraphs
 * and wait on a stack, so that neither this code nor the page nests any deeper for a deeper tree.
 */
final class ChapterPassages {
    /** The main line gets a diagram after this many actions, even if it has no notes. */
    private static final int LONGEST_PASSAGE = 20;

    private static final int MANY_COMMENTS = 12;
    private static final int DEEPEST_INDENT = 6;

    record Passage(List<Paragraph> paragraphs, Figure figure) {}

    /** @param depth 0 for the main line, whose comment stands apart from its moves */
    record Paragraph(
            int depth,
            boolean resumed,
            List<PageMove> moves,
            String comment,
            @Nullable SetNote note) {}

    /** @param repeated whether it is there only to make whole the turn in which a paragraph begins */
    record PageMove(
            int index,
            String number,
            String text,
            boolean endsTurn,
            boolean repeated,
            List<PageGlyph> glyphs,
            String comment,
            @Nullable Figure figure) {}

    record PageGlyph(String style, String symbol, String meaning) {}

    /** A line still to be written, from one child of a place on. */
    private record PendingLine(Place from, int child, int depth) {}

    private final PageAssets assets;
    private final ChapterPositions positions;
    private final ChapterNotes notes;
    private final Map<MovePath, PageNote> explained;

    /** @param explained notes on turns of the main line */
    ChapterPassages(
            PageAssets assets, ChapterPositions positions, ChapterNotes notes, Map<MovePath, PageNote> explained) {
        this.assets = assets;
        this.positions = positions;
        this.notes = notes;
        this.explained = explained;
    }

    /** The main line breaks at a note, and at the end of a turn that has alternatives. */
    List<Passage> after(Place start) {
        List<Passage> passages = new ArrayList<>();
        List<Paragraph> paragraphs = new ArrayList<>();
        List<PageMove> moves = new ArrayList<>();
        Deque<PendingLine> pending = new ArrayDeque<>();
        boolean running = hasRunningCommentary(start);
        int length = 0;
        for (Place place = start; place.childCount() > 0; ) {
            alternatives(place, 1).forEach(pending::addLast);
            Place before = place;
            place = place.next();
            add(moves, place, moves.isEmpty() || hasNotes(before), running ? comment(place) : "", null);
            String apart = running ? "" : comment(place);
            boolean endsTurn = place.ply().position().startsTurn();
            PageNote note = explained.get(place.path());
            boolean ends = (++length >= LONGEST_PASSAGE && endsTurn)
                    || place.childCount() == 0
                    || isDrawnOn(place)
                    || note != null
                    || !apart.isEmpty();
            if (ends || (endsTurn && !pending.isEmpty())) {
                paragraphs.add(new Paragraph(0, false, moves, apart, note == null ? null : notes.set(note)));
                moves = new ArrayList<>();
                while (!pending.isEmpty()) {
                    paragraphs.add(variation(pending.pop(), pending));
                }
            }
            if (ends) {
                passages.add(new Passage(paragraphs, figure(place)));
                paragraphs = new ArrayList<>();
                length = 0;
            }
        }
        return passages;
    }

    /** Engines note a time or a score at every move. Such comments run on in the line, and get no diagram. */
    private static boolean hasRunningCommentary(Place start) {
        int commented = 0;
        Place place = start;
        while (place.childCount() > 0) {
            place = place.next();
            commented += comment(place).isEmpty() ? 0 : 1;
        }
        return commented > MANY_COMMENTS && 3 * commented > place.path().length();
    }

    private static List<PendingLine> alternatives(Place fork, int depth) {
        return IntStream.range(1, fork.childCount())
                .mapToObj(child -> new PendingLine(fork, child, depth))
                .toList();
    }

    /** A variation up to the end of its next turn with alternatives. Those and its rest are left pending. */
    private Paragraph variation(PendingLine line, Deque<PendingLine> pending) {
        List<PageMove> moves = new ArrayList<>();
        List<PendingLine> next =
                new ArrayList<>(line.child() == 0 ? alternatives(line.from(), line.depth() + 1) : List.of());
        Place place = line.from().child(line.child());
        addWithNotes(moves, place, true);
        while (place.childCount() > 0
                && (next.isEmpty() || !place.ply().position().startsTurn())) {
            next.addAll(alternatives(place, line.depth() + 1));
            addWithNotes(moves, place.next(), hasNotes(place));
            place = place.next();
        }
        if (place.childCount() > 0) {
            next.add(new PendingLine(place, 0, line.depth()));
        }
        Collections.reverse(next);
        next.forEach(pending::push);
        return new Paragraph(Math.min(line.depth(), DEEPEST_INDENT), line.child() == 0, moves, "", null);
    }

    private void addWithNotes(List<PageMove> moves, Place place, boolean numbered) {
        add(moves, place, numbered, comment(place), isDrawnOn(place) ? figure(place) : null);
    }

    private void add(List<PageMove> moves, Place place, boolean numbered, String comment, @Nullable Figure figure) {
        Ply ply = place.ply();
        List<Ply> earlier = moves.isEmpty() ? turnUpTo(ply) : List.of(ply);
        String number = numbered || (ply.opensTurn() && ply.mover() == Side.FIRST) ? ply.numberText() : "";
        for (Ply before : earlier.subList(0, earlier.size() - 1)) {
            moves.add(new PageMove(positions.indexOf(before), number, before.text(), false, true, List.of(), "", null));
            number = "";
        }
        moves.add(new PageMove(
                positions.indexOf(ply),
                number,
                ply.text(),
                ply.position().startsTurn(),
                false,
                glyphs(place),
                comment,
                figure));
    }

    private static List<PageGlyph> glyphs(Place place) {
        Notes notes = place.node().notes();
        Game game = place.ply().position().game();
        return Stream.concat(
                        Glyph.of(notes).stream()
                                .map(glyph -> new PageGlyph(styleOf(glyph), glyph.symbol(), glyph.title())),
                        EvaluationGlyph.of(notes).stream()
                                .map(glyph -> new PageGlyph("evaluation", glyph.symbol(), glyph.title(game))))
                .toList();
    }

    Figure figure(Place place) {
        return assets.figure(place.ply(), place.node().notes(), arrows(explained.get(place.path())));
    }

    static List<MoveArrow> arrows(@Nullable PageNote note) {
        return note == null ? List.of() : note.arrows();
    }

    static String styleOf(Glyph glyph) {
        return glyph.name().toLowerCase(Locale.ROOT);
    }

    static String comment(Place place) {
        return place.node().notes().comment().strip();
    }

    private static boolean hasNotes(Place place) {
        return !comment(place).isEmpty() || isDrawnOn(place);
    }

    private static boolean isDrawnOn(Place place) {
        return !place.node().notes().shapes().isEmpty();
    }

    /** The actions of a move's turn, as far as that move and as far back as the chapter has them. */
    private static List<Ply> turnUpTo(Ply end) {
        Deque<Ply> turn = new ArrayDeque<>(List.of(end));
        while (!turn.element().opensTurn() && !turn.element().parent().path().isRoot()) {
            turn.push(turn.element().parent());
        }
        return List.copyOf(turn);
    }
}
