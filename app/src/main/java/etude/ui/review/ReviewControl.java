package etude.ui.review;

import etude.analysis.review.Retry;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.review.Reviewer;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.ui.activity.FrontStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The review's commands, and the panel that shows what the chapter in front has stored. */
public final class ReviewControl {
    public final Command review = new Command("review.run", "Review Game", this::review)
            .key("menu R")
            .icon(Icons.REVIEW)
            .enabledWhen(this::mayReview);
    private final Command show = new Command("review.show", "Show Review", this::toggleShown)
            .enabledWhen(() -> stored().isPresent())
            .selectedWhen(this::isShown);
    private final Command previous = new Command("review.previous", "Previous Mistake", () -> goTo(previousError()))
            .key("shift N")
            .icon(Icons.PREVIOUS)
            .enabledWhen(() -> previousError().isPresent());
    private final Command next = new Command("review.next", "Next Mistake", () -> goTo(nextError()))
            .key("N")
            .icon(Icons.NEXT)
            .enabledWhen(() -> nextError().isPresent());
    private final Command retry = new Command("review.retry", "Try Again from Here", this::tryAgain)
            .key("R")
            .enabledWhen(() -> errorHere().isPresent());
    private final ReviewPanel panel;

    private final FrontStudy front;

    private final ReviewRunner runner;
    private final Consumer<Retry> retrying;
    private @Nullable Chapter chapter;
    private Optional<Review> stored = Optional.empty();
    private boolean hidden;

    public ReviewControl(FrontStudy front, BoardLooks looks, ReviewRunner runner, Consumer<Retry> retrying) {
        this.retrying = retrying;
        this.front = front;

        this.runner = runner;
        Command hide = new Command("review.hide", "Hide Review", show::run).icon(Icons.CLOSE);
        panel = new ReviewPanel(
                looks, previous, next, retry, hide, path -> front.get().goTo(path));
        commands().forEach(command -> command.appliesWhen(front::isShown));
        front.follow(study -> follow());
    }

    public List<Command> commands() {
        return List.of(review, show, previous, next, retry);
    }

    public JComponent panel() {
        return panel;
    }

    private OpenStudy study() {
        return front.get();
    }

    private Optional<Review> stored() {
        return stored;
    }

    @SuppressWarnings("ReferenceEquality") // A step of the cursor leaves the very same chapter, and must cost nothing.
    private void follow() {
        if (study().chapter() != chapter) {
            chapter = study().chapter();
            stored = Review.storedIn(chapter);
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
        follow();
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
        follow();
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
        errorHere().ifPresent(error -> retrying.accept(new Retry(error)));
    }
}
