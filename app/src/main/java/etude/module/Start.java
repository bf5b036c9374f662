package etude.module;

import etude.game.Game;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.util.List;
import java.util.function.Supplier;

/**
 * A way to begin a new study or chapter.
 *
 * @param id its part of a command's id, unique among the starts of all games
 * @param name among its game's starts; empty if the game has only one
 * @param key the letter that, with Ctrl, opens a new study from it; empty for none
 */
public record Start(Game game, String id, String name, String key, Supplier<Position> position) {
    public static final String FIRST_CHAPTER = Messages.get("setup.firstChapter");

    /** The start of a game that has only one. */
    public static Start only(Game game, String key) {
        return new Start(game, game.id(), "", key, game::start);
    }

    /** Such as "New Chess Study, Random Start". */
    public String newStudyTitle() {
        return name.isEmpty()
                ? Messages.get("setup.newStudy", game.name())
                : Messages.get("setup.newStudyWithStart", game.name(), name);
    }

    public String newChapterTitle() {
        return name.isEmpty()
                ? Messages.get("setup.newChapter", game.name())
                : Messages.get("setup.newChapterWithStart", game.name(), name);
    }

    public Study newStudy() {
        return Study.of("", List.of(Chapter.of(FIRST_CHAPTER, position.get())));
    }
}
