package etude.format.page;

import etude.diagram.Mark;
import etude.diagram.PieceCount;
import etude.diagram.Scene;
import etude.game.Position;
import etude.study.Notes;
import etude.study.Ply;
import java.util.List;
import java.util.function.Function;

/** How a position is shown: its board, and the counts under it. */
public record BoardLooks(Function<Position, Scene> scenes, Function<Position, List<PieceCount>> counts) {
    /** With the turn that led there, and the move's drawings and glyph. */
    Scene after(Ply ply, Notes notes) {
        return scenes.apply(ply.position())
                .withLastMoves(ply.turnSoFar())
                .withShapes(notes.shapes())
                .withMarks(Mark.ofGlyph(ply.path().last(), notes).stream().toList());
    }
}
