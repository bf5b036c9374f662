package etude.ui.review;

import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.review.Reviewer;
import etude.game.Game;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Ply;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.explain.WhyQuestion;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Icons;
import etude.ui.widget.SideTabs;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The review's commands, and the page that shows what the chapter in front has stored. While it shows, each error is explained. */
public final class ReviewController {
    private static final String BY_MARGIN = "review.margin";

    public final Command review = new Command("review.run", Messages.get("review.run"), this::review)
            .key("menu R")
            .icon(Icons.REVIEW)
            .enabledWhen(this::mayReview);
    private final Command show = new Command("review.show", Messages.get("review.show"), this::reveal)
            .enabledWhen(() -> stored().isPresent());
    private final Command previous = new Command(
                    "review.previous",
                    Messages.get("review.previousMistake"),
                    () -> previousError().ifPresent(this::goTo))
            .key("shift N")
            .icon(Icons.PREVIOUS)
            .enabledWhen(() -> previousError().isPresent());
    private final Command next = new Command(
                    "review.next",
                    Messages.get("review.nextMistake"),
                    () -> nextError().ifPresent(this::goTo))
            .key("N")
            .icon(Icons.NEXT)
            .enabledWhen(() -> nextError().isPresent());
    private final Command margin = new Command(BY_MARGIN, Messages.get("review.graphMargin"), this::toggleMargin)
            .selectedWhen(this::graphsMargin);

    private final VisibleStudy visible;
    private final Settings settings;
    private final ReviewRunner runner;
    private final Function<Game, Explainer> explainers;
    private final BiConsumer<WhyQuestion, Boolean> asking;
    private final Command redoMistakes;
    private final ReviewPage page;
    private final Runnable toFront;
    private final Worker worker = new Worker("Turning points", SwingUtilities::invokeLater);
    private final Set<OpenStudy> seen = Collections.newSetFromMap(new WeakHashMap<>());
    private @Nullable Chapter chapter;
    private Optional<Review> stored = Optional.empty();
    private Optional<Review> onPage = Optional.empty();
    private Optional<MovePath> explainedAt = Optional.empty();

    /** {@code asking} is given each error that is to be explained, and whether the board is to go back to before it. */
    public ReviewController(
            VisibleStudy visible,
            SceneFactory looks,
            SideTabs side,
            Settings settings,
            ReviewRunner runner,
            Function<Game, Explainer> explainers,
            BiConsumer<WhyQuestion, Boolean> asking,
            Command redoMistakes) {
        this.visible = visible;
        this.settings = settings;
        this.runner = runner;
        this.explainers = explainers;
        this.asking = asking;
        this.redoMistakes = redoMistakes;
        page = new ReviewPage(
                looks,
                review,
                margin,
                List.of(previous, next),
                path -> visible.get().goTo(path),
                this::goTo);
        toFront = side.addPage(Messages.get("review.page"), page);
        commands().forEach(command -> command.appliesWhen(visible::isShown));
        runner.onStart(this::reveal);
        side.addChangeListener(event -> showPage());
        review.addPropertyChangeListener(event -> showPage());
        visible.onChange(study -> study.ifPresentOrElse(this::follow, () -> explainedAt = Optional.empty()));
    }

    public List<Command> commands() {
        return List.of(review, show, previous, next);
    }

    private OpenStudy study() {
        return visible.get();
    }

    private Optional<Review> stored() {
        return stored;
    }

    @SuppressWarnings("ReferenceEquality") // A step of the cursor leaves the very same chapter, and must cost nothing.
    private void follow(OpenStudy study) {
        if (study.chapter() != chapter) {
            chapter = study.chapter();
            stored = Review.storedIn(chapter);
        }
        // A file of one reviewed game opens at its review; one of several chapters needs their list.
        if (seen.add(study) && stored.isPresent() && study.study().chapters().size() == 1) {
            reveal();
        }
        showPage();
    }

    private void reveal() {
        toFront.run();
    }

    private void showPage() {
        if (!page.isVisible() || !visible.isShown()) {
            explainedAt = Optional.empty();
            return;
        }
        if (!stored.equals(onPage)) {
            onPage = stored;
            explainedAt = Optional.empty();
            worker.cancel();
            stored.map(page::show).ifPresent(this::explain);
        }
        stored.ifPresentOrElse(this::showCursor, this::showInvitation);
        // Once for each arrival, so that an explanation that the user has closed stays closed.
        if (!explainedAt.equals(Optional.of(study().path()))) {
            explainedAt = Optional.of(study().path());
            errorHere().ifPresent(error -> asking.accept(questionOn(error), false));
        }
    }

    private void showInvitation() {
        boolean game = Reviewer.isGame(study().chapter());
        page.showNone(
                runner.isRunning()
                        ? Messages.get("review.underWay")
                        : game ? Messages.get("review.invitation") : Messages.get("review.noGame"),
                game && !runner.isRunning());
    }

    private void showCursor(Review shown) {
        MovePath path = study().path();
        margin.refresh();
        page.graph().show(shown, graphsMargin());
        page.graph()
                .setCurrent(
                        path.isRoot()
                                ? 0
                                : shown.turnAt(path)
                                        .map(turn -> shown.positions().indexOf(turn.after()))
                                        .orElse(-1));
    }

    private void explain(Map<ReviewedTurn, TurningPoint> points) {
        Explainer explainer = explainers.apply(study().chapter().game());
        worker.start(
                monitor -> {
                    points.forEach((turn, point) -> {
                        Explanation found = explainer.explain(turn.played(), monitor::isCancelled);
                        monitor.post(() -> point.explain(found));
                    });
                    return points;
                },
                done -> {},
                logged -> {});
    }

    private WhyQuestion questionOn(ReviewedTurn error) {
        Ply start = study().root().ply().then(error.before().path().moves());
        return new WhyQuestion(
                WhyQuestion.Subject.TURN, start, error.played(), error.severity(), Optional.of(redoMistakes));
    }

    private boolean graphsMargin() {
        return settings.getBoolean(BY_MARGIN, false);
    }

    private void toggleMargin() {
        settings.put(BY_MARGIN, !graphsMargin());
        showPage();
    }

    private boolean mayReview() {
        return !runner.isRunning() && Reviewer.isGame(study().chapter());
    }

    /** A review of the whole game that is out of sight is only brought back. */
    private void review() {
        MovePath game = MovePath.of(study().chapter().root().mainLine());
        if (page.isVisible() || stored.filter(found -> found.end().equals(game)).isEmpty()) {
            runner.start();
        }
        reveal();
    }

    private Optional<ReviewedTurn> previousError() {
        return stored.flatMap(found -> found.previousError(study().path()));
    }

    private Optional<ReviewedTurn> nextError() {
        return stored.flatMap(found -> found.nextError(study().path()));
    }

    private Optional<ReviewedTurn> errorHere() {
        return stored.flatMap(found -> found.turnAt(study().path()))
                .filter(turn -> turn.severity().isPresent());
    }

    private void goTo(ReviewedTurn error) {
        study().goTo(error.after().path());
        reveal();
        asking.accept(questionOn(error), true);
    }
}
