package etude.library;

import etude.format.Formats;
import etude.format.StudyFormat;
import etude.format.io.SafeFiles;
import etude.game.Game;
import etude.study.Chapter;
import etude.study.Study;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Some games of a collection, to be written as one file. */
public record GameExport(GameCollection collection, List<GameEntry> entries, Formats formats) {
    private static final int GAMES_AT_ONCE = 500;

    /** The records of their game or, if they are of several, a study. */
    public StudyFormat format() {
        List<Game> games = entries.stream().map(GameEntry::game).distinct().toList();
        return games.size() == 1 ? formats.recordFormat(games.get(0)) : StudyFormat.JSON;
    }

    /** Records are written a few at a time, so that any number of them fits in memory. */
    public void write(Path file, Monitor monitor) throws IOException {
        StudyFormat format = format();
        int step = format.equals(StudyFormat.JSON) ? entries.size() : GAMES_AT_ONCE;
        SafeFiles.write(file, out -> {
            for (int from = 0; from < entries.size(); from += step) {
                if (monitor.isCancelled()) {
                    throw new CancellationException();
                }
                monitor.progress(from / (double) entries.size());
                List<Chapter> games = collection.chapters(entries.subList(from, Math.min(entries.size(), from + step)));
                if (!games.isEmpty()) {
                    out.write(((from == 0 ? "" : "\n") + format.text(Study.of("", games)))
                            .getBytes(StandardCharsets.UTF_8));
                }
            }
        });
    }
}
