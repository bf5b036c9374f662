package etude.game;

import java.util.Optional;

/** A square or point as the notation names it, counted from zero: {@code c4} is column 2, row 3. */
public record Cell(int column, int row) implements Comparable<Cell> {
    /** Reads a letter of either case and a number from 1 to 99. */
    public static Optional<Cell> parse(String name) {
        if (name.length() < 2 || name.length() > 3) {
            return Optional.empty();
        }
        int column = Character.toLowerCase(name.charAt(0)) - 'a';
        int number = 0;
        for (int i = 1; i < name.length(); i++) {
            int digit = name.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return Optional.empty();
            }
            number = 10 * number + digit;
        }
        return column < 0 || column >= 26 || number == 0 ? Optional.empty() : Optional.of(new Cell(column, number - 1));
    }

    /** Like {@link #parse}, but throws a {@link NotationException}. */
    public static Cell of(String name) {
        return parse(name).orElseThrow(() -> new NotationException(NotationException.quote(name) + " names no cell"));
    }

    public String name() {
        return (char) ('a' + column) + Integer.toString(row + 1);
    }

    @Override
    public int compareTo(Cell other) {
        return column != other.column ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }

    @Override
    public String toString() {
        return name();
    }
}
