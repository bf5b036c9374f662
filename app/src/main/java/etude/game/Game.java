package etude.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A game's names, notation and start. */
public interface Game {
    /** Its name in files and commands, such as {@code ataxx}. */
    String id();

    /** Its name for people. */
    String name();

    /** A side's name in records, which is English, such as "White". */
    String sideWord(Side side);

    /** The same in the user's language. */
    default String sideName(Side side) {
        return sideWord(side);
    }

    /** A side's letter in position text and results. */
    String sideLetter(Side side);

    /** A cell's name for people, written as in {@link Position#display}. */
    default String display(Cell cell) {
        return cell.name();
    }

    List<HouseRule> houseRules();

    /** A sentence on whose game it is. */
    default Optional<String> credit() {
        return Optional.empty();
    }

    /** The usual start, under the standard rules. */
    Position start();

    /** Whether the text is meant as a position of this game, though it may be faulty. */
    boolean resemblesPosition(String text);

    /**
     * Reads position text as a draft, which may be impossible.
     *
     * @throws NotationException if the text is malformed
     */
    Setup parseSetup(String text);

    /**
     * Reads a position.
     *
     * @throws NotationException if the text is malformed or the position impossible
     */
    default Position parse(String text, Set<HouseRule> rules) {
        return parseSetup(text).toPosition(rules);
    }

    default Position parse(String text) {
        return parse(text, Set.of());
    }
}
