package etude.ui.review;

import etude.analysis.SolverOptions;
import etude.analysis.review.Effort;
import etude.analysis.review.Findings;
import etude.analysis.review.Reviewer;
import etude.study.Chapter;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import etude.ui.solver.SolverSettings;
import etude.workspace.OpenStudy;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one review at a time in the background, and writes it into its chapter, wherever the user has gone meanwhile. */
final class ReviewRunner {
    private static final String EFFORT = "review.effort";

    private final Shell shell;
    private Task.@Nullable Handle task;

    ReviewRunner(Shell shell) {
        this.shell = shell;
    }

    Command[] effortCommands() {
        return Arrays.stream(Effort.values())
                .map(effort -> new Command(
                                EFFORT + "." + effort.name().toLowerCase(Locale.ROOT),
                                effort.title(),
                                () -> shell.settings().put(EFFORT, effort.name()))
                        .selectedWhen(() -> effort() == effort))
                .toArray(Command[]::new);
    }

    private Effort effort() {
        return shell.settings().getEnum(EFFORT, Effort.NORMAL);
    }

    boolean isRunning() {
        return task != null && task.isRunning();
    }

    void start() {
        OpenStudy study = shell.workspace().study();
        Chapter chapter = study.chapter();
        int index = study.chapterIndex();
        SolverOptions options = SolverSettings.read(shell.settings()).options();
        long millis = effort().millis();
        task = shell.run(
                "Reviewing the game",
                monitor -> new Reviewer(options.newSolver(), millis, monitor::isCancelled)
                        .review(chapter, monitor::progress),
                findings -> findings.ifPresent(found -> store(study, index, found)));
    }

    private void store(OpenStudy study, int formerIndex, Findings findings) {
        if (!shell.workspace().studies().contains(study)) {
            return;
        }
        List<Chapter> chapters = study.study().chapters();
        OptionalInt index = IntStream.concat(IntStream.of(formerIndex), IntStream.range(0, chapters.size()))
                .filter(i -> i < chapters.size() && findings.fits(chapters.get(i)))
                .findFirst();
        if (index.isEmpty()) {
            shell.warn("The game changed while it was being reviewed. Review it again.");
            return;
        }
        Chapter reviewed = findings.writeInto(chapters.get(index.getAsInt()));
        study.edit("Review", study.study().withChapter(index.getAsInt(), reviewed), study.cursor());
        shell.say("Reviewed " + reviewed.name() + ".");
    }
}
