package etude.ui.library.table;

import etude.library.GameCollection;
import etude.library.GameEntry;
import etude.study.Chapter;
import etude.ui.command.Command;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a table's games are kept. */
interface TableSource {
    String title();

    /** The games as they are now. */
    GameCollection games();

    /** The study, unless it is the library. */
    Optional<OpenStudy> study();

    /** For buttons over the table. The supplier gives the games that are selected. */
    List<Command> tools(Supplier<List<GameEntry>> selected);

    void review(Selection selection);

    /** Puts new chapters where the user will see them. */
    void show(String editName, List<Chapter> chapters);

    /** Asks first, if it cannot be undone. */
    void delete(Selection selection);
}
