package etude.games.tzaar.rules;

import static etude.text.IllegalMoves.illegal;

import etude.game.Board;
import etude.game.Cell;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Move;
import etude.game.MoveCode;
import etude.game.MoveText;
import etude.game.NotationException;
import etude.game.Outcome;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.games.tzaar.evaluation.TzaarSearchBoard;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.SearchBoard;
import etude.search.Searchable;
import etude.text.Messages;
import etude.text.OutcomeText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A TZAAR position. */
public final class TzaarPosition implements Position, Searchable {
    /** Never changed once the position is handed out, and never handed out itself. */
    private final TzaarBoard board;

    TzaarPosition(TzaarBoard board) {
        this.board = board;
    }

    public Phase phase() {
        return board.phase();
    }

    /** How many of a side's stacks have this type on top. */
    public int tops(Side side, PieceType kind) {
        return Long.bitCount(board.byTop(TzaarBoard.KINDS * side.index() + kind.index()));
    }

    /** Null on an empty point. */
    public @Nullable Piece pieceAt(Cell point) {
        return board.pieceAt(Points.index(point));
    }

    /** Whether a straight line over empty points leads from one point to a stack on another. */
    public boolean sees(Cell from, Cell to) {
        return (board.visible(Points.index(from)) >>> Points.index(to) & 1) != 0;
    }

    /** The stacks that a straight line over empty points leads to from a point. */
    public List<Cell> seenFrom(Cell point) {
        List<Cell> cells = new ArrayList<>();
        for (long rest = board.visible(Points.index(point)); rest != 0; rest &= rest - 1) {
            cells.add(Points.ALL.get(Long.numberOfTrailingZeros(rest)));
        }
        return cells;
    }

    /** During placement, how many of this type a side has yet to place. */
    public int inBox(Side side, PieceType kind) {
        return board.inBox(side.index(), kind.index());
    }

    /** A side's stacks that the other side could capture as they stand. */
    public Set<Cell> capturable(Side side) {
        Set<Cell> cells = new TreeSet<>();
        long own = board.phase() == Phase.PLACE ? 0 : board.bySide(side.index());
        for (long rest = own; rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            if (board.hunters(point, board.bySide(side.opponent().index())) != 0) {
                cells.add(Points.ALL.get(point));
            }
        }
        return cells;
    }

    /** Whether a legal move takes an enemy stack. */
    public boolean isCapture(Move move) {
        Cell to = move.to();
        return to != null && (board.bySide(board.side() ^ 1) >>> Points.index(to) & 1) != 0;
    }

    /** Whether a legal move covers the mover's own last stack of a type, and so loses. */
    public boolean coversLastOfType(Move move) {
        return move.from() != null && missingType(play(move), sideToMove()).isPresent();
    }

    @Override
    public Game game() {
        return Tzaar.GAME;
    }

    @Override
    public Set<HouseRule> rules() {
        return Set.of();
    }

    @Override
    public Side sideToMove() {
        return Side.of(board.side());
    }

    @Override
    public boolean startsTurn() {
        return board.startsTurn();
    }

    @Override
    public int moveNumber() {
        return 1;
    }

    @Override
    public Optional<Outcome> outcome() {
        int result = board.result();
        if (result == Board.ONGOING) {
            return Optional.empty();
        }
        Side loser = Side.of(result).opponent();
        String name = game().sideName(loser);
        String reason = missingType(this, loser)
                .map(kind -> Messages.get("tzaar.end.typeLost", name, kind.index()))
                .orElse(Messages.get("tzaar.end.noCapture", name));
        return Optional.of(new Outcome(loser.opponent(), reason));
    }

    public static Optional<PieceType> missingType(TzaarPosition position, Side side) {
        return PieceType.ALL.stream()
                .filter(kind -> position.tops(side, kind) == 0)
                .findFirst();
    }

    @Override
    public List<Move> legalMoves() {
        return board.legalMoves();
    }

    @Override
    public Move parseMove(String text) {
        return board.toMove(encode(text.strip()));
    }

    @Override
    public TzaarPosition play(Move move) {
        return playAll(List.of(move));
    }

    @Override
    public TzaarPosition playAll(List<Move> moves) {
        TzaarPosition next = new TzaarPosition(new TzaarBoard(board));
        for (Move move : moves) {
            next.board.make(next.encode(move));
        }
        return next;
    }

    private int encode(Move move) {
        Cell from = move.from();
        Cell to = move.to();
        boolean slideIsDue = board.phase() != Phase.PLACE && board.result() == Board.ONGOING;
        return from != null && to != null && slideIsDue ? encodeSlide(from, to, move.text()) : encode(move.text());
    }

