package etude.ui.files;

import etude.library.Aliases;
import etude.library.Library;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.widget.Dialogs;
import etude.workspace.ContinuedStudy;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Offers to continue a study's chapters with later copies of their games, which are being pasted or opened. */
public record ContinueOffer(Workspace workspace, Library library, Dialogs dialogs, Notices notices) {
    private static final int CONTINUE = 0;
    private static final int KEEP_APART = 1;

    /** An open study, and a version of it that another thread may read. */
    record Target(OpenStudy open, Study study) {
        static Target of(OpenStudy open) {
            return new Target(open, open.study());
        }
    }

    /** A target's continuation, and what it was worked out from. */
    record Found(OpenStudy open, ContinuedStudy continuation, List<Chapter> incoming, Aliases aliases) {
        /** The continuation of the study as it is now, which an edit or an earlier file may have changed. */
        Optional<ContinuedStudy> current() {
            return open.study().equals(continuation.before())
                    ? Optional.of(continuation)
                    : ContinuedStudy.find(open.study(), incoming, aliases);
        }
    }

    /** For a background thread. */
    Optional<Found> find(Target target, List<Chapter> incoming) {
        if (!namesPlayers(target.study().chapters()) || !namesPlayers(incoming)) {
            return Optional.empty();
        }
        Aliases aliases = aliases();
        return ContinuedStudy.find(target.study(), incoming, aliases)
                .map(continuation -> new Found(target.open(), continuation, incoming, aliases));
    }

    /** Only such games can have a later copy, and others need not wait for the library. */
    private static boolean namesPlayers(List<Chapter> chapters) {
        return chapters.stream().anyMatch(chapter -> chapter.tags().containsKey(Chapter.FIRST_PLAYER));
    }

    private Aliases aliases() {
        try {
            return library.aliases();
        } catch (IOException unusable) {
            // A file must open whatever state the library is in, whose own pages tell of the fault.
            return Aliases.NONE;
        }
    }

    /**
     * Asks, and continues the chapters if the user agrees.
     *
     * @param keepApart the button that declines
     * @return whether the caller should go on to paste or open as usual
     */
    boolean ask(Found found, String keepApart) {
        OpenStudy study = found.open();
        Optional<ContinuedStudy> offered = workspace.studies().contains(study) ? found.current() : Optional.empty();
        if (offered.isEmpty()) {
            return true;
        }
        int answer = dialogs.choose(
                Messages.get("library.continueTitle", offered.get().continued().size()),
                question(offered.get(), study),
                Messages.get("library.continue"),
                keepApart,
                Messages.get("common.cancel"));
        // Background work may have edited the study while the dialog was open.
        Optional<ContinuedStudy> accepted = answer == CONTINUE ? found.current() : Optional.empty();
        accepted.ifPresent(continuation -> {
            continuation.applyTo(study);
            workspace.select(study);
            notices.say(Messages.get(
                    "library.continued",
                    continuation.continued().size(),
                    continuation.firstChapter().name()));
        });
        return answer == KEEP_APART || (answer == CONTINUE && accepted.isEmpty());
    }

    private static String question(ContinuedStudy offered, OpenStudy study) {
        StringJoiner text = new StringJoiner(" ");
        if (offered.continued().size() == 1) {
            text.add(Messages.get(
                    "library.continueOne", offered.firstChapter().name(), study.name(), offered.newMoves()));
        } else {
            text.add(Messages.get("library.continueMany", offered.continued().size(), study.name()));
        }
        if (offered.diverted() > 0) {
            text.add(Messages.get("library.continueDiverted", offered.diverted()));
        }
        if (offered.added() > 0) {
            text.add(Messages.get("library.continueOthers", offered.added()));
        }
        return text.toString();
    }
}
