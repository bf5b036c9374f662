package etude.format.page;

import etude.format.page.ChapterPassages.PageMove;
import etude.format.page.PageNote.Link;
import etude.format.page.PageNote.Span;
import etude.format.page.PageNote.TitledLine;
import etude.game.Move;
import etude.game.Side;
import etude.study.Ply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Sets Etude's own notes for the page's template, and adds the positions of their lines to the chapter's. */
final class ChapterNotes {
    record SetNote(String title, List<List<SetSpan>> paragraphs, List<SetLine> lines) {}

    /**
     * @param cells their names, with spaces between
     * @param link the index of a position; 0 for none
     */
    record SetSpan(String text, String cells, int link) {}

    record SetLine(String title, List<PageMove> moves) {}

    private final ChapterPositions positions;

    ChapterNotes(ChapterPositions positions) {
        this.positions = positions;
    }

    SetNote set(PageNote note) {
        Ply start = positions.plyAt(note.start());
        return new SetNote(
                note.title(),
                note.paragraphs().stream()
                        .map(spans ->
                                spans.stream().map(span -> set(span, start)).toList())
                        .toList(),
                note.lines().stream().map(line -> set(line, start)).toList());
    }

    private SetSpan set(Span span, Ply start) {
        Link link = span.link();
        if (link != null) {
            return new SetSpan(
                    span.text(), "", positions.addLine(start, link.line()).get(link.played() - 1));
        }
        String cells =
                span.cells().stream().map(start.position().game()::display).collect(Collectors.joining(" "));
        return new SetSpan(span.text(), cells, 0);
    }

    private SetLine set(TitledLine line, Ply start) {
        List<Integer> indices = positions.addLine(start, line.line());
        List<PageMove> moves = new ArrayList<>();
        Ply ply = start;
        for (Move move : line.line().moves()) {
            ply = ply.then(move);
            boolean numbered = moves.isEmpty() || (ply.opensTurn() && ply.mover() == Side.FIRST);
            moves.add(new PageMove(
                    indices.get(moves.size()),
                    numbered ? ply.numberText() : "",
                    ply.text(),
                    ply.position().startsTurn(),
                    false,
                    List.of(),
                    "",
                    null));
        }
        return new SetLine(line.title(), moves);
    }
}
