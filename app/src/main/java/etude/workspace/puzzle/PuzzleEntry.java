package etude.workspace.puzzle;

import etude.format.Formats;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleProgress;
import etude.study.Study;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A puzzle with its {@linkplain PuzzleProgress#idOf id}, which is too dear to work out at every repaint. */
public record PuzzleEntry(Puzzle puzzle, String id) {
    public static PuzzleEntry of(Puzzle puzzle) {
        return new PuzzleEntry(puzzle, PuzzleProgress.idOf(puzzle));
    }

    public static List<PuzzleEntry> allIn(Study study) {
        return Puzzle.allIn(study).parallelStream().map(PuzzleEntry::of).toList();
    }

    /** The packs that come with Etude, the easiest puzzle first. A game need not have one. */
    public static List<PuzzleEntry> bundled(Formats formats) throws IOException {
        List<PuzzleEntry> entries = new ArrayList<>();
        for (Game game : formats.games().all()) {
            String name = "/etude/bundled/" + game.id() + "-puzzles" + StudyFormat.STUDY_ENDING;
            try (InputStream pack = PuzzleEntry.class.getResourceAsStream(name)) {
                if (pack != null) {
                    entries.addAll(allIn(
                            formats.reader().read(pack.readAllBytes(), name).study()));
                }
            }
        }
        entries.sort(Comparator.comparingInt(PuzzleEntry::difficulty));
        return entries;
    }

    public int difficulty() {
        return puzzle.spec().difficulty();
    }
}
