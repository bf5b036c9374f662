package etude.ui.files;

import etude.format.Formats;
import etude.format.StudyReader;
import etude.format.io.FileErrors;
import etude.practice.BundledStudies;
import etude.study.Study;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Tasks;
import etude.ui.widget.Dialogs;
import etude.workspace.RecentFiles;
import etude.workspace.StudyFiles;
import etude.workspace.StudyFiles.Loaded;
import etude.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Opens files in the background, each as a study of its own, unless the user continues the study in front with it. */
public final class StudyOpener {
    private static final int WARNINGS_SHOWN = 100;

    private final Formats formats;
    private final Workspace workspace;
    private final Modes modes;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final RecentFiles recent;
    private final ContinueOffer offer;

    public StudyOpener(
            Workspace workspace,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            RecentFiles recent,
            ContinueOffer offer,
            Formats formats) {
        this.formats = formats;
        this.workspace = workspace;
        this.modes = modes;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.recent = recent;
        this.offer = offer;
    }

    List<Path> recentFiles() {
        return recent.list();
    }

    public void open(Study study) {
        inFront(() -> workspace.open(study));
    }

    public void open(List<Path> files) {
        if (!files.isEmpty() && modes.tryLeave()) {
            Optional<ContinueOffer.Target> front = workspace.current().map(ContinueOffer.Target::of);
            tasks.run(
                    files.size() == 1
                            ? Messages.get("files.openingFile", files.get(0).getFileName())
                            : Messages.get("files.openingFiles", files.size()),
                    monitor -> load(files, front, monitor),
                    outcomes -> outcomes.forEach(Runnable::run));
        }
    }

    /** In order; and a file that cannot be read does not stop the rest. */
    private List<Runnable> load(List<Path> files, Optional<ContinueOffer.Target> front, Monitor monitor) {
        List<Runnable> outcomes = new ArrayList<>();
        for (Path file : files) {
            int done = outcomes.size();
            StudyReader reader =
                    formats.reader(share -> monitor.progress((done + share) / files.size()), monitor::isCancelled);
            try {
                Loaded loaded = StudyFiles.load(file, reader);
                Optional<ContinueOffer.Found> laterCopies = front.flatMap(
                        study -> offer.find(study, loaded.reading().study().chapters()));
                outcomes.add(() -> show(loaded, laterCopies));
            } catch (IOException failure) {
                outcomes.add(() -> dialogs.error(Messages.get("files.openFailedTitle"), FileErrors.describe(failure)));
            }
        }
        return outcomes;
    }

    /** As an untitled copy. */
    void openBundled(String name) {
        if (modes.tryLeave()) {
            tasks.run(
                    Messages.get("files.openingSample"),
                    monitor -> BundledStudies.read(name, formats.reader()),
                    this::open);
        }
    }

    private void show(Loaded loaded, Optional<ContinueOffer.Found> laterCopies) {
        Path file = Objects.requireNonNull(loaded.origin().file());
        recent.add(file);
        inFront(() -> {
            // A study that is just what this file held before has no notes of its own to keep.
            if (laterCopies
                    .filter(found -> found.open().isModified()
                            || !file.equals(found.open().origin().file()))
                    .map(found -> offer.ask(found, Messages.get("library.openApart")))
                    .orElse(true)) {
                workspace.openFile(loaded.reading().study(), loaded.origin());
            }
        });
        showWarnings(
                Messages.get("files.fileWarnings", file.getFileName()),
                loaded.reading().warnings());
    }

    /** A mode that began while the file was being read is asked to make way. */
    void inFront(Runnable change) {
        if (modes.tryLeave()) {
            change.run();
        }
    }

    void showWarnings(String heading, List<String> warnings) {
        if (!warnings.isEmpty()) {
            String listed = warnings.stream().limit(WARNINGS_SHOWN).collect(Collectors.joining("\n\n"));
            String rest = warnings.size() > WARNINGS_SHOWN
                    ? "\n\n" + Messages.get("common.andMore", warnings.size() - WARNINGS_SHOWN)
                    : "";
            dialogs.warning(Messages.get("files.warningsTitle"), heading + "\n\n" + listed + rest);
        }
    }
}
