package etude.games.noughts;

import etude.game.Board;
import etude.game.Cell;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Move;
import etude.game.Outcome;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.SetupProblem;
import etude.game.Side;
import etude.game.Symmetry;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.SearchBoard;
import etude.search.Searchable;
import etude.text.IllegalMoves;
import etude.text.OutcomeText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every draft of this game is a position, so one record is both. Its text is like {@code +..|.0.|... +}. */
record NoughtsPosition(Map<Cell, Piece> pieces, Side sideToMove) implements Position, Setup, Searchable {
    private static final Model.Inputs NO_FEATURES = new Model.Inputs(1, 1, 1);

    static Piece mark(Side side) {
        return new Piece(side, 'M', 1);
    }

    @Override
    public Game game() {
        return Noughts.GAME;
    }

    @Override
    public Set<HouseRule> rules() {
        return Set.of();
    }

    @Override
    public boolean startsTurn() {
        return true;
    }

    @Override
    public int moveNumber() {
        return 1;
    }

    @Override
    public Optional<Outcome> outcome() {
        return switch (board().result()) {
            case Board.ONGOING -> Optional.empty();
            case Board.DRAW -> Optional.of(new Outcome(null, "the board is full"));
            default -> Optional.of(new Outcome(Side.of(board().result()), "three in a row"));
        };
    }

    @Override
    public List<Move> legalMoves() {
        return board().legalMoves();
    }

    @Override
    public Move parseMove(String text) {
        return legalMoves().stream()
                .filter(move -> move.text().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> IllegalMoves.illegal(text, "it names no empty square"));
    }

    @Override
    public Position play(Move move) {
        return with(parseMove(move.text()).to(), mark(sideToMove))
                .withSideToMove(sideToMove.opponent())
                .toPosition(rules());
    }

    @Override
    public String display(Move move) {
        return move.text();
    }

    @Override
    public String status() {
        return outcome().map(end -> OutcomeText.of(end, game())).orElse(game().sideName(sideToMove) + " to move");
    }

    @Override
    public Setup setup() {
        return this;
    }

    @Override
    public String text() {
        String squares = cells().stream()
                .map(cell -> pieces.containsKey(cell)
                        ? game().sideLetter(pieces.get(cell).side())
                        : ".")
                .collect(Collectors.joining());
        return squares.replaceAll("(...)(?=.)", "$1|") + " " + game().sideLetter(sideToMove);
    }

    @Override
    public String diagramText() {
        return text();
    }

    @Override
    public NoughtsBoard board() {
        return new NoughtsBoard(squaresOf(Side.FIRST), squaresOf(Side.SECOND), sideToMove.index());
    }

    private int squaresOf(Side side) {
        return IntStream.range(0, NoughtsBoard.SQUARES)
                .filter(square -> mark(side).equals(pieces.get(NoughtsBoard.cell(square))))
                .map(square -> 1 << square)
                .sum();
    }

    @Override
    public List<Cell> cells() {
        return IntStream.range(0, NoughtsBoard.SQUARES)
                .mapToObj(NoughtsBoard::cell)
                .toList();
    }

    @Override
    public Setup withPieces(Map<Cell, Piece> changed) {
        return new NoughtsPosition(Map.copyOf(changed), sideToMove);
    }

    @Override
    public Setup withSideToMove(Side side) {
        return new NoughtsPosition(pieces, side);
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.IDENTITY, new Symmetry(false, 180), new Symmetry(true, 0), new Symmetry(true, 180));
    }

    @Override
    public Cell map(Cell cell, Symmetry symmetry) {
        boolean turned = symmetry.degrees() == 180;
        return new Cell(
                symmetry.mirrored() != turned ? 2 - cell.column() : cell.column(),
                turned ? 2 - cell.row() : cell.row());
    }

    @Override
    public List<SetupProblem> problems() {
        return List.of();
    }

    @Override
    public Position toPosition(Set<HouseRule> rules) {
        return this;
    }

    @Override
    public List<Model.Inputs> modelInputs() {
        return List.of(NO_FEATURES);
    }

    @Override
    public Model model() {
        return Model.blank(NO_FEATURES);
    }

    @Override
    public PruningSettings tuning() {
        return new PruningSettings(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }

    @Override
    public SearchBoard searchBoard(Model model) {
        return board();
    }
}
