package etude.ui.review;

import etude.analysis.review.Retry;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.review.Reviewer;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.ui.play.PlayFeature;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.ui.widget.Icons;
import etude.ui.widget.LineIcon;
import etude.workspace.OpenStudy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The review's commands, and the panel that shows what the chapter in front has stored. */
final class ReviewControl {
    final Command review = new Command("review.run", "Review Game", this::review)
            .key("menu R")
            .icon(new LineIcon().line(2, 2.5, 2, 13.5, 14, 13.5).line(4.5, 10, 7.5, 5.5, 10, 8.5, 13.5, 3.5))
            .enabledWhen(this::mayReview);
    final Command show = new Command("review.show", "Show Review", this::toggleShown)
            .enabledWhen(() -> stored().isPresent())
            .selectedWhen(this::isShown);
    final Command previous = new Command("review.previous", "Previous Mistake", () -> goTo(previousError()))
            .key("shift N")
            .icon(Icons.PREVIOUS)
            .enabledWhen(() -> previousError().isPresent());
    final Command next = new Command("review.next", "Next Mistake", () -> goTo(nextError()))
            .key("N")
            .icon(Icons.NEXT)
            .enabledWhen(() -> nextError().isPresent());
    final Command retry = new Command("review.retry", "Try Again from Here", this::tryAgain)
            .key("R")
            .enabledWhen(() -> errorHere().isPresent());
    final ReviewPanel panel;

    private final Shell shell;
    private final ReviewRunner runner;
    private @Nullable Chapter chapter;
    private Optional<Review> stored = Optional.empty();
    private boolean hidden;

    ReviewControl(Shell shell, ReviewRunner runner) {
        this.shell = shell;
        this.runner = runner;
        Command hide = new Command("review.hide", "Hide Review", show::run).icon(Icons.CLOSE);
        panel = new ReviewPanel(
                previous, next, retry, hide, path -> shell.workspace().study().goTo(path));
    }

    private OpenStudy study() {
        return shell.workspace().study();
    }

    private Optional<Review> stored() {
        return stored;
    }

    @SuppressWarnings("ReferenceEquality") // A step of the cursor leaves the very same chapter, and must cost nothing.
    void follow() {
        Chapter front = shell.workspace().current().map(OpenStudy::chapter).orElse(null);
        if (front != chapter) {
            chapter = front;
            stored = Optional.ofNullable(front).flatMap(Review::storedIn);
            stored.ifPresent(panel::setReview);
        }
        panel.setVisible(isShown());
        if (isShown()) {
            panel.setCursorAt(study().path());
        }
    }

    private boolean isShown() {
        return stored.isPresent() && !hidden;
    }

    private void toggleShown() {
        hidden = !hidden;
    }

    private boolean mayReview() {
        return !runner.isRunning() && Reviewer.isGame(study().chapter());
    }

    /** A hidden review of the whole game is only brought back. */
    private void review() {
        MovePath game = MovePath.of(study().chapter().root().mainLine());
        if (!hidden || stored.filter(found -> found.end().equals(game)).isEmpty()) {
            runner.start();
        }
        hidden = false;
    }

    private Optional<ReviewedTurn> previousError() {
        return stored.flatMap(found -> found.previousError(study().path()));
    }

    private Optional<ReviewedTurn> nextError() {
        return stored.flatMap(found -> found.nextError(study().path()));
    }

    private Optional<ReviewedTurn> errorHere() {
        return stored.flatMap(found -> found.turnAt(study().path()))
                .filter(turn -> turn.judgement().isPresent());
    }

    private void goTo(Optional<ReviewedTurn> turn) {
        turn.ifPresent(found -> study().goTo(found.after().path()));
    }

    private void tryAgain() {
        errorHere().ifPresent(error -> PlayFeature.tryAgain(shell, new Retry(error)));
    }
}
