package etude.games.ataxx.rules;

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
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.games.ataxx.evaluation.AtaxxSearchBoard;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.SearchBoard;
import etude.search.Searchable;
import etude.text.Messages;
import etude.text.OutcomeText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An Ataxx position. */
public final class AtaxxPosition implements Position, Searchable {
    private static final Set<String> PASSES = Set.of("0000", "pass", "null");

    /** Never changed, and never handed out. */
    private final AtaxxBoard board;

    private final Set<HouseRule> rules;
    private final int moveNumber;
    private @Nullable String text;

    AtaxxPosition(AtaxxBoard board, Set<HouseRule> rules, int moveNumber) {
        this.board = board;
        this.rules = rules;
        this.moveNumber = moveNumber;
    }

    public int count(Side side) {
        return board.count(side.index());
    }

    /** How many pieces the side to move would turn by moving to the square. */
    public int turnedAt(Cell target) {
        return board.turnedAt(board.grid().square(target));
    }

    /** Null on an empty square, and off the board. */
    public @Nullable Piece pieceAt(Cell cell) {
        return board.grid().contains(cell) ? pieceAt(board.grid().square(cell)) : null;
    }

    private @Nullable Piece pieceAt(int square) {
        Side owner = board.ownerOf(square);
        return owner != null ? Ataxx.piece(owner) : board.isObstacle(square) ? Ataxx.OBSTACLE : null;
    }

    /** Moves since the last clone. */
    public int clock() {
        return board.clock();
    }

    @Override
    public Game game() {
        return Ataxx.GAME;
    }

    @Override
    public Set<HouseRule> rules() {
        return rules;
    }

    @Override
    public Side sideToMove() {
        return Side.of(board.side());
    }

    @Override
    public boolean startsTurn() {
        return true;
    }

    @Override
    public int moveNumber() {
        return moveNumber;
    }

    @Override
    public Optional<Outcome> outcome() {
        int result = board.result();
        if (result == Board.ONGOING) {
            return Optional.empty();
        }
        return Optional.of(new Outcome(result == Board.DRAW ? null : Side.of(result), whyOver()));
    }

    private String whyOver() {
        int most = Math.max(board.count(0), board.count(1));
        int fewest = Math.min(board.count(0), board.count(1));
        if (!board.isPlayedOut()) {
            return Messages.get("ataxx.end.moveLimit", Ataxx.MOVE_LIMIT);
        }
        if (fewest == 0) {
            String loser = game().sideName(board.count(0) == 0 ? Side.FIRST : Side.SECOND);
            return most == 0 ? Messages.get("ataxx.end.emptyBoard") : Messages.get("ataxx.end.wipedOut", loser);
        }
        if ((board.emptyLow() | board.emptyHigh()) == 0) {
            return Messages.get("ataxx.end.boardFull", most, fewest);
        }
        return board.canMove(board.side() ^ 1)
                ? Messages.get("ataxx.end.blocked", mover(), most, fewest)
                : Messages.get("ataxx.end.bothBlocked", most, fewest);
    }

    @Override
    public List<Move> legalMoves() {
        return board.legalMoves();
    }

    /** Also reads a clone spelled in full ({@code b2b3}), and a pass as {@code pass}, {@code null} or {@code a1a1}. */
    @Override
    public Move parseMove(String text) {
        String move = text.strip();
        List<Cell> cells = MoveText.cells(move);
        if (cells.isEmpty() && !PASSES.contains(move.toLowerCase(Locale.ROOT))) {
            throw new NotationException(Messages.get("ataxx.illegal.notAMove", NotationException.quote(move)));
        }
        Cell from = cells.size() == 2 ? cells.get(0) : null;
        Cell to = cells.isEmpty() ? null : cells.get(cells.size() - 1);
        return board.toMove(encode(from, Objects.equals(from, to) ? null : to, move));
    }

    @Override
    public AtaxxPosition play(Move move) {
        int code = encode(move.from(), move.to(), move.text());
        AtaxxBoard next = new AtaxxBoard(board);
        next.makeForGood(code);
        return new AtaxxPosition(next, rules, moveNumber + board.side());
    }

