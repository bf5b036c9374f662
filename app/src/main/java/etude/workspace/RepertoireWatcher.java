package etude.workspace;

import etude.practice.progress.LineCards;
import etude.practice.progress.ProgressStore;
import etude.study.Chapter;
import etude.task.Worker;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Has the cards of a study's lines follow its edits, whenever it is saved or its file is opened again. It belongs to the
 * workspace's thread.
 */
public final class RepertoireWatcher implements AutoCloseable {
    private static final Duration CLOSING = Duration.ofSeconds(10);

    /** @param chapters as they were last saved, and as they were practised since */
    private record Known(StudyOrigin origin, List<Chapter> chapters) {}

    private final Workspace workspace;
    private final ProgressStore store;
    private final Worker worker = new Worker("Cards", Runnable::run);
    private final Map<OpenStudy, Known> known = new HashMap<>();

    /** The chapters that were practised from each file, which something else may have changed by the time it is reopened. */
    private final Map<Path, List<Chapter>> practised = new HashMap<>();

    public RepertoireWatcher(Workspace workspace, ProgressStore store) {
        this.workspace = workspace;
        this.store = store;
        workspace.addListener(this::look);
    }

    /** Notes that cards may be made of the study's chapter as it is now, saved or not. */
    public void practising(OpenStudy study) {
        known.computeIfAbsent(study, RepertoireWatcher::asItIs).chapters.add(study.chapter());
        Path file = study.origin().file();
        if (file != null) {
            practised.computeIfAbsent(file, unused -> new ArrayList<>()).add(study.chapter());
        }
    }

    private static Known asItIs(OpenStudy study) {
        return new Known(study.origin(), new ArrayList<>(study.study().chapters()));
    }

    @SuppressWarnings("ReferenceEquality") // Each save makes a new origin, even if it writes the same bytes again.
    private void look() {
        List<OpenStudy> open = workspace.studies();
        known.keySet().retainAll(open);
        for (OpenStudy study : open) {
            Known before = known.get(study);
            if (before == null) {
                known.put(study, asItIs(study));
                Optional.ofNullable(study.origin().file())
                        .map(practised::remove)
                        .ifPresent(chapters -> follow(chapters, study, false));
            } else if (before.origin != study.origin()) {
                known.put(study, asItIs(study));
                Optional<Path> oldFile = before.origin.saveTarget();
                boolean savedAs =
                        oldFile.isPresent() && !oldFile.equals(study.origin().saveTarget());
                follow(before.chapters, study, !savedAs);
            }
        }
    }

    private void follow(List<Chapter> before, OpenStudy study, boolean overwritten) {
        List<Chapter> after = study.study().chapters();
        worker.afterwards(() -> LineCards.followEdits(store, before, after, overwritten));
    }

    /** Waits for the cards, since a study is often saved on the way out. */
    @Override
    public void close() {
        worker.closeAndWait(CLOSING);
    }
}
