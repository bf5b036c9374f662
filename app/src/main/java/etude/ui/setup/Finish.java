package etude.ui.setup;

import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.workspace.OpenStudy;
import etude.workspace.compose.NewStart;
import java.util.List;

/** Takes a finished draft into the study, and leaves set-up mode. No move is discarded without asking. */
final class Finish {
    private final Shell shell;

    Finish(Shell shell) {
        this.shell = shell;
    }

    /** Makes the position the start of the chapter in front, or of a new study if none is open. */
    void apply(Position position) {
        if (shell.workspace().current().isEmpty()) {
            addChapter(position);
            return;
        }
        OpenStudy study = shell.workspace().study();
        NewStart change = NewStart.of(study.chapter(), position);
        int answer = change.lostMoves() == 0
                ? 1
                : Dialogs.choose(
                        shell.window(), "Apply the Position", question(change), "New Chapter", "Replace", "Cancel");
        if (answer == 0) {
            addChapter(position);
        } else if (answer == 1) {
            study.editChapter("Set Up Position", MovePath.ROOT, chapter -> change.chapter());
            shell.leaveMode();
        }
    }

    private static String question(NewStart change) {
        String lost = change.lostMoves() == 1 ? "1 move" : change.lostMoves() + " moves";
        String kept = change.keptMoves() == 0 ? "" : ", and keeps the other " + change.keptMoves();
        return "“" + change.chapter().name() + "” has " + lost
                + " that cannot be played from this position. Replacing its start discards "
                + (change.lostMoves() == 1 ? "it" : "them") + kept + ". A new chapter leaves this one as it is.";
    }

    void addChapter(Position position) {
        int number = shell.workspace()
                        .current()
                        .map(study -> study.study().chapters().size())
                        .orElse(0)
                + 1;
        shell.workspace().addChapters(List.of(Chapter.of("Chapter " + number, position)));
        shell.leaveMode();
    }
}
