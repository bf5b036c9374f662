package etude.ui.review;

import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.review.Reviewer;
import etude.game.Game;
import etude.game.Side;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.Recurrence;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Ply;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.explain.WhyQuestion;
import etude.ui.host.SceneFactory;
import etude.ui.layer.BoardLayers;
import etude.ui.layer.Layer;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.Icons;
import etude.ui.widget.SideTabs;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * The review's commands, and what shows of the review that the chapter in front has stored: the page and the strip. The
 * marks show at once, and the explanations follow while the page is in front, the turning points first.
 */
public final class ReviewController implements AutoCloseable {

    public final Command review = new Command("review.run", Messages.get("review.run"), this::review)
            .key("menu R")
            .icon(Icons.REVIEW)
            .enabledWhen(this::mayReview);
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
    public final List<Command> steps = List.of(previous, next);

    private final VisibleStudy visible;
    private final BoardLayers layers;
    private final ReviewRunner runner;
    private final Function<Game, Explainer> explainers;
    private final Consumer<WhyQuestion> asking;
    private final Function<Chapter, Optional<Side>> mySide;
    private final ReviewStory story;
    private final ReviewStrip strip;
    private final ReviewPage page;
    private final Runnable toFront;
    private final Worker worker = new Worker("Explaining a review", SwingUtilities::invokeLater);
    private final Set<OpenStudy> seen = Collections.newSetFromMap(new WeakHashMap<>());
    private @Nullable Chapter chapter;
    private Optional<Review> stored = Optional.empty();
    private Optional<Review> onPage = Optional.empty();
    private Optional<ReviewedTurn> reached = Optional.empty();
    private boolean explained;

    /** {@code asking} is given each error that is to be explained. */
    public ReviewController(
            VisibleStudy visible,
            SceneFactory looks,
            SideTabs side,
            Settings settings,
            BoardLayers layers,
            ReviewRunner runner,
            Function<Game, Explainer> explainers,
            Consumer<WhyQuestion> asking,
            Consumer<Idea> openIdea,
            Command redoMistakes,
            Function<Chapter, Optional<Side>> mySide) {
        this.mySide = mySide;
        this.visible = visible;
        this.layers = layers;
        this.runner = runner;
        this.explainers = explainers;
        this.asking = asking;
        story = new ReviewStory(redoMistakes, this::goTo, openIdea);
        strip = new ReviewStrip(looks, settings, steps, path -> visible.get().goTo(path));
        page = new ReviewPage(review, story);
        HelpTopic.REVIEW.describes(page);
        toFront = side.addPage(Messages.get("review.page"), page);
        List.of(review, previous, next).forEach(command -> command.appliesWhen(visible::isShown));
        runner.onStart(this::reveal);
        side.addChangeListener(event -> showPage());
        review.addPropertyChangeListener(event -> showPage());
        visible.onChange(study -> study.ifPresentOrElse(this::follow, this::showPage));
    }

    /** It is visible while the page shows a review. */
    public JComponent strip() {
        return strip;
    }

    /** Puts something under the story of a review. */
    public void addFooter(JComponent part) {
        page.addFooter(part);
    }

    private OpenStudy study() {
        return visible.get();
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
            strip.setVisible(false);
            worker.cancel();
            reached = Optional.empty();
            return;
        }
        if (!stored.equals(onPage)) {
            onPage = stored;
            reached = Optional.empty();
            explained = false;
            worker.cancel();
            stored.ifPresent(story::show);
            stored.ifPresent(strip::show);
        }
        strip.setVisible(stored.isPresent());
        stored.ifPresentOrElse(this::showReview, this::showInvitation);
    }

    private void showInvitation() {
        boolean game = Reviewer.isGame(study().chapter());
        page.showNone(game ? invitation() : Messages.get("review.noGame"), game && !runner.isRunning());
    }

    private String invitation() {
        if (!runner.isRunning()) {
            return Messages.get("review.invitation");
        }
        return runner.isRunningHere() ? Messages.get("review.underWay") : Messages.get("review.anotherUnderWay");
    }

    private void showReview(Review shown) {
        page.showStory();
        MovePath path = study().path();
        strip.setCurrent(
                path.isRoot()
                        ? 0
                        : shown.turnAt(path)
                                .map(turn -> shown.positions().indexOf(turn.after()))
                                .orElse(-1));
        Optional<ReviewedTurn> error = errorHere();
        story.mark(error);
        // Once for each arrival, so that a closed explanation stays closed; and not in the place of a chosen layer.
        if (!error.equals(reached)) {
            reached = error;
            error.filter(unused -> layers.shown() == Layer.NONE).ifPresent(this::ask);
        }
        if (!explained && !worker.isBusy()) {
            explainErrors(shown);
        }
    }

    /** The explainer remembers its answers, so work that was broken off is not done twice. */
    private void explainErrors(Review shown) {
        Explainer explainer = explainers.apply(shown.game());
        worker.start(
                monitor -> {
                    Map<ReviewedTurn, Explanation> found = new HashMap<>();
                    for (ReviewedTurn error : shown.errorsByImportance()) {
                        monitor.post(() -> story.await(error));
                        Explanation why = explainer.explain(error.played(), monitor::isCancelled);
                        found.put(error, why);
                        monitor.post(() -> story.explain(error, why));
                    }
                    return Recurrence.in(shown.errors().stream().map(found::get).toList());
                },
                this::finishStory,
                logged -> finishStory(List.of()));
    }

    private void finishStory(List<Recurrence> recurring) {
        explained = true;
        story.finish(recurring);
    }

    private void ask(ReviewedTurn error) {
        Ply start = study().root().ply().then(error.before().path().moves());
        asking.accept(new WhyQuestion(WhyQuestion.Subject.TURN, start, error.played(), error.severity()));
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
        return stored.flatMap(found -> found.previousError(study().path(), mySide.apply(study().chapter())));
    }

    private Optional<ReviewedTurn> nextError() {
        return stored.flatMap(found -> found.nextError(study().path(), mySide.apply(study().chapter())));
    }

    private Optional<ReviewedTurn> errorHere() {
        return stored.flatMap(found -> found.turnAt(study().path()))
                .filter(turn -> turn.severity().isPresent());
    }

    private void goTo(ReviewedTurn error) {
        study().goTo(error.after().path());
        reveal();
        ask(error);
    }

    @Override
    public void close() {
        worker.close();
    }
}
