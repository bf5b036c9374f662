package etude.game;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Treats the rotations and reflections of a position as that position. */
public final class Symmetries {
    private Symmetries() {}

    /** The same text for positions that differ only by rotation, reflection or counters. */
    public static String key(Position position) {
        return position.setup().canonical().toPosition(position.rules()).diagramText();
    }

    public static boolean sameEnd(Line one, Line other) {
        return key(one.end()).equals(key(other.end()));
    }

    /** The line as it is played from {@code start}; empty unless that is an image of its own start, and it is legal there. */
    public static Optional<Line> playedFrom(Position start, Line line) {
        Setup own = line.start().setup();
        Map<Cell, Piece> wanted = start.setup().pieces();
        return own.symmetries().stream()
                .filter(symmetry -> own.transformed(symmetry).pieces().equals(wanted))
                .findFirst()
                .flatMap(symmetry -> image(line, symmetry, start));
    }

    private static Optional<Line> image(Line line, Symmetry symmetry, Position start) {
        Optional<Line> image = Optional.of(Line.at(start));
        Position position = line.start();
        for (Move move : line.moves()) {
            position = position.play(move);
            Setup after = position.setup();
            Cell to = move.to() == null ? null : after.map(move.to(), symmetry);
            Map<Cell, Piece> wanted = after.transformed(symmetry).pieces();
            image = image.flatMap(begun -> begun.end().legalMoves().stream()
                    .filter(legal -> Objects.equals(legal.to(), to))
                    .map(begun::then)
                    .filter(longer -> longer.end().setup().pieces().equals(wanted))
                    .findFirst());
        }
        return image;
    }
}
