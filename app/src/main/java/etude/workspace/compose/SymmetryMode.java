package etude.workspace.compose;

import etude.game.Cell;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A symmetry that painting keeps: what is done to one cell is done to its images. */
public enum SymmetryMode {
    NONE(Messages.get("setup.symmetry.none")),
    LEFT_RIGHT(Messages.get("setup.symmetry.leftAndRight"), new Symmetry(true, 0)),
    TOP_BOTTOM(Messages.get("setup.symmetry.topAndBottom"), new Symmetry(true, 180)),
    BOTH_MIRRORS(Messages.get("setup.symmetry.bothMirrors"), new Symmetry(true, 0), new Symmetry(true, 180)),
    HALF_TURN(Messages.get("setup.symmetry.halfTurn"), new Symmetry(false, 180)),
    QUARTER_TURNS(Messages.get("setup.symmetry.quarterTurns"), new Symmetry(false, 90)),
    SIXTH_TURNS(Messages.get("setup.symmetry.sixthTurns"), new Symmetry(false, 60));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Symmetry> steps;

    SymmetryMode(String title, Symmetry... steps) {
        this.title = title;
        this.steps = List.of(steps);
    }

    /** Those that the board's shape allows. */
    public static List<SymmetryMode> of(Setup setup) {
        return Arrays.stream(values())
                .filter(mirroring -> setup.symmetries().containsAll(mirroring.steps))
                .toList();
    }

    /**
     * A cell and its images, each with whether it is an odd number of reflections or turns away, which is where the
     * other colour belongs. On a board that lacks this symmetry, just the cell.
     */
    public Map<Cell, Boolean> images(Setup setup, Cell cell) {
        Map<Cell, Boolean> images = new LinkedHashMap<>(Map.of(cell, false));
        Deque<Cell> pending = new ArrayDeque<>(of(setup).contains(this) ? List.of(cell) : List.of());
        while (!pending.isEmpty()) {
            Cell from = pending.poll();
            for (Symmetry step : steps) {
                Cell image = setup.map(from, step);
                if (images.putIfAbsent(image, !images.getOrDefault(from, false)) == null) {
                    pending.add(image);
                }
            }
        }
        return images;
    }

    /** The reflections or turns from which all its images follow. */
    List<Symmetry> steps() {
        return steps;
    }

    @Override
    public String toString() {
        return title;
    }
}
