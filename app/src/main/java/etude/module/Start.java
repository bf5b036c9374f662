package etude.module;

import etude.game.Game;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * A way to begin a new study or chapter.
 *
 * @param variant its name among its game's starts; empty if the game has only one
 * @param key the letter that, with Ctrl, opens a new study from it; empty for none
 */
public record Start(Game game, String variant, String key, Supplier<Position> position) {
    public static final String FIRST_CHAPTER = Messages.get("setup.chapter");

    /** The game's id, and after a dot the variant's. */
    public String id() {
        return variant.isEmpty() ? game.id() : game.id() + "." + variant.toLowerCase(Locale.ROOT);
    }

    /** Such as "New Chess Study, Random Start". */
    public String title(String what) {
        return variant.isEmpty()
                ? Messages.get("setup.new", game.name(), what)
                : Messages.get("setup.newStart", game.name(), what, variant);
    }

    public Study newStudy() {
        return Study.of("", List.of(Chapter.of(FIRST_CHAPTER, position.get())));
    }
}
