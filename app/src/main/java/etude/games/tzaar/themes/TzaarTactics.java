package etude.games.tzaar.themes;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.puzzle.PuzzleTheme;
import etude.puzzle.Tactics;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;

/** The themes of TZAAR puzzles, and the starts that they are mined from. */
public final class TzaarTactics implements Tactics {
    private static final List<PuzzleTheme> THEMES = List.of(
            new PuzzleTheme("saving-pass", "Saving pass", TzaarTactics::passes),
            new PuzzleTheme("sacrifice", "Sacrifice", TzaarTactics::sacrifices),
            new PuzzleTheme("no-capture-left", "No capture left", TzaarTactics::leavesNoCapture),
            new PuzzleTheme("stacking-first", "Stacking first", TzaarTactics::stacks),
            new PuzzleTheme("last-of-a-type", "Last of a type", TzaarTactics::turnsOnLastOfType),
            new PuzzleTheme("double-capture", "Double capture", TzaarTactics::capturesTwiceWithOneStack));

    private static final int MIDDLEGAME_STACKS = 28;
    private static final int CROWDED = 34;

    /** The lure of a type's last stack, which is shared among the stacks of a type that has more. */
    private static final int WHOLE_TYPE = 20;

    private static final int PER_PIECE = 2;
    private static final int SCARCE = 3;

    @Override
    public List<PuzzleTheme> themes() {
        return THEMES;
    }

    @Override
    public Position variedStart(Random random) {
        return random.nextInt(4) == 0
                ? Tzaar.GAME.start()
                : TzaarSetup.shuffled(random).toPosition(Set.of());
    }

    @Override
    public boolean isMiddlegame(Position position) {
        return position.setup().pieces().size() >= MIDDLEGAME_STACKS;
    }

    @Override
    public boolean isInDanger(Position position, Side side) {
        return PieceType.ALL.stream().anyMatch(kind -> ((TzaarPosition) position).tops(side, kind) <= SCARCE);
    }

    @Override
    public boolean isQuiet(Position position) {
        return position.setup().pieces().size() > CROWDED;
    }

    /** Captures tempt, and the more the taller the stack and the scarcer its type. */
    @Override
    public int lure(Position position, Move move) {
        TzaarPosition board = (TzaarPosition) position;
        Piece prey = move.to() != null && board.isCapture(move) ? board.pieceAt(move.to()) : null;
        return prey == null
                ? 0
                : PER_PIECE * prey.height()
                        + WHOLE_TYPE / board.tops(board.sideToMove().opponent(), PieceType.of(prey));
    }

    private static boolean passes(Line solution) {
        return solution.firstTurn().moves().stream().anyMatch(Move::isPass);
    }

    /** The hero moves a stack that was safe to where the reply takes it, and wins all the same. */
    private static boolean sacrifices(Line solution) {
        List<Line> turns = solution.turns();
        for (int i = 0; i + 1 < turns.size(); i += 2) {
            Position before = i == 0 ? solution.start() : turns.get(i - 1).end();
            Set<Cell> offered = whereSafeStacksWent((TzaarPosition) before, turns.get(i));
            if (turns.get(i + 1).moves().stream().anyMatch(move -> offered.contains(move.to()))) {
                return solution.endsInWin();
            }
        }
        return false;
    }

    private static Set<Cell> whereSafeStacksWent(TzaarPosition before, Line turn) {
        Set<Cell> attacked = new HashSet<>(before.capturable(before.sideToMove()));
        Set<Cell> reached = new HashSet<>();
        for (Move move : turn.moves()) {
            reached.remove(move.from());
            if (move.from() != null) {
                (attacked.contains(move.from()) ? attacked : reached).add(move.to());
            }
        }
        return reached;
    }

    private static boolean leavesNoCapture(Line solution) {
        return solution.endsInWin()
                && !lacksAType(solution.end(), solution.mover().opponent());
    }

    private static boolean stacks(Line solution) {
        TzaarPosition position = (TzaarPosition) solution.start();
        for (Move move : solution.firstTurn().moves()) {
            if (move.from() != null && !position.isCapture(move)) {
                return true;
            }
            position = position.play(move);
        }
        return false;
    }

    /** The hero takes the last stack of a type or, short of a win, moves its own last one. */
    private static boolean turnsOnLastOfType(Line solution) {
        if (solution.endsInWin()) {
            return lacksAType(solution.end(), solution.mover().opponent());
        }
        TzaarPosition position = (TzaarPosition) solution.start();
        for (Move move : solution.firstTurn().moves()) {
            Piece stack = move.from() == null ? null : position.setup().pieces().get(move.from());
            if (stack != null && position.tops(solution.mover(), PieceType.of(stack)) == 1) {
                return true;
            }
            position = position.play(move);
        }
        return false;
    }

    private static boolean capturesTwiceWithOneStack(Line solution) {
        List<Move> key = solution.firstTurn().moves();
        return key.size() == 2 && Objects.equals(key.get(0).to(), key.get(1).from()) && !stacks(solution);
    }

    private static boolean lacksAType(Position position, Side side) {
        return PieceType.ALL.stream().anyMatch(kind -> ((TzaarPosition) position).tops(side, kind) == 0);
    }
}
