package etude.games.tzaar.reasons;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.idea.Measure;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** One side's stacks in a position, whoever is to move. */
record SideStacks(Position position, Side side) {
    static final Measure TALLEST = measure("tallest", army -> army.tallest(stack -> true));
    static final Measure MATERIAL = measure(
            "material",
            army -> army.stacks().values().stream().mapToInt(Piece::height).sum());
    static final Measure CAPTURES = measure("captures", army -> army.captures().size());

    static final Measure TARGETS = measure("targets", army -> army.targets().size());

    /** The stacks with that type on top. */
    static Measure tops(PieceType kind) {
        return measure(
                kind.title().toLowerCase(Locale.ROOT) + "s",
                army -> army.cellsOf(kind).size());
    }

    /** The height of the tallest stack with that type on top. */
    static Measure tallestOf(PieceType kind) {
        return measure(
                "tallest-" + kind.title().toLowerCase(Locale.ROOT),
                army -> army.tallest(stack -> PieceType.of(stack) == kind));
    }

    private static Measure measure(String id, ToIntFunction<SideStacks> count) {
        return new Measure(id, true, (position, side) -> count.applyAsInt(new SideStacks(position, side)));
    }

    SortedMap<Cell, Piece> stacks() {
        SortedMap<Cell, Piece> stacks = new TreeMap<>(position.setup().pieces());
        stacks.values().removeIf(stack -> stack.side() != side);
        return stacks;
    }

    List<Cell> cellsOf(PieceType kind) {
        return cellsWhere(stack -> PieceType.of(stack) == kind);
    }

    List<Cell> cellsWhere(Predicate<Piece> wanted) {
        SortedMap<Cell, Piece> stacks = stacks();
        stacks.values().removeIf(wanted.negate());
        return List.copyOf(stacks.keySet());
    }

    private int tallest(Predicate<Piece> wanted) {
        return stacks().values().stream()
                .filter(wanted)
                .mapToInt(Piece::height)
                .max()
                .orElse(0);
    }

    /** The enemy stacks that its tallest could capture, or any of them if several are as tall. */
    List<Cell> targets() {
        List<Cell> towers = towers();
        return captures().stream()
                .filter(capture -> towers.contains(capture.from()))
                .map(Move::to)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    List<Cell> towers() {
        int height = tallest(stack -> true);
        return cellsWhere(stack -> stack.height() == height);
    }

    /** Those that it could begin a turn with; none while pieces are being placed, or once the game is over. */
    List<Move> captures() {
        TzaarPosition now = (TzaarPosition) position;
        if (now.phase() == Phase.PLACE || now.isOver()) {
            return List.of();
        }
        return new TzaarSetup(now.setup().pieces(), side, Phase.FIRST)
                .toPosition(Set.of())
                .legalMoves();
    }
}
