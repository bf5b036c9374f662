package etude.ui.setup;

import etude.game.Position;
import etude.module.Start;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.widget.Dialogs;
import etude.workspace.ChapterEdits;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import etude.workspace.compose.StartChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a finished draft into the study in which it was begun, and leaves set-up mode. No move or goal is discarded without asking. */
public final class DraftApplier {
    private final EditTarget target;
    private final Modes modes;
    private final Dialogs dialogs;
    private final Consumer<Study> opener;

    public DraftApplier(EditTarget target, Modes modes, Dialogs dialogs, Consumer<Study> opener) {
        this.opener = opener;
        this.target = target;
        this.modes = modes;
        this.dialogs = dialogs;
    }

    /** Makes the position the start of the chapter in which it was begun, or of a new one if that has gone. */
    void apply(Position position) {
        OpenStudy study = target.returnTo().orElse(null);
        if (study == null) {
            addChapter(position);
            return;
        }

        StartChange change = StartChange.of(study.chapter(), position);
        int answer = change.lostMoves() == 0 && !change.losesGoal()
                ? 1
                : dialogs.choose(
                        Messages.get("setup.apply.title"),
                        question(change),
                        Messages.get("common.newChapter"),
                        Messages.get("common.replace"),
                        Messages.get("common.cancel"));
        if (answer == 0) {
            addChapter(position);
        } else if (answer == 1) {
            study.editChapter(Messages.get("setup.title"), MovePath.ROOT, chapter -> change.chapter());
            modes.leave();
        }
    }

    private static String question(StartChange change) {
        String name = change.chapter().name();
        List<String> paragraphs = new ArrayList<>();
        if (change.losesGoal()) {
            paragraphs.add(Messages.get("setup.apply.losesGoal", name));
        }
        int lost = change.lostMoves();
        if (lost > 0) {
            paragraphs.add(
                    change.keptMoves() == 0
                            ? Messages.get("setup.apply.losesAllMoves", name, lost)
                            : Messages.get("setup.apply.losesSomeMoves", name, lost, change.keptMoves()));
        }
        paragraphs.add(Messages.get("setup.apply.alternative"));
        return String.join("\n\n", paragraphs);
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
        Optional<OpenStudy> study = target.study();
        target.addChapters(List.of(Chapter.of(
                study.map(open -> ChapterEdits.freshName(open.study())).orElse(Start.FIRST_CHAPTER), position)));
        modes.leave();
    }
}
