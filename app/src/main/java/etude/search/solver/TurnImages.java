package etude.search.solver;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.search.Model;
import etude.search.Searchable;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** In a symmetrical position, turns that are mirror images of each other are one choice. Belongs to one thread. */
public final class TurnImages {
    private final Position position;

    /** Those that leave the position as it is, but for the identity. Most analyses never ask for them. */
    private @Nullable List<Symmetry> symmetries;

    public TurnImages(Position position) {
        this.position = position;
    }

    /** Where a line's first turn leads, and where its images do. */
    public List<Position> after(List<Move> line) {
        Position end = Line.firstTurnOf(position, line).end();
        Stream<Position> images = symmetries().stream()
                .map(symmetry -> end.setup().transformed(symmetry).toPosition(end.rules()));
        return Stream.concat(Stream.of(end), images).toList();
    }

    /** The same, as the hashes of boards that judge by a model. */
    Function<List<Move>, LongStream> hashes(Model model) {
        return line -> after(line).stream()
                .mapToLong(image -> Searchable.of(image).searchBoard(model).hash());
    }

    private List<Symmetry> symmetries() {
        if (symmetries == null) {
            Setup setup = position.setup();
            symmetries = setup.symmetries().stream()
                    .skip(1)
                    .filter(symmetry -> setup.pieces().keySet().stream()
                            .allMatch(cell -> Objects.equals(
                                    setup.pieces().get(cell), setup.pieces().get(setup.map(cell, symmetry)))))
                    .toList();
        }
        return symmetries;
    }
}
