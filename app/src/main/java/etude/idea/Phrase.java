package etude.idea;

import etude.game.Cell;
import etude.game.Game;
import etude.game.Line;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Some words of a sentence, and the cells that they name, if any. */
public record Phrase(String text, List<Cell> cells) {
    public Phrase {
        cells = List.copyOf(cells);
    }

    public static Phrase of(String text, Collection<Cell> cells) {
        return new Phrase(text, cells.stream().distinct().toList());
    }

    public static Phrase of(Game game, Cell cell) {
        return new Phrase(game.display(cell), List.of(cell));
    }

    /** The line's moves as people read them. */
    public static Phrase of(Line line) {
        return of(line.display(), cellsOf(line));
    }

    static List<Cell> cellsOf(Line line) {
        return line.moves().stream()
                .flatMap(move -> Stream.of(move.from(), move.to()))
                .filter(Objects::nonNull)
                .toList();
    }
}
