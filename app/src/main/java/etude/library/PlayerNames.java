package etude.library;

import etude.analysis.Level;
import etude.game.Side;
import etude.study.Chapter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The names under which the library knows its user and the solver. */
public final class PlayerNames {
    /** The user's in a game against the solver. They claim another name by joining it to this one. */
    public static final String ME = "Me";

    private PlayerNames() {}

    public static String ofSolver(Level level) {
        return "Etude (" + level.recordName() + ")";
    }

    /** Empty unless the name is the solver's. */
    public static Optional<Level> levelOf(String name) {
        return Stream.of(Level.values())
                .filter(level -> ofSolver(level).equals(name))
                .findFirst();
    }

    /** The side that the user had: under one of their names, or against the solver with no name. Empty if both or neither. */
    public static Optional<Side> mySide(Chapter game, Aliases aliases) {
        List<Side> mine = Stream.of(Side.values())
                .filter(side -> isMe(nameOf(game, side), aliases)
                        || (nameOf(game, side).isEmpty()
                                && levelOf(nameOf(game, side.opponent())).isPresent()))
                .toList();
        return mine.size() == 1 ? Optional.of(mine.get(0)) : Optional.empty();
    }

    public static boolean isMe(String name, Aliases aliases) {
        return aliases.foldedSpellingsOf(ME).contains(NameFolding.fold(name));
    }

    /** The tag that holds the name of this side's player. */
    public static String tagOf(Side side) {
        return side == Side.FIRST ? Chapter.FIRST_PLAYER : Chapter.SECOND_PLAYER;
    }

    private static String nameOf(Chapter game, Side side) {
        return GameTags.value(game, tagOf(side));
    }
}