    /** Replays on one board, since a large file has millions of moves. */
    @Override
    public AtaxxPosition playAll(List<Move> moves) {
        AtaxxPosition scratch = new AtaxxPosition(new AtaxxBoard(board), rules, moveNumber);
        int number = moveNumber;
        for (Move move : moves) {
            number += scratch.board.side();
            scratch.board.makeForGood(scratch.encode(move.from(), move.to(), move.text()));
        }
        return new AtaxxPosition(scratch.board, rules, number);
    }

    private int encode(@Nullable Cell from, @Nullable Cell to, String move) {
        if (board.result() != Board.ONGOING) {
            throw illegal(move, Messages.get("ataxx.illegal.gameOver"));
        }
        if (to == null) {
            if (board.canMove(board.side())) {
                throw illegal(move, Messages.get("ataxx.illegal.pass", mover()));
            }
            return MoveCode.PASS;
        }
        int target = square(to, move);
        Piece occupant = pieceAt(target);
        if (occupant != null) {
            throw illegal(
                    move,
                    occupant.side() == null
                            ? Messages.get("ataxx.illegal.obstacle", to)
                            : Messages.get("ataxx.illegal.occupied", to));
        }
        if (from == null) {
            if (!board.hasOwnNeighbour(target)) {
                throw illegal(move, Messages.get("ataxx.illegal.noNeighbour", mover(), to));
            }
            return MoveCode.of(target, target);
        }
        int origin = square(from, move);
        if (!Ataxx.piece(sideToMove()).equals(pieceAt(origin))) {
            throw illegal(move, Messages.get("ataxx.illegal.noPiece", mover(), from));
        }
        int distance = Grid.distance(from, to);
        if (distance > 2) {
            throw illegal(move, Messages.get("ataxx.illegal.tooFar", to, from));
        }
        return MoveCode.of(distance == 2 ? origin : target, target);
    }

    private int square(Cell cell, String move) {
        if (!board.grid().contains(cell)) {
            throw illegal(move, Messages.get("ataxx.illegal.offBoard", cell));
        }
        return board.grid().square(cell);
    }

    private String mover() {
        return game().sideName(sideToMove());
    }

    @Override
    public String display(Move move) {
        if (move.isPass()) {
            return "pass";
        }
        return move.from() == null ? move.text() : move.from() + "-" + move.to();
    }

    @Override
    public String status() {
        return outcome()
                .map(outcome -> OutcomeText.of(outcome, game()))
                .orElse(
                        board.canMove(board.side())
                                ? Messages.get("ataxx.status.toMove", mover())
                                : Messages.get("ataxx.status.mustPass", mover()));
    }

    @Override
    public AtaxxSetup setup() {
        Grid grid = board.grid();
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int square = 0; square < grid.files() * grid.ranks(); square++) {
            Piece piece = pieceAt(square);
            if (piece != null) {
                pieces.put(grid.cell(square), piece);
            }
        }
        return new AtaxxSetup(grid.files(), grid.ranks(), pieces, sideToMove(), board.clock(), moveNumber);
    }

    @Override
    public String text() {
        // The games of a large file share their start. Two threads may both work it out, which does no harm.
        String known = text;
        if (known == null) {
            known = AtaxxNotation.text(diagramText(), board.clock(), moveNumber);
            text = known;
        }
        return known;
    }

    @Override
    public String diagramText() {
        return AtaxxNotation.diagram(board.grid().files(), board.grid().ranks(), this::pieceAt, sideToMove());
    }

    @Override
    public Board board() {
        return new AtaxxBoard(board);
    }

    @Override
    public SearchBoard searchBoard(Model model) {
        return new AtaxxSearchBoard(board, model);
    }

    @Override
    public List<Model.Inputs> modelInputs() {
        return AtaxxSearchBoard.modelInputs(board);
    }

    @Override
    public Model model() {
        return AtaxxSearchBoard.shippedModel(board);
    }

    /** Training games blunder in the last squares, where careful play keeps a lead. */
    @Override
    public int sureness() {
        return AtaxxSearchBoard.sureness(board);
    }

    @Override
    public PruningSettings tuning() {
        return AtaxxSearchBoard.TUNING;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AtaxxPosition position
                && board.ownLow() == position.board.ownLow()
                && board.foeLow() == position.board.foeLow()
                && rules.equals(position.rules)
                && setup().equals(position.setup());
    }

    @Override
    public int hashCode() {
        return Objects.hash(board.ownLow(), board.foeLow(), board.ownHigh(), board.foeHigh(), board.side());
    }

    @Override
    public String toString() {
        return text();
    }
}
