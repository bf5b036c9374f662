package etude.workspace.puzzle;

import etude.Bundled;
import etude.format.Formats;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.puzzle.Progress;
import etude.puzzle.Puzzle;
import etude.study.Study;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A puzzle with its {@linkplain Progress#idOf id}, which is too dear to work out at every repaint. */
public record Entry(Puzzle puzzle, String id) {
    public static Entry of(Puzzle puzzle) {
        return new Entry(puzzle, Progress.idOf(puzzle));
    }

    public static List<Entry> allIn(Study study) {
        return Puzzle.allIn(study).stream().map(Entry::of).toList();
    }

    // OLD FORM: delete with its last caller.
    public static List<Entry> bundled() throws IOException {
        return bundled(Bundled.MODULES.formats());
    }

    /** The packs that come with Etude, the easiest puzzle first. A game need not have one. */
    public static List<Entry> bundled(Formats formats) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Game game : formats.games().all()) {
            String name = "/etude/bundled/" + game.id() + "-puzzles" + StudyFormat.STUDY_ENDING;
            try (InputStream pack = Entry.class.getResourceAsStream(name)) {
                if (pack != null) {
                    entries.addAll(allIn(
                            formats.reader().read(pack.readAllBytes(), name).study()));
                }
            }
        }
        entries.sort(Comparator.comparingInt(Entry::difficulty));
        return entries;
    }

    public int difficulty() {
        return puzzle.spec().difficulty();
    }
}
