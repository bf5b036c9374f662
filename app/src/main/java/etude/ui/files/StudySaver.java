package etude.ui.files;

import etude.format.StudyFormat;
import etude.format.io.FileErrors;
import etude.study.Study;
import etude.task.Failure;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.workspace.OpenStudy;
import etude.workspace.RecentFiles;
import etude.workspace.StudyFiles;
import etude.workspace.StudyOrigin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Saves in the background, one study at a time. A save cannot be cancelled, and its failure changes nothing. */
public final class StudySaver {
    private final FileDialogs files;
    private final Dialogs dialogs;
    private final Notices notices;
    private final RecentFiles recent;
    private final Worker disk = new Worker("Saving", SwingUtilities::invokeLater);
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    public StudySaver(FileDialogs files, Dialogs dialogs, Notices notices, RecentFiles recent) {
        this.files = files;
        this.dialogs = dialogs;
        this.notices = notices;
        this.recent = recent;
    }

    /** @param outcome hears whether the study has been saved */
    void save(OpenStudy study, Consumer<Boolean> outcome) {
        whenIdle(() -> study.origin()
                .saveTarget()
                .ifPresentOrElse(file -> write(study, file, study.origin(), outcome), () -> saveAs(study, outcome)));
    }

    void saveAs(OpenStudy study, Consumer<Boolean> outcome) {
        files.save(Messages.get("files.saveTitle"), study.name(), List.of(StudyFormat.STUDY_ENDING))
                .ifPresentOrElse(
                        file -> whenIdle(() -> write(study, file, StudyOrigin.NONE, outcome)),
                        () -> outcome.accept(false));
    }

    /** Runs something once no save is under way. */
    void whenIdle(Runnable step) {
        waiting.add(step);
        runWaiting();
    }

    private void runWaiting() {
        while (!disk.isBusy() && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    /** @param expected how the file was left; {@link StudyOrigin#NONE} to replace whatever is there */
    private void write(OpenStudy study, Path file, StudyOrigin expected, Consumer<Boolean> outcome) {
        Study version = study.study();
        notices.say(Messages.get("files.saving"));
        disk.<Optional<StudyOrigin>>start(
                monitor -> StudyFiles.changedOnDisk(expected)
                        ? Optional.empty()
                        : Optional.of(StudyFiles.save(version, file)),
                written -> finish(() -> written.ifPresentOrElse(
                        origin -> saved(study, version, origin, outcome), () -> resolveConflict(study, file, outcome))),
                failure -> finish(() -> failed(study, failure, outcome)));
    }

    private void finish(Runnable outcome) {
        notices.say("");
        waiting.addFirst(outcome);
        runWaiting();
    }

    private void saved(OpenStudy study, Study version, StudyOrigin origin, Consumer<Boolean> outcome) {
        Path file = Objects.requireNonNull(origin.file());
        recent.add(file);
        notices.say(Messages.get("files.saved", file));
        study.markSaved(version, origin);
        outcome.accept(true);
    }

    private void failed(OpenStudy study, Failure failure, Consumer<Boolean> outcome) {
        String cause = failure.cause() instanceof IOException error ? FileErrors.describe(error) : failure.message();
        if (dialogs.choose(
                        Messages.get("files.saveFailedTitle"),
                        Messages.get("files.saveFailed", cause),
                        Messages.get("files.saveElsewhere"),
                        Messages.get("common.cancel"))
                == 0) {
            saveAs(study, outcome);
        } else {
            outcome.accept(false);
        }
    }

    private void resolveConflict(OpenStudy study, Path file, Consumer<Boolean> outcome) {
        String message = Messages.get("files.conflict", file);
        switch (dialogs.choose(
                Messages.get("files.conflictTitle"),
                message,
                Messages.get("files.saveAs"),
                Messages.get("files.overwrite"),
                Messages.get("common.cancel"))) {
            case 0 -> saveAs(study, outcome);
            case 1 -> whenIdle(() -> write(study, file, StudyOrigin.NONE, outcome));
            default -> outcome.accept(false);
        }
    }
}
