package etude.workspace;

import etude.game.Game;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Chapter;
import etude.study.Study;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A way to begin a new study or chapter.
 *
 * @param variant its name among its game's starts; empty if the game has only one
 */
public record Start(Game game, String variant, Supplier<Position> position) {
    public static final List<Start> ALL = List.of(
            new Start(Ataxx.GAME, "", Ataxx.GAME::start),
            new Start(Tzaar.GAME, "Fixed", Tzaar.GAME::start),
            new Start(
                    Tzaar.GAME,
                    "Random",
                    () -> TzaarSetup.shuffled(new Random()).toPosition(Set.of())),
            new Start(Tzaar.GAME, "Tournament", () -> TzaarSetup.tournament().toPosition(Set.of())));

    public static final String FIRST_CHAPTER = "Chapter 1";

    /** Such as {@code ataxx} or {@code tzaar.random}. */
    public String id() {
        return variant.isEmpty() ? game.id() : game.id() + "." + variant.toLowerCase(Locale.ROOT);
    }

    /** Such as "New TZAAR Study, Random Start". */
    public String title(String what) {
        return "New " + game.name() + " " + what + (variant.isEmpty() ? "" : ", " + variant + " Start");
    }

    public Study newStudy() {
        return Study.of("", List.of(Chapter.of(FIRST_CHAPTER, position.get())));
    }
}
