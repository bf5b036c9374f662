package etude.library;

import etude.format.Formats;
import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import etude.game.Game;
import etude.study.Chapter;
import etude.study.Study;
import etude.task.Monitor;
import etude.text.Messages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Some games of a collection, to be written as one file with all their notes. */
public record GameExport(GameCollection collection, List<GameEntry> entries, Formats formats) {
    private static final int GAMES_AT_ONCE = 500;

    /** The records of their game or, if they are of several, a study. */
    public StudyFormat usualFormat() {
        List<Game> games = entries.stream().map(GameEntry::game).distinct().toList();
        return games.size() == 1 ? formats.recordFormat(games.get(0)) : StudyFormat.JSON;
    }

    /** Gives the number written, which is without those that have been deleted since they were listed. */
    public int write(Path file, StudyFormat format, Monitor monitor) throws IOException {
        if (!format.equals(StudyFormat.JSON)) {
            return writeRecords(file, format, monitor);
        }
        List<Chapter> games = collection.chapters(entries);
        if (games.isEmpty()) {
            throw new FormatException(Messages.get("library.fault.gamesGone"));
        }
        format.save(Study.of("", games), file);
        return games.size();
    }

    /** A few at a time, so that any number of them fits in memory. */
    private int writeRecords(Path file, StudyFormat format, Monitor monitor) throws IOException {
        int[] written = {0};
        SafeFiles.write(file, out -> {
            for (int from = 0; from < entries.size(); from += GAMES_AT_ONCE) {
                if (monitor.isCancelled()) {
                    throw new CancellationException();
                }
                monitor.progress(from / (double) entries.size());
                List<Chapter> games =
                        collection.chapters(entries.subList(from, Math.min(entries.size(), from + GAMES_AT_ONCE)));
                if (!games.isEmpty()) {
                    out.write(((from == 0 ? "" : "\n") + format.text(Study.of("", games)))
                            .getBytes(StandardCharsets.UTF_8));
                    written[0] += games.size();
                }
            }
        });
        return written[0];
    }
}
