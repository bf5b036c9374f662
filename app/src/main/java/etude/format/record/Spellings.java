package etude.format.record;

import etude.game.Game;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How records spell one game's positions and moves. By default, just as Etude does. */
public interface Spellings {
    /**
     * What a program takes for granted in its PGN.
     *
     * @param white the side that the tag {@code White} names
     */
    record Conventions(Side white, Set<HouseRule> rules) {}

    Game game();

    /** The starts with that side to move that a record need not spell out, the most usual first. */
    default List<Position> usualStarts(Side toMove) {
        return Stream.of(game().start())
                .filter(start -> start.sideToMove() == toMove)
                .toList();
    }

    /** Matches what follows the board in position text, from the space before the side to move. */
    default Pattern positionFields() {
        return PositionFields.SIDE_AND_COUNTERS;
    }

    /** Whether the text is meant as a position of this game, though it may be faulty. */
    default boolean resemblesPosition(String text) {
        return game().resemblesPosition(text);
    }

    /**
     * Reads a position, with the house rules of the program whose letters it is in.
     *
     * @throws NotationException naming what is wrong with the text
     */
    default Position position(String text) {
        return game().parse(text);
    }

    /**
     * Reads the start of a record, which may be held to more or less than a {@link #position} on its own.
     *
     * @param toMove who is to move by the rest of the record, if it tells
     */
    default Position start(String text, @Nullable Side toMove) {
        return position(text);
    }

    /**
     * A move in Etude's notation.
     *
     * @throws NotationException if it is in another program's, and names no one move there
     */
    default String move(Position position, String text) {
        return text;
    }

    /** Those of the program that wrote a record, by its site, its start and its first moves. Any may be empty. */
    default Conventions conventions(String site, String start, List<String> moves) {
        return new Conventions(Side.FIRST, Set.of());
    }

    /** Refuses a position of one colour, which is what a change of letter case makes of some notations. */
    static Position requireBothSides(Position position) {
        Stream<Side> owners =
                position.setup().pieces().values().stream().flatMap(piece -> Stream.ofNullable(piece.side()));
        if (owners.distinct().count() == 1) {
            throw new NotationException(Messages.get("reading.position.oneColour"));
        }
        return position;
    }
}
