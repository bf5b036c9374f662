package etude.games.tzaar.setup;

import etude.analysis.selfplay.MatchOpenings;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.module.AutoPlacement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Finishes a TZAAR start, as moves of a tournament placement or straight onto a draft. */
final class TzaarAutoPlacement implements AutoPlacement {
    @Override
    public boolean isDue(Position position) {
        return position instanceof TzaarPosition tzaar && tzaar.phase() == Phase.PLACE;
    }

    @Override
    public Line atRandom(Position start, Random random) {
        List<Move> moves = new ArrayList<>();
        for (Position position = start; isDue(position); position = position.play(moves.get(moves.size() - 1))) {
            TzaarSetup setup = (TzaarSetup) position.setup();
            Piece piece = MatchOpenings.any(box(setup, position.sideToMove()), random);
            moves.add(position.parseMove(piece.kind() + "@" + MatchOpenings.any(emptyPoints(setup), random)));
        }
        return new Line(start, moves);
    }

    @Override
    public boolean canFill(Setup setup) {
        return !emptyPoints(setup).isEmpty() && !wholeBox((TzaarSetup) setup).isEmpty();
    }

    @Override
    public Setup filled(Setup setup, Random random) {
        List<Piece> box = wholeBox((TzaarSetup) setup);
        List<Cell> points = emptyPoints(setup);
        Collections.shuffle(box, random);
        Collections.shuffle(points, random);
        Map<Cell, Piece> pieces = new HashMap<>(setup.pieces());
        for (int i = 0; i < Math.min(box.size(), points.size()); i++) {
            pieces.put(points.get(i), box.get(i));
        }
        return new TzaarSetup(pieces, Side.FIRST, Phase.OPEN);
    }

    @Override
    public Position inProgress(Setup draft) {
        TzaarSetup setup = (TzaarSetup) draft;
        Side mover = setup.total(Side.FIRST) > setup.total(Side.SECOND) ? Side.SECOND : Side.FIRST;
        return new TzaarSetup(setup.pieces(), mover, Phase.PLACE).toPosition(Set.of());
    }

    /** How many pieces of a type are not on top of a stack; negative if the draft has more than the box holds. */
    static int left(TzaarSetup setup, Side side, PieceType kind) {
        return kind.supply() - setup.tops(side, kind);
    }

    /** Covered pieces have no type, and are taken to be the commonest ones. */
    private static List<Piece> box(TzaarSetup setup, Side side) {
        List<Piece> box = new ArrayList<>();
        PieceType.ALL.forEach(kind ->
                box.addAll(Collections.nCopies(Math.max(0, left(setup, side, kind)), kind.piece(side, 1))));
        int uncovered = Tzaar.PIECES_A_SIDE - setup.total(side);
        return setup.phase() == Phase.PLACE ? box : box.subList(0, Math.max(0, Math.min(box.size(), uncovered)));
    }

    private static List<Piece> wholeBox(TzaarSetup setup) {
        List<Piece> box = new ArrayList<>(box(setup, Side.FIRST));
        box.addAll(box(setup, Side.SECOND));
        return box;
    }

    private static List<Cell> emptyPoints(Setup setup) {
        List<Cell> points = new ArrayList<>(Points.ALL);
        points.removeAll(setup.pieces().keySet());
        return points;
    }
}
