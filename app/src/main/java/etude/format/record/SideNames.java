package etude.format.record;

import etude.game.Game;
import etude.game.Side;
import java.util.Optional;
import java.util.stream.Stream;

/** The sides by the names and letters that their game gives them. */
public final class SideNames {
    private SideNames() {}

    public static Optional<Side> parse(String name, Game game) {
        return Stream.of(Side.values())
                .filter(side ->
                        name.equalsIgnoreCase(game.sideWord(side)) || name.equalsIgnoreCase(game.sideLetter(side)))
                .findFirst();
    }
}
