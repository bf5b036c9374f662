package etude.ui.compose;

import etude.puzzle.verify.SoundnessFinding;
import etude.puzzle.verify.SoundnessReport;
import etude.study.Chapter;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.widget.Dialogs;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.Optional;

/**
 * Takes a composed puzzle into the study in which it was begun, and leaves the composer. No move is discarded without asking.
 *
 * @param replaces whether it takes the place of the chapter at the target
 */
record PuzzleApplier(EditTarget target, boolean replaces, Modes modes, Dialogs dialogs) {
    static PuzzleApplier adding(EditTarget target, Modes modes, Dialogs dialogs) {
        return new PuzzleApplier(target, false, modes, dialogs);
    }

    static PuzzleApplier replacing(EditTarget target, Modes modes, Dialogs dialogs) {
        return new PuzzleApplier(target, true, modes, dialogs);
    }

    String verb() {
        return replaces ? Messages.get("common.apply") : Messages.get("compose.addToStudy");
    }

    /** A study shows a goal as a fact, so one that is not known to hold goes in only on purpose. */
    boolean mayKeep(Optional<SoundnessReport> checked) {
        return checked.filter(found -> !found.isFlawed()).isPresent()
                || dialogs.confirm(
                        Messages.get("compose.title"),
                        checked.map(PuzzleApplier::keepQuestion).orElse(Messages.get("compose.keepUnchecked")),
                        Messages.get("compose.keep"));
    }

    private static String keepQuestion(SoundnessReport flawed) {
        if (flawed.has(SoundnessFinding.Topic.UNDECIDED)) {
            return Messages.get("compose.keepUnproven");
        }
        return flawed.isSound() ? Messages.get("compose.keepDoubtful") : Messages.get("compose.keepUnsound");
    }

    void apply(Chapter made, int lostMoves) {
        int answer = lostMoves == 0
                ? (replaces ? 1 : 0)
                : dialogs.choose(
                        Messages.get("compose.lostMovesTitle"),
                        question(lostMoves),
                        Messages.get("common.newChapter"),
                        Messages.get("common.replace"),
                        Messages.get("common.cancel"));
        if (answer != 0 && answer != 1) {
            return;
        }
        modes.leave();
        Optional<OpenStudy> study = answer == 1 ? target.returnTo() : Optional.empty();
        study.ifPresentOrElse(
                open -> open.editChapter(Messages.get("compose.editName"), old -> made),
                () -> target.addChapters(List.of(made.withNewId())));
    }

    private static String question(int lostMoves) {
        return Messages.get("compose.lostMoves", lostMoves);
    }
}
