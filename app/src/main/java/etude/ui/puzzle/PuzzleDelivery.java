package etude.ui.puzzle;

import etude.study.Chapter;
import etude.ui.activity.Modes;
import etude.ui.widget.Dialogs;
import etude.workspace.Anchor;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.Optional;

/**
 * Takes a composed puzzle into the study in which it was begun, and leaves the composer. No move is discarded without asking.
 *
 * @param replaces whether it takes the place of the chapter at the anchor
 */
record PuzzleDelivery(Anchor anchor, boolean replaces, Modes modes, Dialogs dialogs) {
    static PuzzleDelivery adding(Anchor anchor, Modes modes, Dialogs dialogs) {
        return new PuzzleDelivery(anchor, false, modes, dialogs);
    }

    static PuzzleDelivery replacing(Anchor anchor, Modes modes, Dialogs dialogs) {
        return new PuzzleDelivery(anchor, true, modes, dialogs);
    }

    String verb() {
        return replaces ? "Apply" : "Add to Study";
    }

    void deliver(Chapter made, int lostMoves) {
        int answer = lostMoves == 0
                ? (replaces ? 1 : 0)
                : dialogs.choose("Apply the Puzzle", question(lostMoves), "New Chapter", "Replace", "Cancel");
        if (answer != 0 && answer != 1) {
            return;
        }
        modes.leave();
        Optional<OpenStudy> study = answer == 1 ? anchor.returnTo() : Optional.empty();
        study.ifPresentOrElse(
                open -> open.editChapter("Edit Puzzle", old -> made),
                () -> anchor.addChapters(List.of(made.withNewId())));
    }

    private static String question(int lostMoves) {
        return "The chapter has " + (lostMoves == 1 ? "1 move" : lostMoves + " moves")
                + " that cannot be played from the new position. Replacing it discards "
                + (lostMoves == 1 ? "that move and its" : "those moves and their")
                + " notes.\n\nA new chapter leaves this one as it is.";
    }
}
