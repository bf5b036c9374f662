package etude.ui.files;

import etude.format.StudyReader;
import etude.format.io.FileErrors;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import etude.ui.widget.Dialogs;
import etude.workspace.RecentFiles;
import etude.workspace.StudyFiles;
import etude.workspace.StudyFiles.Loaded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Opens files in the background, each as a study of its own. */
final class Opener {
    private static final int WARNINGS_SHOWN = 100;

    private final Shell shell;

    Opener(Shell shell) {
        this.shell = shell;
    }

    void open(List<Path> files) {
        if (!files.isEmpty() && shell.tryLeaveMode()) {
            shell.run(
                    "Opening " + (files.size() == 1 ? files.get(0).getFileName() : files.size() + " files"),
                    monitor -> load(files, monitor),
                    outcomes -> outcomes.forEach(Runnable::run));
        }
    }

    /** In order; and a file that cannot be read does not stop the rest. */
    private List<Runnable> load(List<Path> files, Task.Monitor monitor) {
        List<Runnable> outcomes = new ArrayList<>();
        for (Path file : files) {
            int done = outcomes.size();
            StudyReader reader =
                    new StudyReader(share -> monitor.progress((done + share) / files.size()), monitor::isCancelled);
            try {
                Loaded loaded = StudyFiles.load(file, reader);
                outcomes.add(() -> show(loaded));
            } catch (IOException failure) {
                outcomes.add(() -> Dialogs.error(shell.window(), "Not Opened", FileErrors.describe(failure)));
            }
        }
        return outcomes;
    }

    /** As an untitled copy. */
    void openBundled(String name) {
        if (shell.tryLeaveMode()) {
            shell.run(
                    "Opening the sample",
                    monitor -> StudyFiles.bundled(name),
                    study -> inFront(() -> shell.workspace().open(study)));
        }
    }

    private void show(Loaded loaded) {
        Path file = Objects.requireNonNull(loaded.origin().file());
        new RecentFiles(shell.settings()).add(file);
        inFront(() -> shell.workspace().openFile(loaded.reading().study(), loaded.origin()));
        showWarnings(String.valueOf(file.getFileName()), loaded.reading().warnings());
    }

    /** A mode that began while the file was being read may be at work on the study in front, which must then stay there. */
    void inFront(Runnable change) {
        if (shell.tryLeaveMode()) {
            change.run();
        }
    }

    void showWarnings(String source, List<String> warnings) {
        if (!warnings.isEmpty()) {
            String listed = warnings.stream().limit(WARNINGS_SHOWN).collect(Collectors.joining("\n\n"));
            String rest =
                    warnings.size() > WARNINGS_SHOWN ? "\n\nAnd " + (warnings.size() - WARNINGS_SHOWN) + " more." : "";
            Dialogs.warning(
                    shell.window(), "Read in Part", "Not all of " + source + " could be read.\n\n" + listed + rest);
        }
    }
}
