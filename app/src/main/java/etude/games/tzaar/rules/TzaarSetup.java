package etude.games.tzaar.rules;

import etude.game.Cell;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.SetupProblem;
import etude.game.Side;
import etude.game.Symmetry;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** A draft of a TZAAR position. */
public record TzaarSetup(Map<Cell, Piece> pieces, Side sideToMove, Phase phase) implements Setup {
    public TzaarSetup {
        pieces = Map.copyOf(pieces);
    }

    /** The empty board of the tournament start. */
    public static TzaarSetup tournament() {
        return new TzaarSetup(Map.of(), Side.FIRST, Phase.PLACE);
    }

    /** A random start: all 60 pieces, and White to open. */
    public static TzaarSetup shuffled(Random random) {
        List<Piece> box = new ArrayList<>();
        for (Side side : Side.values()) {
            PieceType.ALL.forEach(kind -> box.addAll(Collections.nCopies(kind.supply(), kind.piece(side, 1))));
        }
        Collections.shuffle(box, random);
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int point = 0; point < Points.COUNT; point++) {
            pieces.put(Points.ALL.get(point), box.get(point));
        }
        return new TzaarSetup(pieces, Side.FIRST, Phase.OPEN);
    }

    /** How many of a side's stacks have this type on top. */
    public int tops(Side side, PieceType kind) {
        return (int) pieces.values().stream()
                .filter(piece -> piece.side() == side && piece.kind() == kind.letter())
                .count();
    }

    /** All of a side's pieces on the board, the covered ones too. */
    public int total(Side side) {
        return pieces.values().stream()
                .filter(piece -> piece.side() == side)
                .mapToInt(Piece::height)
                .sum();
    }

    @Override
    public Game game() {
        return Tzaar.GAME;
    }

    @Override
    public List<Cell> cells() {
        return Points.ALL;
    }

    @Override
    public TzaarSetup withPieces(Map<Cell, Piece> changed) {
        return new TzaarSetup(changed, sideToMove, phase);
    }

    @Override
    public TzaarSetup withSideToMove(Side side) {
        return new TzaarSetup(pieces, side, phase);
    }

    @Override
    public List<Symmetry> symmetries() {
        List<Symmetry> all = new ArrayList<>();
        for (int degrees = 0; degrees < 360; degrees += 60) {
            all.add(new Symmetry(false, degrees));
            all.add(new Symmetry(true, degrees));
        }
        return all;
    }

    @Override
    public Cell map(Cell cell, Symmetry symmetry) {
        return Points.map(cell, symmetry);
    }

    @Override
    public List<SetupProblem> problems() {
        List<SetupProblem> problems = new ArrayList<>();
        errors().forEach(error -> problems.add(SetupProblem.error(error)));
        if (problems.isEmpty()) {
            toPosition(Set.of())
                    .outcome()
                    .ifPresent(end ->
                            problems.add(SetupProblem.warning(Messages.get("tzaar.problem.gameOver", end.reason()))));
        }
        for (Side side : Side.values()) {
            for (PieceType kind : PieceType.ALL) {
                if (tops(side, kind) > kind.supply()) {
                    problems.add(SetupProblem.warning(Messages.get(
                            "tzaar.problem.tooManyOfType",
                            game().sideName(side),
                            kind.index(),
                            tops(side, kind),
                            kind.supply())));
                }
            }
            if (total(side) > Tzaar.PIECES_A_SIDE) {
                problems.add(SetupProblem.warning(Messages.get(
                        "tzaar.problem.tooManyPieces", game().sideName(side), total(side), Tzaar.PIECES_A_SIDE)));
            }
        }
        return problems;
    }

    private List<String> errors() {
        List<String> errors = new ArrayList<>();
        for (Side side : Side.values()) {
            if (total(side) > Tzaar.MAX_PIECES_A_SIDE) {
                errors.add(Messages.get("tzaar.problem.pieceLimit", game().sideName(side), Tzaar.MAX_PIECES_A_SIDE));
            }
        }
        if (isPlacing()) {
            errors.addAll(placementErrors());
        } else if (lacksAType(Side.FIRST) && lacksAType(Side.SECOND)) {
            errors.add(Messages.get("tzaar.problem.bothLackType"));
        }
        if (phase == Phase.OPEN && sideToMove != Side.FIRST) {
            errors.add(Messages.get("tzaar.problem.blackOpens"));
        }
        return errors;
    }

    /** Once all 60 points are filled, placement is over and White opens, whatever the draft's phase says. */
    private boolean isPlacing() {
        return phase == Phase.PLACE && pieces.size() < Points.COUNT;
    }

    private List<String> placementErrors() {
        List<String> errors = new ArrayList<>();
        pieces.entrySet().stream()
                .filter(entry -> entry.getValue().height() > 1)
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst()
                .ifPresent(cell -> errors.add(Messages.get("tzaar.problem.stackInPlacement", cell)));
        int empty = Points.COUNT - pieces.size();

        for (Side side : Side.values()) {
            int due = side == sideToMove ? (empty + 1) / 2 : empty / 2;
            int left = PieceType.ALL.stream()
                    .mapToInt(kind -> Math.max(0, kind.supply() - tops(side, kind)))
                    .sum();
            if (left < due) {
                errors.add(Messages.get("tzaar.problem.cannotFillBoard", game().sideName(side), due, left));
            }
        }
        return errors;
    }

    private boolean lacksAType(Side side) {
        return PieceType.ALL.stream().anyMatch(kind -> tops(side, kind) == 0);
    }

    @Override
    public Position toPosition(Set<HouseRule> rules) {
        if (phase == Phase.PLACE && !isPlacing()) {
            return new TzaarSetup(pieces, Side.FIRST, Phase.OPEN).toPosition(rules);
        }
        List<String> errors = errors();
        if (!errors.isEmpty()) {
            throw new NotationException(errors.get(0));
        }
        return new TzaarPosition(new TzaarBoard(pieces, sideToMove, phase));
    }

    @Override
    public String text() {
        return TzaarNotation.write(this);
    }
}
