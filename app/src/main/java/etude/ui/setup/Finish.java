package etude.ui.setup;

import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.workspace.ChapterEdits;
import etude.workspace.OpenStudy;
import etude.workspace.Start;
import etude.workspace.compose.NewStart;
import java.util.List;

/** Takes a finished draft into the study, and leaves set-up mode. No move or goal is discarded without asking. */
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
        int answer = change.lostMoves() == 0 && !change.losesGoal()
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
        String name = "“" + change.chapter().name() + "”";
        String moves = change.lostMoves() == 0 ? "" : name + lostMoves(change);
        String goal = change.losesGoal()
                ? name
                        + " is a puzzle, and its goal holds only for the old start. Replacing that makes it an ordinary chapter, until you make a puzzle from it again.\n\n"
                : "";
        return goal + moves + "A new chapter leaves this one as it is.";
    }

    private static String lostMoves(NewStart change) {
        String lost = change.lostMoves() == 1 ? "1 move" : change.lostMoves() + " moves";
        String kept = change.keptMoves() == 0 ? "" : ", and keeps the other " + change.keptMoves();
        return " has " + lost
                + " that cannot be played from this position. Replacing its start discards "
                + (change.lostMoves() == 1 ? "it" : "them") + kept + ".\n\n";
    }

    void addChapter(Position position) {
        shell.workspace()
                .current()
                .ifPresentOrElse(
                        study -> ChapterEdits.add(study, position),
                        () -> shell.workspace().addChapters(List.of(Chapter.of(Start.FIRST_CHAPTER, position))));
        shell.leaveMode();
    }
}
