package etude.workspace.compose;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.SetupProblem;
import etude.module.GameModule;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Lists the small changes to a position: one piece or obstacle removed, retyped, added or moved, with its images. */
public final class PositionChanges {
    private final Position position;
    private final Setup setup;
    private final GameModule module;
    private final BrushSymmetry symmetry;
    private final List<Piece> palette;
    private final List<Cell> occupied;
    private final List<Cell> empty;
    private final int problems;
    private final Map<Position, PositionChange> found = new LinkedHashMap<>();

    private PositionChanges(Position position, GameModule module, BrushSymmetry symmetry) {
        this.position = position;
        this.module = module;
        this.symmetry = symmetry;
        setup = position.setup();
        palette = module.setupTools().palette().stream().flatMap(List::stream).toList();
        occupied = setup.pieces().keySet().stream().sorted().toList();
        empty = setup.cells().stream()
                .filter(cell -> !occupied.contains(cell))
                .sorted()
                .toList();
        problems = setup.problems().size();
    }

    /** The simplest first. None ends the game, or adds a warning to those that the position has. */
    public static List<PositionChange> ofPuzzle(Position position, GameModule module) {
        PositionChanges all = new PositionChanges(position, module, BrushSymmetry.PLAIN);
        all.changeOnePiece();
        return List.copyOf(all.found.values());
    }

    /** Those that keep a symmetry. On a full board, where no piece can move, two may change places. */
    public static List<PositionChange> ofStart(Position position, GameModule module, BrushSymmetry symmetry) {
        PositionChanges all = new PositionChanges(position, module, symmetry);
        all.changeOnePiece();
        if (all.empty.isEmpty()) {
            all.exchangeTwoPieces();
        }
        return List.copyOf(all.found.values());
    }

    private void changeOnePiece() {
        for (Cell cell : occupied) {
            addIfValid(
                    symmetry.painted(setup, cell, null),
                    Messages.get("setup.change.remove", name(at(cell)), name(cell)),
                    cell);
        }
        for (Cell cell : occupied) {
            for (Piece other : otherPieces(at(cell))) {
                addIfValid(
                        symmetry.painted(setup, cell, other),
                        Messages.get("setup.change.replace", name(at(cell)), name(cell), name(other)),
                        cell);
            }
        }
        for (Cell cell : empty) {
            for (Piece piece : palette) {
                addIfValid(
                        symmetry.painted(setup, cell, piece),
                        Messages.get("setup.change.add", name(piece), name(cell)),
                        cell);
            }
        }
        for (Cell from : occupied) {
            for (Cell to : empty) {
                addIfValid(
                        symmetry.painted(symmetry.painted(setup, from, null), to, at(from)),
                        Messages.get("setup.change.move", name(at(from)), name(from), name(to)),
                        from,
                        to);
            }
        }
    }

    private void exchangeTwoPieces() {
        for (Cell one : occupied) {
            for (Cell other : occupied.subList(occupied.indexOf(one) + 1, occupied.size())) {
                addIfValid(
                        symmetry.painted(symmetry.painted(setup, one, at(other)), other, at(one)),
                        Messages.get("setup.change.exchange", name(at(one)), name(one), name(at(other)), name(other)),
                        one,
                        other);
            }
        }
    }

    /** Of another type or colour, or a piece taller or lower. */
    private List<Piece> otherPieces(Piece piece) {
        List<Piece> others = new ArrayList<>();
        palette.forEach(type -> others.add(new Piece(type.side(), type.kind(), piece.height())));
        for (int height : List.of(piece.height() - 1, piece.height() + 1)) {
            if (height >= 1 && height <= module.setupTools().tallest()) {
                others.add(new Piece(piece.side(), piece.kind(), height));
            }
        }
        return others;
    }

    /** @param named the cells that the words name, each of which must have changed */
    private void addIfValid(Setup changed, String words, Cell... named) {
        List<Cell> cells = setup.cells().stream()
                .filter(cell -> !Objects.equals(
                        setup.pieces().get(cell), changed.pieces().get(cell)))
                .toList();
        if (!cells.containsAll(List.of(named)) || !cells.stream().allMatch(cell -> symmetry.holdsAt(changed, cell))) {
            return;
        }
        List<SetupProblem> after = changed.problems();
        if (after.size() <= problems && after.stream().noneMatch(SetupProblem::fatal)) {
            Position result = changed.toPosition(position.rules());
            if (!result.isOver()) {
                found.putIfAbsent(
                        result,
                        new PositionChange(
                                result,
                                cells.size() > named.length ? Messages.get("setup.change.withSymmetry", words) : words,
                                cells));
            }
        }
    }

    private Piece at(Cell cell) {
        return Objects.requireNonNull(setup.pieces().get(cell));
    }

    private String name(Cell cell) {
        return setup.game().display(cell);
    }

    private String name(Piece piece) {
        return module.painter().describe(piece);
    }
}
