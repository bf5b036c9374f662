package etude.ui.files;

import etude.format.StudyFormat;
import etude.format.io.FileErrors;
import etude.study.Study;
import etude.ui.shell.FileDialogs;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.workspace.OpenStudy;
import etude.workspace.Origin;
import etude.workspace.RecentFiles;
import etude.workspace.StudyFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import javax.swing.SwingUtilities;

/** Saves in the background, one study at a time. A save cannot be cancelled, and its failure changes nothing. */
final class Saver {
    private final Shell shell;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private boolean busy;

    Saver(Shell shell) {
        this.shell = shell;
    }

    /** @param then runs if the study has been saved */
    void save(OpenStudy study, Runnable then) {
        whenIdle(() -> study.origin()
                .saveTarget()
                .ifPresentOrElse(file -> write(study, file, study.origin(), then), () -> saveAs(study, then)));
    }

    void saveAs(OpenStudy study, Runnable then) {
        FileDialogs.save(shell, "Save Study", study.name(), StudyFormat.STUDY_ENDING)
                .ifPresent(file -> whenIdle(() -> write(study, file, Origin.NONE, then)));
    }

    /** Runs something once no save is under way. */
    void whenIdle(Runnable step) {
        waiting.add(step);
        runWaiting();
    }

    private void runWaiting() {
        while (!busy && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    /** @param expected how the file was left; {@link Origin#NONE} to replace whatever is there */
    private void write(OpenStudy study, Path file, Origin expected, Runnable then) {
        Study version = study.study();
        busy = true;
        shell.say("Saving…");
        Runnable work = () -> {
            Runnable outcome = () -> {};
            try {
                if (StudyFiles.changedOnDisk(expected)) {
                    outcome = () -> resolveConflict(study, file, then);
                } else {
                    Origin origin = StudyFiles.save(version, file);
                    outcome = () -> saved(study, version, origin, then);
                }
            } catch (IOException failure) {
                outcome = () -> failed(study, failure, then);
            } finally {
                finish(outcome);
            }
        };
        new Thread(work, "Saving").start();
    }

    private void finish(Runnable outcome) {
        SwingUtilities.invokeLater(() -> {
            busy = false;
            shell.say("");
            waiting.addFirst(outcome);
            runWaiting();
        });
    }

    private void saved(OpenStudy study, Study version, Origin origin, Runnable then) {
        Path file = Objects.requireNonNull(origin.file());
        new RecentFiles(shell.settings()).add(file);
        shell.say("Saved " + file);
        study.markSaved(version, origin);
        then.run();
    }

    private void failed(OpenStudy study, IOException failure, Runnable then) {
        String message = FileErrors.describe(failure) + "\n\nThe study is still open, with all its changes.";
        if (Dialogs.choose(shell.window(), "Not Saved", message, "Save Elsewhere…", "Cancel") == 0) {
            saveAs(study, then);
        }
    }

    private void resolveConflict(OpenStudy study, Path file, Runnable then) {
        String message = "Something else has changed " + file
                + " since it was opened or saved here. Overwriting it loses that change.";
        int choice = Dialogs.choose(shell.window(), "Changed on Disk", message, "Save As…", "Overwrite", "Cancel");
        if (choice == 0) {
            saveAs(study, then);
        } else if (choice == 1) {
            whenIdle(() -> write(study, file, Origin.NONE, then));
        }
    }
}
