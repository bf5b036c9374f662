package etude.games.tzaar.placement;

import etude.game.Line;
import etude.game.MoveCode;
import etude.game.Position;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.games.tzaar.evaluation.LayoutScore;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.Phrase;
import java.util.Objects;

/** One piece that is placed, and the parts of the {@link LayoutScore} after it, for the side that places it. */
record Placement(Line turn, int point, PieceType type, TzaarBoard after) {
    static Placement of(Line turn) {
        TzaarBoard after = boardOf(turn.end());
        int point = Points.index(Objects.requireNonNull(turn.moves().get(0).to()));
        return new Placement(turn, point, PieceType.of(Objects.requireNonNull(after.pieceAt(point))), after);
    }

    static TzaarBoard boardOf(Position position) {
        return (TzaarBoard) position.board();
    }

    static Phrase nameOf(int point) {
        return Phrase.of(Tzaar.GAME, Points.ALL.get(point));
    }

    Phrase name() {
        return Phrase.of(turn);
    }

    long neighbours() {
        return after.visible(point);
    }

    /** The score of the places if any piece from the mover's box were to stand on the point. */
    double scoreOfPoint() {
        TzaarBoard board = boardOf(turn.start());
        double sum = 0;
        int pieces = 0;
        for (int kind = 0; kind < TzaarBoard.KINDS; kind++) {
            int left = board.inBox(turn.mover().index(), kind);
            if (left > 0) {
                board.make(MoveCode.of(TzaarBoard.BOX + kind, point));
                sum += left * LayoutScore.ofPlaces(board);
                board.unmake();
                pieces += left;
            }
        }
        return forMover(sum / pieces);
    }

    /** What its type adds to that. */
    double scoreOfType() {
        return forMover(LayoutScore.ofPlaces(after)) - scoreOfPoint();
    }

    double scoreOfNeighbours(long points) {
        return forMover(LayoutScore.ofNeighbours(after, points));
    }

    private double forMover(double forWhite) {
        return turn.mover().index() == 0 ? forWhite : -forWhite;
    }
}
