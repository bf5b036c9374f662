package etude.ui.library;

import etude.library.GameEntry;
import etude.library.Library;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Opens a copy of one of the library's games as a study. */
public final class GameOpener {
    private final Library library;
    private final Workspace workspace;
    private final Modes modes;
    private final Tasks tasks;
    private final Notices notices;

    public GameOpener(Library library, Workspace workspace, Modes modes, Tasks tasks, Notices notices) {
        this.library = library;
        this.workspace = workspace;
        this.modes = modes;
        this.tasks = tasks;
        this.notices = notices;
    }

    /** {@code place} finds where to put the cursor, in the background. */
    public void open(GameEntry entry, Function<Chapter, MovePath> place) {
        tasks.run(
                Messages.get("library.openingGames", 1),
                monitor -> library.chapters(List.of(entry)).stream()
                        .findFirst()
                        .map(game -> Map.entry(game, place.apply(game))),
                found -> found.ifPresentOrElse(
                        game -> show(Study.of(entry.title(), List.of(game.getKey())), game.getValue()),
                        () -> notices.warn(Messages.get("library.gamesGone", 1))));
    }

    /** A copy that is open already, and unchanged, serves again. */
    public void show(Study study, MovePath path) {
        if (modes.tryLeave()) {
            OpenStudy open = workspace.studies().stream()
                    .filter(other -> other.study().equals(study))
                    .findFirst()
                    .orElseGet(() -> workspace.open(study));
            open.goTo(new Cursor(0, path));
            workspace.select(open);
        }
    }
}
