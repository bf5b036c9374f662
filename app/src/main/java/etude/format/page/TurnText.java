package etude.format.page;

import etude.study.EvaluationGlyph;
import etude.study.Glyph;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Ply;

/** The turn that led to a position as a book writes it, as far as it has gone; empty at the start. */
final class TurnText {
    private TurnText() {}

    static String of(Ply ply) {
        if (ply.path().isRoot()) {
            return "";
        }
        return isFirstShown(ply) ? ply.label() : of(ply.parent()) + " " + ply.text();
    }

    static String withGlyphs(Place place) {
        Ply ply = place.ply();
        if (ply.path().isRoot()) {
            return "";
        }
        Notes notes = place.node().notes();
        StringBuilder text =
                new StringBuilder(isFirstShown(ply) ? ply.label() : withGlyphs(place.previous()) + " " + ply.text());
        Glyph.of(notes).ifPresent(glyph -> text.append(glyph.symbol()));
        EvaluationGlyph.of(notes).forEach(glyph -> text.append(' ').append(glyph.symbol()));
        return text.toString();
    }

    private static boolean isFirstShown(Ply ply) {
        return ply.opensTurn() || ply.parent().path().isRoot();
    }
}
