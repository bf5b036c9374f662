package etude.games.tzaar.board;

import etude.game.Cell;
import etude.game.Symmetry;
import java.util.ArrayList;
import java.util.List;

/**
 * The geometry of the 60 points, numbered column by column from a1. Lines are worked out in axial coordinates, with the
 * missing centre at the origin: {@code q} counts columns, and {@code r} rises along a column and stays the same along
 * a1 to e1.
 */
public final class Points {
    public static final int COUNT = 60;
    public static final int COLUMNS = 9;

    /** The points in the order of position text. */
    public static final List<Cell> ALL = listCells();

    static final int DIRECTIONS = 6;
    public static final long EVERY_POINT = (1L << COUNT) - 1;

    private static final int RADIUS = 4;

    /** Counting the centre as a point. */
    private static final int[] COLUMN_STARTS = {0, 5, 11, 18, 26, 35, 43, 50, 56};

    /** Each direction is followed by its opposite. */
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}};

    private static final long[] RAYS = new long[COUNT * DIRECTIONS];

    private static final long[] LINES = new long[Long.SIZE * Long.SIZE];

    static {
        for (int point = 0; point < COUNT; point++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int[] step = STEPS[direction];
                for (int at = step(point, step); at >= 0; at = step(at, step)) {
                    RAYS[point * DIRECTIONS + direction] |= 1L << at;
                }
            }
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                for (long rest = ray(point, direction); rest != 0; rest &= rest - 1) {
                    LINES[point * Long.SIZE + Long.numberOfTrailingZeros(rest)] =
                            ray(point, direction) | ray(point, direction ^ 1);
                }
            }
        }
    }

    private Points() {}

    private static List<Cell> listCells() {
        List<Cell> cells = new ArrayList<>();
        for (int column = 0; column < COLUMNS; column++) {
            for (int row = 0; row < rows(column); row++) {
                if (column != RADIUS || row != RADIUS) {
                    cells.add(new Cell(column, row));
                }
            }
        }
        return List.copyOf(cells);
    }

    /** The rows of a column, counting the missing centre. */
    public static int rows(int column) {
        return COLUMNS - Math.abs(column - RADIUS);
    }

    /** The point's number, or a negative one if the cell is no point. */
    public static int index(Cell cell) {
        int column = cell.column();
        if (column < 0 || column >= COLUMNS || cell.row() < 0 || cell.row() >= rows(column)) {
            return -1;
        }
        int counted = COLUMN_STARTS[column] + cell.row();
        return counted == COUNT / 2 ? -1 : counted > COUNT / 2 ? counted - 1 : counted;
    }

    /** How many steps the point lies from the centre: 1 to 4. */
    public static int ring(int point) {
        Cell cell = ALL.get(point);
        return Math.max(Math.max(Math.abs(q(cell)), Math.abs(r(cell))), Math.abs(q(cell) - r(cell)));
    }

    /** The points in one direction, up to the edge or the centre. */
    static long ray(int point, int direction) {
        return RAYS[point * DIRECTIONS + direction];
    }

    /** The other points of the line on which {@code point} sees {@code other}. */
    public static long line(int point, int other) {
        return LINES[point * Long.SIZE + other];
    }

    /** The nearest occupied point in each direction. */
    public static long visibleFrom(int point, long occupied) {
        long visible = 0;
        for (int direction = 0; direction < DIRECTIONS; direction += 2) {
            visible |= Long.lowestOneBit(ray(point, direction) & occupied);
            visible |= Long.highestOneBit(ray(point, direction + 1) & occupied);
        }
        return visible;
    }

    public static Cell map(Cell cell, Symmetry symmetry) {
        int q = symmetry.mirrored() ? -q(cell) : q(cell);
        int r = symmetry.mirrored() ? r(cell) - q(cell) : r(cell);
        for (int degrees = 0; degrees < symmetry.degrees(); degrees += 60) {
            int turned = r - q;
            q = r;
            r = turned;
        }
        return cell(q, r);
    }

    private static int step(int point, int[] step) {
        Cell cell = ALL.get(point);
        return index(cell(q(cell) + step[0], r(cell) + step[1]));
    }

    private static int q(Cell cell) {
        return cell.column() - RADIUS;
    }

    private static int r(Cell cell) {
        return cell.row() + Math.max(0, q(cell)) - RADIUS;
    }

    private static Cell cell(int q, int r) {
        return new Cell(q + RADIUS, r + RADIUS - Math.max(0, q));
    }
}
