package etude.workspace.play;

import etude.analysis.Level;
import etude.study.Chapter;
import java.time.LocalDate;
// OLD FORM: delete with its last caller.

public final class Keeping {
    private Keeping() {}

    public static Chapter asChapter(PracticeGame game, Level level, LocalDate date) {
        return game.asChapter(level, date);
    }
}
