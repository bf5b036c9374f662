package etude.workspace;

import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The open studies, one of which is in front. */
public final class Workspace {
    private final List<OpenStudy> studies = new ArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private @Nullable OpenStudy current;

    /** The listener runs after every change: an edit, a step of the cursor, a save, another study in front. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public List<OpenStudy> studies() {
        return List.copyOf(studies);
    }

    /** The study in front; empty when none is open. */
    public Optional<OpenStudy> current() {
        return Optional.ofNullable(current);
    }

    /** The study in front, for a caller that runs only while there is one. */
    public OpenStudy study() {
        return current().orElseThrow();
    }

    /** Opens a study that has no file and nothing to lose yet, and brings it to the front. */
    public OpenStudy open(Study study) {
        return open(study, StudyOrigin.NONE);
    }

    /**
     * Opens what was read from a file. If that file is open already its study comes to the front, unless the file has changed:
     * then the new reading takes the old one's place, or stands beside it if the old one has edits.
     */
    public void openFile(Study study, StudyOrigin origin) {
        Optional<OpenStudy> same =
                studies.stream().filter(open -> open.origin().equals(origin)).findFirst();
        if (same.isPresent()) {
            select(same.get());
        } else {
            studies.removeIf(
                    open -> !open.isModified() && Objects.equals(open.origin().file(), origin.file()));
            open(study, origin);
        }
    }

    private OpenStudy open(Study study, StudyOrigin origin) {
        OpenStudy opened = new OpenStudy(study, origin, unusedName(), this::changed);
        studies.add(opened);
        select(opened);
        return opened;
    }

    private String unusedName() {
        List<String> taken = studies.stream().map(OpenStudy::name).toList();
        String name = Messages.get("files.untitled");
        for (int number = 2; taken.contains(name); number++) {
            name = Messages.get("files.untitledNumbered", number);
        }
        return name;
    }

    /** Opens work that is kept nowhere else, so that closing it asks first. */
    public OpenStudy openUnsaved(Study study) {
        return openUnsaved(study, StudyOrigin.NONE);
    }

    /** Opens work that is newer than its file, in the place of that file if it is open and has no edits. */
    public OpenStudy openUnsaved(Study study, StudyOrigin origin) {
        studies.removeIf(open ->
                origin.file() != null && !open.isModified() && open.origin().equals(origin));
        OpenStudy opened = open(study, origin);
        opened.markUnsaved();
        return opened;
    }

    /** Adds chapters to the study in front, or to a new one if none is open, and goes to the first of them. */
    public void addChapters(List<Chapter> chapters) {
        if (current == null) {
            openUnsaved(Study.of("", chapters));
        } else {
            current.addChapters(chapters);
        }
    }

    public void select(OpenStudy study) {
        if (studies.contains(study) && !study.equals(current)) {
            current = study;
            changed();
        }
    }

    /** Closes a study without asking. */
    public void close(OpenStudy study) {
        int index = studies.indexOf(study);
        if (studies.remove(study)) {
            if (study.equals(current)) {
                current = studies.isEmpty() ? null : studies.get(Math.min(index, studies.size() - 1));
            }
            changed();
        }
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
