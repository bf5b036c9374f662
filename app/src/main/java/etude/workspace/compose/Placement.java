package etude.workspace.compose;

import etude.game.Cell;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Kind;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.search.Limits;
import etude.search.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Finishes a TZAAR start, as moves of a tournament placement or straight onto a draft. */
public final class Placement {
    /** What the solver spends on each piece. */
    public static final Limits EFFORT = Limits.NONE.withNodes(60_000).withProofs(Limits.Proofs.OFF);

    private static final int TABLE_MEGABYTES = 16;

    private Placement() {}

    public static boolean isDue(Position position) {
        return position instanceof TzaarPosition tzaar && tzaar.phase() == Phase.PLACE;
    }

    /** The remaining placements, such that every way to end up is as likely as any other. */
    public static List<Move> atRandom(Position start, Random random) {
        List<Move> moves = new ArrayList<>();
        for (Position position = start; isDue(position); position = position.play(moves.get(moves.size() - 1))) {
            TzaarSetup setup = (TzaarSetup) position.setup();
            Piece piece = pick(box(setup, position.sideToMove()), random);
            moves.add(position.parseMove(piece.kind() + "@" + pick(emptyPoints(setup), random)));
        }
        return moves;
    }

    /** The remaining placements as the solver makes them for both sides; fewer if it is stopped. */
    public static List<Move> bySolver(Position start, Limits effort, BooleanSupplier stop, DoubleConsumer progress) {
        Solver solver = new Solver(1, TABLE_MEGABYTES);
        int due = Points.COUNT - start.setup().pieces().size();
        List<Move> moves = new ArrayList<>();
        Position position = start;
        while (isDue(position) && !stop.getAsBoolean()) {
            Move move = solver.analyse(position, effort, stop, analysis -> {})
                    .best()
                    .moves()
                    .get(0);
            moves.add(move);
            position = position.play(move);
            progress.accept(moves.size() / (double) due);
        }
        return moves;
    }

    /** Whether the draft has both an empty point and a piece in the box. */
    public static boolean canFill(TzaarSetup setup) {
        return !emptyPoints(setup).isEmpty() && !wholeBox(setup).isEmpty();
    }

    /** Deals the box onto the empty points of any draft, whosever turn it is, and lets White open. */
    public static TzaarSetup filled(TzaarSetup setup, Random random) {
        List<Piece> box = wholeBox(setup);
        List<Cell> points = emptyPoints(setup);
        Collections.shuffle(box, random);
        Collections.shuffle(points, random);
        Map<Cell, Piece> pieces = new HashMap<>(setup.pieces());
        for (int i = 0; i < Math.min(box.size(), points.size()); i++) {
            pieces.put(points.get(i), box.get(i));
        }
        return new TzaarSetup(pieces, Side.FIRST, Phase.OPEN);
    }

    /**
     * The draft as a placement in progress, with the side that has placed fewer pieces to move.
     *
     * @throws NotationException if the sides cannot finish it by placing in turn
     */
    public static Position inProgress(TzaarSetup setup) {
        Side mover = setup.total(Side.FIRST) > setup.total(Side.SECOND) ? Side.SECOND : Side.FIRST;
        return new TzaarSetup(setup.pieces(), mover, Phase.PLACE).toPosition(Set.of());
    }

    /** How many pieces of a type are not on top of a stack; negative if the draft has more than the box holds. */
    public static int left(TzaarSetup setup, Side side, Kind kind) {
        return kind.supply() - setup.tops(side, kind);
    }

    /** Covered pieces have no type, and are taken to be the commonest ones. */
    private static List<Piece> box(TzaarSetup setup, Side side) {
        List<Piece> box = new ArrayList<>();
        Kind.ALL.forEach(kind ->
                box.addAll(Collections.nCopies(Math.max(0, left(setup, side, kind)), kind.piece(side, 1))));
        int uncovered = Tzaar.PIECES_A_SIDE - setup.total(side);
        return setup.phase() == Phase.PLACE ? box : box.subList(0, Math.max(0, Math.min(box.size(), uncovered)));
    }

    private static List<Piece> wholeBox(TzaarSetup setup) {
        List<Piece> box = new ArrayList<>(box(setup, Side.FIRST));
        box.addAll(box(setup, Side.SECOND));
        return box;
    }

    private static List<Cell> emptyPoints(TzaarSetup setup) {
        List<Cell> points = new ArrayList<>(Points.ALL);
        points.removeAll(setup.pieces().keySet());
        return points;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
