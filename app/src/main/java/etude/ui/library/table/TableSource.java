package etude.ui.library.table;

import etude.library.GameCollection;
import etude.study.Chapter;
import etude.ui.command.Command;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.Optional;

/** Where a table's games are kept. */
interface TableSource {
    String title();

    /** The games as they are now. */
    GameCollection games();

    /** The study, unless it is the library. */
    Optional<OpenStudy> study();

    /** For buttons over the table. */
    List<Command> tools();

    void review(Selection selection);

    /** Puts new chapters where the user will see them. */
    void show(String editName, List<Chapter> chapters);

    /** Asks, if the step cannot be undone. */
    boolean mayRemove(Selection selection, String verb);

    void remove(Selection selection, String editName, String notice);
}
