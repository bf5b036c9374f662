package etude.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The part of move notation that the games share. */
public final class MoveText {
    private static final String SEPARATORS = "-–x×+:";

    private MoveText() {}

    /** The cells of text such as {@code f2}, {@code a1c3} or {@code C3×D4}; empty if it is not one or two cells. */
    public static List<Cell> cells(String text) {
        List<Cell> cells = new ArrayList<>(2);
        int start = 0;
        while (start < text.length()) {
            int end = start + 1;
            while (end < text.length() && Character.isDigit(text.charAt(end))) {
                end++;
            }
            Optional<Cell> cell = Cell.parse(text.substring(start, end));
            if (cell.isEmpty() || cells.size() == 2) {
                return List.of();
            }
            cells.add(cell.get());
            boolean separated =
                    end + 1 < text.length() && SEPARATORS.indexOf(Character.toLowerCase(text.charAt(end))) >= 0;
            start = separated ? end + 1 : end;
        }
        return cells;
    }
}
