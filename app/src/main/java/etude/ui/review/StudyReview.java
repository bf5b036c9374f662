package etude.ui.review;

import etude.analysis.review.FinishedReview;
import etude.analysis.review.Reviewer;
import etude.study.Chapter;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javax.swing.Timer;

/**
 * Reviews chapters of an open study in the background. Each review goes into its chapter as soon as it is finished, so
 * cancelling loses none, and closing the study offers to save them.
 */
public final class StudyReview {
    private static final int WATCH_MILLIS = 200;

    private final Workspace workspace;
    private final OpenStudy study;
    private final List<Chapter> games;
    private final Notices notices;
    private int written;
    private boolean ended;

    /** @param games chapters of the study that {@linkplain Reviewer#isGame are games} */
    public StudyReview(Workspace workspace, OpenStudy study, List<Chapter> games, Notices notices) {
        this.workspace = workspace;
        this.study = study;
        this.games = List.copyOf(games);
        this.notices = notices;
    }

    /** Call it once. Closing the study cancels the job. */
    public void start(Reviewer reviewer, Tasks.Lane lane) {
        cancelOnClosing(lane);
        lane.onCancel(this::reportStop);
        lane.run(
                Messages.get("review.running", games.size()),
                monitor -> {
                    for (int i = 0; i < games.size() && !monitor.isCancelled(); i++) {
                        review(i, reviewer, monitor);
                    }
                    return games;
                },
                unused -> reportEnd());
    }

    private void review(int index, Reviewer reviewer, Monitor monitor) {
        Chapter game = games.get(index);
        Optional<FinishedReview> finished =
                reviewer.review(game, share -> monitor.progress((index + share) / games.size()), monitor::isCancelled);
        finished.ifPresent(review -> monitor.post(() -> write(game, review)));
    }

    /** It polls, since a listener on the workspace would keep the study in memory for ever. */
    private void cancelOnClosing(Tasks.Lane lane) {
        Timer watch = new Timer(WATCH_MILLIS, null);
        watch.addActionListener(event -> {
            if (ended || !lane.isRunning()) {
                watch.stop();
            } else if (!isOpen()) {
                lane.cancel();
            }
        });
        watch.start();
    }

    private boolean isOpen() {
        return workspace.studies().contains(study);
    }

    private void write(Chapter game, FinishedReview review) {
        List<Chapter> chapters = study.study().chapters();
        for (int i = 0; i < chapters.size(); i++) {
            Chapter now = chapters.get(i);
            if (isOpen() && now.id().equals(game.id()) && review.fits(now)) {
                study.editInRun(
                        Messages.get("review.editName"), study.study().withChapter(i, review.writeInto(now)), this);
                written++;
            }
        }
    }

    private void reportEnd() {
        ended = true;
        if (written == games.size()) {
            notices.say(
                    written == 1
                            ? Messages.get("review.doneOne", games.get(0).name())
                            : Messages.get("review.doneMany", written));
        } else if (!isOpen()) {
            reportStop();
        } else {
            notices.warn(
                    games.size() == 1
                            ? Messages.get("review.gameChanged")
                            : Messages.get("review.someGamesChanged", written, games.size(), games.size() - written));
        }
    }

    private void reportStop() {
        ended = true;
        if (isOpen()) {
            notices.say(Messages.get("review.cancelled", written, games.size()));
        } else {
            notices.warn(Messages.get("review.studyClosed", written, games.size(), study.name()));
        }
    }
}
