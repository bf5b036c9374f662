package etude.ui.review;

import etude.analysis.review.FinishedReview;
import etude.analysis.review.ReviewEffort;
import etude.analysis.review.Reviewer;
import etude.study.Chapter;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Listeners;
import etude.ui.command.Menu;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import etude.workspace.SolverSettings;
import java.util.Arrays;
import java.util.Locale;

/** Runs one review at a time in the background, and writes it into its chapter, wherever the user has gone meanwhile. */
public final class ReviewRunner {
    private static final String EFFORT = "review.effort";

    private final VisibleStudy front;
    private final Settings settings;
    private final Notices notices;

    private final Tasks.Lane lane;
    private final Listeners<Chapter> startListeners = new Listeners<>();

    public ReviewRunner(VisibleStudy front, Settings settings, Notices notices, Tasks.Lane lane) {
        this.lane = lane;
        this.front = front;
        this.settings = settings;
        this.notices = notices;
    }

    public Menu effortMenu() {
        return new Menu(Messages.get("review.reviewEffort"))
                .group(Arrays.stream(ReviewEffort.values())
                        .map(effort -> new Command(
                                        EFFORT + "." + effort.name().toLowerCase(Locale.ROOT),
                                        effort.title(),
                                        () -> settings.put(EFFORT, effort.name()))
                                .selectedWhen(() -> effort() == effort))
                        .toList());
    }

    private ReviewEffort effort() {
        return settings.getEnum(EFFORT, ReviewEffort.NORMAL);
    }

    boolean isRunning() {
        return lane.isRunning();
    }

    /** Hears of each review that starts, whoever asked for it. */
    void onStart(Runnable listener) {
        startListeners.add(unused -> listener.run());
    }

    /** Reviews the chapter that shows. */
    public void start() {
        OpenStudy study = front.get();
        Chapter chapter = study.chapter();
        EditTarget target = front.editTarget();
        Reviewer reviewer =
                Reviewer.of(effort(), SolverSettings.read(settings).options().threads());
        lane.run(
                Messages.get("review.reviewingTheGame"),
                monitor -> reviewer.review(chapter, monitor::progress, monitor::isCancelled),
                findings -> findings.ifPresent(found -> target.study().ifPresent(open -> store(open, chapter, found))));
        startListeners.tell(chapter);
    }

    private void store(OpenStudy study, Chapter before, FinishedReview findings) {
        if (study.chapterById(before.id()).filter(findings::fits).isEmpty()) {
            notices.warn(Messages.get("review.gameChangedWhileItWas"));
            return;
        }
        study.editChapterById(Messages.get("review.review"), before.id(), findings::writeInto);
        notices.say(Messages.get("review.reviewed", before.name()));
    }
}
