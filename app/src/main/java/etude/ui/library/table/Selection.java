package etude.ui.library.table;

import etude.library.GameCollection;
import etude.library.GameEntry;
import etude.study.Chapter;
import java.io.IOException;
import java.util.List;

/** Some rows, with the version of the collection that they are from. */
record Selection(GameCollection collection, List<GameEntry> entries) {
    List<Chapter> chapters() throws IOException {
        return collection.chapters(entries);
    }

    int size() {
        return entries.size();
    }
}
