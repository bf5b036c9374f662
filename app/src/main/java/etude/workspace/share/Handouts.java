package etude.workspace.share;

import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.diagram.Scene;
import etude.format.io.FormatException;
import etude.format.page.BoardLooks;
import etude.format.page.LineAnimation;
import etude.format.page.PageChapter;
import etude.format.page.PageExercise;
import etude.format.page.StudyPage;
import etude.format.page.Worksheet;
import etude.format.page.Worksheet.Exercise;
import etude.game.Position;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.study.TreeTurn;
import etude.task.Monitor;
import etude.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Saves web pages, worksheets and animations, after working out what they teach. A cancelled one leaves no file. */
public final class Handouts {
    /** For one position. A whole pack is exported at once, so a harder proof is skipped. */
    private static final long PROOF_NODES = 3_000_000;

    private final GameModules modules;
    private final BoardLooks looks;

    public Handouts(GameModules modules, Function<Position, Scene> scenes) {
        this.modules = modules;
        looks = new BoardLooks(scenes, position -> modules.get(position.game()).counts(position));
    }

    /** Shows a path of the chapter's tree, from one of its beginnings on. */
    public void animation(Chapter chapter, MovePath from, MovePath to, Path file, Monitor monitor)
            throws FormatException {
        LineAnimation.save(chapter, from, to, looks, file, monitor);
    }

    /** The chapters that look like lessons are played as such. */
    public void page(Study study, Path file, Monitor monitor) throws FormatException {
        page(study, PageLessonMaker::looksLikeLesson, file, monitor);
    }

    public void page(Study study, Predicate<Chapter> lessons, Path file, Monitor monitor) throws FormatException {
        StudyPage.checkSize(study);
        Predicate<Chapter> played =
                lessons.and(chapter -> !chapter.root().children().isEmpty());
        long count = study.chapters().stream()
                .mapToLong(chapter -> played.test(chapter)
                        ? 1
                        : Math.max(
                                1,
                                reviewOf(chapter)
                                        .map(review -> review.errors().size())
                                        .orElse(0)))
                .sum();
        try (ParallelJobs jobs = new ParallelJobs(count, monitor)) {
            Stream<PageChapter> prepared = jobs.inOrder(
                    study.chapters(),
                    chapter -> played.test(chapter) ? jobs.start(() -> lesson(chapter, jobs)) : prepare(chapter, jobs));
            StudyPage.save(study, prepared, looks, file);
        }
    }

    public void worksheet(String title, List<Puzzle> puzzles, Path file, Monitor monitor) throws FormatException {
        if (puzzles.isEmpty()) {
            throw new FormatException(Messages.get("share.worksheet.noPuzzles"));
        }
        StudyPage.checkSize(Puzzle.pack(puzzles));
        try (ParallelJobs jobs = new ParallelJobs(puzzles.size(), monitor)) {
            List<Exercise> exercises = jobs.inOrder(puzzles, puzzle -> jobs.start(() -> exercise(puzzle, jobs)))
                    .toList();
            Worksheet.save(title, exercises, looks, file);
        }
    }

    private static Optional<Review> reviewOf(Chapter chapter) {
        return chapter.puzzle() == null ? Review.storedIn(chapter) : Optional.empty();
    }

    private CompletableFuture<PageChapter> prepare(Chapter chapter, ParallelJobs jobs) {
        return reviewOf(chapter)
                .map(review -> reviewed(chapter, review, jobs))
                .orElseGet(() -> jobs.start(() ->
                        Puzzle.of(chapter).map(puzzle -> quiz(puzzle, jobs)).orElseGet(() -> PageChapter.of(chapter))));
    }

    /** Each error is a job, since a page often holds one game alone. */
    private CompletableFuture<PageChapter> reviewed(Chapter chapter, Review review, ParallelJobs jobs) {
        Explainer explainer = modules.explainer(chapter.game());
        List<CompletableFuture<Explanation>> errors = review.errors().stream()
                .map(ReviewedTurn::played)
                .map(turn -> jobs.start(() -> explainer.explain(turn, jobs::isCancelled)))
                .toList();
        Function<List<Explanation>, PageChapter> explained =
                found -> new PageChapter(chapter, null, List.of(), ExplanationNotes.of(review, found));
        return errors.isEmpty()
                ? jobs.start(() -> explained.apply(List.of()))
                : CompletableFuture.allOf(errors.toArray(CompletableFuture<?>[]::new))
                        .thenApply(unused -> explained.apply(
                                errors.stream().map(CompletableFuture::join).toList()));
    }

    private PageChapter lesson(Chapter chapter, Monitor monitor) {
        PageExercise lesson = new PageLessonMaker(chapter, modules.explainer(chapter.game()), monitor).lesson();
        return new PageChapter(chapter, lesson, List.of(), null);
    }

    private PageChapter quiz(Puzzle stored, Monitor monitor) {
        Puzzle puzzle = solved(stored, monitor);
        PagePuzzleMaker maker = maker(puzzle, monitor);
        return new PageChapter(
                puzzle.chapter(), maker.quiz(), why(puzzle, maker).notes(), null);
    }

    private Exercise exercise(Puzzle stored, Monitor monitor) {
        Puzzle puzzle = solved(stored, monitor);
        Stream<String> comment = TreeTurn.below(puzzle.start(), puzzle.chapter().root()).stream()
                .limit(1)
                .map(key -> key.comment().strip())
                .filter(text -> !text.isEmpty());
        List<String> why = Stream.concat(comment, why(puzzle, maker(puzzle, monitor)).brief().stream())
                .toList();
        return new Exercise(puzzle.chapter(), puzzle.goalInWords(), why);
    }

    private SolutionNotes why(Puzzle puzzle, PagePuzzleMaker maker) {
        return puzzle.solution()
                .map(solution -> maker.why(solution, modules.get(puzzle.game()).tactics()))
                .orElse(SolutionNotes.NONE);
    }

    /** A puzzle need not store its solution, but a reader who gives up wants one. */
    private Puzzle solved(Puzzle puzzle, Monitor monitor) {
        return puzzle.chapter().root().children().isEmpty()
                ? new Puzzle(maker(puzzle, monitor).solved())
                : puzzle;
    }

    private PagePuzzleMaker maker(Puzzle puzzle, Monitor monitor) {
        return new PagePuzzleMaker(puzzle, modules.explainer(puzzle.game()), PROOF_NODES, monitor);
    }
}
