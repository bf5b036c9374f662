package etude.ui.review;

import etude.analysis.review.Reviewer;
import etude.analysis.values.TurnAssessor;
import etude.game.Game;
import etude.study.Chapter;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Listeners;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import etude.workspace.SolverSettings;
import etude.workspace.Workspace;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Function;

/** Runs one review at a time in the background, and writes it into its chapter, wherever the user has gone meanwhile. */
public final class ReviewRunner {
    private final Workspace workspace;
    private final VisibleStudy visible;
    private final Function<Game, TurnAssessor> assessors;
    private final Settings settings;
    private final Notices notices;

    private final Tasks.Lane lane;
    private final Listeners<Chapter> startListeners = new Listeners<>();
    private WeakReference<OpenStudy> reviewedStudy = new WeakReference<>(null);
    private String reviewedChapter = "";

    public ReviewRunner(
            Workspace workspace,
            VisibleStudy visible,
            Function<Game, TurnAssessor> assessors,
            Settings settings,
            Notices notices,
            Tasks.Lane lane) {
        this.assessors = assessors;
        this.workspace = workspace;
        this.lane = lane;
        this.visible = visible;
        this.settings = settings;
        this.notices = notices;
    }

    boolean isRunning() {
        return lane.isRunning();
    }

    /** Whether the review under way is of the chapter that shows. */
    boolean isRunningHere() {
        return isRunning()
                && visible.get().equals(reviewedStudy.get())
                && visible.get().chapter().id().equals(reviewedChapter);
    }

    /** Hears of each review that starts, whoever asked for it. */
    void onStart(Runnable listener) {
        startListeners.add(unused -> listener.run());
    }

    /** Reviews the chapter that shows. */
    public void start() {
        OpenStudy study = visible.get();
        Chapter chapter = study.chapter();
        reviewedStudy = new WeakReference<>(study);
        reviewedChapter = chapter.id();
        SolverSettings chosen = SolverSettings.read(settings);
        Reviewer reviewer = Reviewer.of(chosen.reviewEffort(), chosen.options().threads(), assessors);
        new StudyReview(workspace, study, List.of(chapter), notices).start(reviewer, lane);
        startListeners.tell(chapter);
    }
}