    private int encode(String move) {
        boolean pass = move.equalsIgnoreCase("pass");
        Optional<PieceType> placed = move.indexOf('@') == 1 ? PieceType.ofLetter(move.charAt(0)) : Optional.empty();
        List<Cell> cells = MoveText.cells(placed.isPresent() ? move.substring(2) : move);
        if (!pass && cells.size() != (placed.isPresent() ? 1 : 2)) {
            throw new NotationException(Messages.get("tzaar.illegal.notAMove", NotationException.quote(move)));
        }
        if (board.result() != Board.ONGOING) {
            throw illegal(move, Messages.get("tzaar.illegal.gameOver"));
        }
        if (placed.isPresent() != (board.phase() == Phase.PLACE) || (pass && board.phase() != Phase.SECOND)) {
            throw notDue(move);
        }
        if (pass) {
            return MoveCode.PASS;
        }
        return placed.isPresent()
                ? encodePlacement(placed.get(), cells.get(0), move)
                : encodeSlide(cells.get(0), cells.get(1), move);
    }

    private int encodePlacement(PieceType kind, Cell cell, String move) {
        int point = point(cell, move);
        if (board.pieceAt(point) != null) {
            throw illegal(move, Messages.get("tzaar.illegal.occupied", cell));
        }
        if (inBox(sideToMove(), kind) == 0) {
            throw illegal(move, Messages.get("tzaar.illegal.noneInBox", mover(), kind.index()));
        }
        return MoveCode.of(TzaarBoard.BOX + kind.index(), point);
    }

    private int encodeSlide(Cell fromCell, Cell toCell, String move) {
        int from = point(fromCell, move);
        int to = point(toCell, move);
        Piece stack = board.pieceAt(from);
        Piece target = board.pieceAt(to);
        if (stack == null || stack.side() != sideToMove()) {
            throw illegal(move, Messages.get("tzaar.illegal.noStack", mover(), fromCell));
        }
        if (target == null) {
            throw illegal(move, Messages.get("tzaar.illegal.emptyTarget", toCell));
        }
        if ((board.visible(from) >>> to & 1) == 0) {
            throw illegal(move, Messages.get("tzaar.illegal.noLine", fromCell, toCell));
        }
        if (target.side() == stack.side() && board.phase() != Phase.SECOND) {
            throw notDue(move);
        }
        if (target.side() != stack.side() && target.height() > stack.height()) {
            throw illegal(move, Messages.get("tzaar.illegal.tallerTarget", toCell, fromCell));
        }
        return MoveCode.of(from, to);
    }

    private static int point(Cell cell, String move) {
        int point = Points.index(cell);
        if (point < 0) {
            throw illegal(move, Messages.get("tzaar.illegal.offBoard", cell));
        }
        return point;
    }

    private NotationException notDue(String move) {
        return illegal(
                move,
                switch (board.phase()) {
                    case PLACE -> Messages.get("tzaar.illegal.placementDue", mover());
                    case OPEN -> Messages.get("tzaar.illegal.openingCaptureDue", mover());
                    case FIRST -> Messages.get("tzaar.illegal.firstActionDue", mover());
                    case SECOND -> Messages.get("tzaar.illegal.secondActionDue", mover());
                });
    }

    private String mover() {
        return game().sideName(sideToMove());
    }

    /** A capture is {@code C3×D4}, a stacking {@code C3-D4}. */
    @Override
    public String display(Move move) {
        if (move.isPass()) {
            return move.text();
        }
        String text = move.from() == null ? move.text() : move.from() + (isCapture(move) ? "×" : "-") + move.to();
        return text.toUpperCase(Locale.ROOT);
    }

    @Override
    public String status() {
        return outcome().map(outcome -> OutcomeText.of(outcome, game())).orElseGet(() -> switch (board.phase()) {
            case PLACE -> Messages.get("tzaar.status.place", mover());
            case OPEN -> Messages.get("tzaar.status.open", mover());
            case FIRST -> Messages.get("tzaar.status.first", mover());
            case SECOND -> Messages.get("tzaar.status.second", mover());
        });
    }

    @Override
    public TzaarSetup setup() {
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int point = 0; point < Points.COUNT; point++) {
            Piece piece = board.pieceAt(point);
            if (piece != null) {
                pieces.put(Points.ALL.get(point), piece);
            }
        }
        return new TzaarSetup(pieces, sideToMove(), board.phase());
    }

    @Override
    public String text() {
        return setup().text();
    }

    @Override
    public String diagramText() {
        return text();
    }

    @Override
    public Board board() {
        return new TzaarBoard(board);
    }

    @Override
    public SearchBoard searchBoard(Model model) {
        return new TzaarSearchBoard(board, model);
    }

    @Override
    public List<Model.Inputs> modelInputs() {
        return List.of(TzaarSearchBoard.INPUTS);
    }

    @Override
    public Model model() {
        return TzaarSearchBoard.shippedModel();
    }

    @Override
    public PruningSettings tuning() {
        return TzaarSearchBoard.TUNING;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TzaarPosition position
                && board.bySide(0) == position.board.bySide(0)
                && board.bySide(1) == position.board.bySide(1)
                && setup().equals(position.setup());
    }

    @Override
    public int hashCode() {
        return Objects.hash(board.bySide(0), board.bySide(1), board.byTop(0), board.byTop(3), board.above(1));
    }

    @Override
    public String toString() {
        return text();
    }
}
