package etude.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.review.Review;
import etude.analysis.review.Reviewer;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Study;
import etude.study.Trees;
import etude.ui.Journey;
import etude.ui.activity.Notices;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class StudyReviewJourneyTest extends Journey {
    /** Each of its positions is proven at once. */
    private static final Chapter SHORT = Trees.chapter(Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x"), "a1a3 a2");

    /** Its review goes on until it is stopped. */
    private static final Chapter ENDLESS = Trees.chapter(Ataxx.GAME.start(), "f2");

    private static final long HOUR = 3_600_000;

    private final List<String> said = new CopyOnWriteArrayList<>();

    @Test
    void cancellingKeepsTheFinishedReviewsAsOneUndoStep() {
        OpenStudy study = startReviewing();

        act(() -> tasks().cancelAll());

        assertThat(said).containsExactly("Cancelled after 2 of 3 games. Their reviews are kept.");
        assertThat(ask(() -> reviewed(study))).isEqualTo(2);
        act(study::undo);
        assertThat(ask(() -> reviewed(study))).isZero();
    }

    @Test
    void theStudyHoldsTheFinishedReviewsWhenItIsClosedAndTheRestIsStopped() {
        OpenStudy study = startReviewing();
        assertThat(ask(study::isModified)).isTrue();

        act(() -> workspace().close(study));

        waitUntil("the job has ended", () -> tasks().newest().isEmpty());
        assertThat(said).containsExactly("Club was closed, which stopped the review after 2 of 3 games.");
    }

    private OpenStudy startReviewing() {
        OpenStudy study = ask(() -> workspace().open(Study.of("Club", List.of(SHORT, SHORT, ENDLESS))));
        Notices notices = new Notices() {
            @Override
            public void say(String message) {
                said.add(message);
            }

            @Override
            public void warn(String message) {
                said.add(message);
            }
        };
        act(() -> new StudyReview(workspace(), study, study.study().chapters(), notices)
                .start(Reviewer.timed(HOUR, 1, TestGames.MODULES::assessor), tasks().lane()));
        waitUntil("the short games are reviewed", () -> reviewed(study) == 2);
        return study;
    }

    private static long reviewed(OpenStudy study) {
        return study.study().chapters().stream()
                .filter(chapter -> Review.storedIn(chapter).isPresent())
                .count();
    }
}
