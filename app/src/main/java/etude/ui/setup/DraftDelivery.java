package etude.ui.setup;

import etude.game.Position;
import etude.module.Start;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.ui.activity.Modes;
import etude.ui.widget.Dialogs;
import etude.workspace.Anchor;
import etude.workspace.ChapterEdits;
import etude.workspace.OpenStudy;
import etude.workspace.compose.NewStart;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a finished draft into the study in which it was begun, and leaves set-up mode. No move or goal is discarded without asking. */
public final class DraftDelivery {
    private final Anchor anchor;
    private final Modes modes;
    private final Dialogs dialogs;
    private final Consumer<Study> opener;

    public DraftDelivery(Anchor anchor, Modes modes, Dialogs dialogs, Consumer<Study> opener) {
        this.opener = opener;
        this.anchor = anchor;
        this.modes = modes;
        this.dialogs = dialogs;
    }

    /** Makes the position the start of the chapter in which it was begun, or of a new one if that has gone. */
    void apply(Position position) {
        OpenStudy study = anchor.returnTo().orElse(null);
        if (study == null) {
            addChapter(position);
            return;
        }

        NewStart change = NewStart.of(study.chapter(), position);
        int answer = change.lostMoves() == 0 && !change.losesGoal()
                ? 1
                : dialogs.choose("Apply the Position", question(change), "New Chapter", "Replace", "Cancel");
        if (answer == 0) {
            addChapter(position);
        } else if (answer == 1) {
            study.editChapter("Set Up Position", MovePath.ROOT, chapter -> change.chapter());
            modes.leave();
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

    /** Leaves set-up mode for another study, without asking. */
    void open(Study study) {
        modes.leave();
        opener.accept(study);
    }

    void cancel() {
        modes.tryLeave();
    }

    void addChapter(Position position) {
        Optional<OpenStudy> study = anchor.study();
        anchor.addChapters(List.of(Chapter.of(
                study.map(open -> ChapterEdits.freshName(open.study())).orElse(Start.FIRST_CHAPTER), position)));
        modes.leave();
    }
}
