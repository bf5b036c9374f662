package etude.ui.practice;

import etude.analysis.Level;
import etude.game.Game;
import etude.game.Line;
import etude.game.Side;
import etude.idea.Idea;
import etude.library.GameEntry;
import etude.library.report.Mistake;
import etude.module.GameModules;
import etude.practice.Exercise;
import etude.practice.Grader;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.practice.coach.GameRecorder;
import etude.practice.course.CourseCatalogue;
import etude.practice.course.Lesson;
import etude.practice.course.LessonTask;
import etude.practice.exercises.ExerciseContext;
import etude.practice.exercises.ExerciseSeries;
import etude.practice.exercises.GameExercise;
import etude.practice.exercises.MistakeCards;
import etude.practice.exercises.SolverGame;
import etude.practice.progress.Card;
import etude.practice.progress.Playlist;
import etude.practice.progress.ProgressStore;
import etude.practice.progress.PuzzleFilter;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Ply;
import etude.study.Study;
import etude.task.Job;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.host.SceneFactory;
import etude.ui.idea.IdeaMenu;
import etude.ui.library.MyGames;
import etude.ui.puzzle.PuzzleBrowser;
import etude.ui.widget.Dialogs;
import etude.ui.widget.HelpTopic;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import etude.workspace.SolverSettings;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;

/**
 * Opens exercises and the puzzle browser, which lead to one another.
 *
 * @param review starts a review of the chapter that shows
 */
public record PracticeLauncher(
        GameModules modules,
        ProgressStore store,
        PuzzleCatalogue catalogue,
        CourseCatalogue courses,
        MyGames myGames,
        Workspace workspace,
        Settings settings,
        Modes modes,
        Tasks tasks,
        Dialogs dialogs,
        Notices notices,
        SceneFactory looks,
        Runnable review) {
    private static final String PRACTISED = "practice.game";

    /** The game that the user last played, solved or learnt. */
    public Optional<Game> practised() {
        return modules.games().byId(settings.get(PRACTISED, ""));
    }

    void practising(Game game) {
        settings.put(PRACTISED, game.id());
    }

    void forgetPractised() {
        if (practised().isPresent()) {
            settings.put(PRACTISED, "");
        }
    }

    Grader grader() {
        return new Grader(modules::explainer);
    }

    /** Where every mention of an idea leads. */
    public IdeaMenu ideas() {
        return new IdeaMenu(this::teach, this::solveTheme);
    }

    private void teach(Idea idea) {
        load(
                monitor -> courses.of(modules.gameOf(idea)).lessonOn(idea),
                found -> found.ifPresentOrElse(
                        lesson -> teach(List.of(lesson), lesson),
                        () -> notices.say(Messages.get("practice.lesson.none"))));
    }

    /** Begins where the user left one of the lessons, and goes on through those after it. */
    void teach(List<Lesson> lessons, Lesson first) {
        LessonTask task = first.resumeAt(store.latest());
        practising(task.chapter().game());
        start(
                Messages.get("practice.lesson.title"),
                HelpTopic.LESSONS,
                context -> ExerciseSeries.ofCourse(context, lessons, task));
    }

    /** Prepares something in the background, and reads the progress anew, as another window may have added to it. */
    <T> void load(Job<T> job, Consumer<T> then) {
        tasks.run(
                Messages.get("practice.preparing"),
                monitor -> {
                    store.read();
                    return job.run(monitor);
                },
                then);
    }

    /** Back leads to whatever shows now. */
    void start(String title, HelpTopic topic, Function<ExerciseContext, Exercise> exercise) {

        ExerciseContext context = context();
        modes.enter(new PracticeMode(
                title, topic, exercise.apply(context), context.worker(), null, modes, looks, ideas(), wayBack()));
    }

    private ExerciseContext context() {
        return new ExerciseContext(
                new Worker("Exercise", SwingUtilities::invokeLater),
                this::exerciseChanged,
                grader(),
                store,
                game -> modules.get(game).tactics(),
                new ExerciseContext.Exits(
                        chapter -> {
                            modes.leave();
                            workspace.open(Study.of(chapter.name(), List.of(chapter)));
                        },
                        this::playAfter,
                        this::solveTheme));
    }

    private void exerciseChanged() {
        if (modes.current().orElse(null) instanceof PracticeMode mode) {
            mode.follow();
        }
    }

    /** Returns to the mode that shows now, as it is. */
    Runnable wayBack() {
        return modes.current().<Runnable>map(mode -> () -> modes.enter(mode)).orElse(() -> {});
    }

    /** A game against the solver, in which the user is to move. */
    void play(Ply start, boolean atCursor) {
        play(start, atCursor, Line.at(start.position()), start.position().sideToMove(), OptionalLong.empty());
    }

    /** From the usual start. */
    public void playAt(Game game, Level level) {
        GameControls.saveLevel(settings, level);
        play(Ply.start(game.start()), false);
    }

    /** Goes on with a game of the user's against the solver, at its level. */
    void resume(GameEntry entry, Chapter game, Side user) {
        entry.solverLevel().ifPresent(level -> GameControls.saveLevel(settings, level));
        play(
                Ply.start(game.start()),
                false,
                new Line(game.start(), game.root().mainLine()),
                user,
                OptionalLong.of(entry.id()));
    }

    /** If the chapter in front has the moves up to the turn, the game can be kept as a variation there. */
    private void playAfter(Line lead, Line turn) {
        MovePath path = MovePath.of(lead.moves());
        Optional<OpenStudy> source = workspace
                .current()
                .filter(study -> study.chapter().start().equals(lead.start())
                        && study.chapter().root().find(path).isPresent());
        source.ifPresent(study -> study.goTo(path));
        play(Ply.start(lead.start()).then(lead.moves()), source.isPresent(), turn, turn.mover(), OptionalLong.empty());
    }

    private void play(Ply start, boolean atCursor, Line begun, Side user, OptionalLong resumed) {
        practising(begun.start().game());
        ExerciseContext context = context();
        GameExercise game = new GameExercise(
                context,
                begun,
                user,
                GameControls.savedLevel(settings),
                SolverSettings.read(settings).options());
        GameControls.Origin origin = new GameControls.Origin(start, EditTarget.at(workspace), atCursor);
        GameRecorder recorder = myGames.record(game, resumed);
        GameControls controls = new GameControls(
                game,
                recorder,
                origin,
                settings,
                dialogs,
                modes,
                context.changed(),
                keepAsChapter -> showReview(game, recorder, keepAsChapter));
        modes.enter(new PracticeMode(
                Messages.get("play.title"),
                HelpTopic.PLAYING,
                game,
                context.worker(),
                controls,
                modes,
                looks,
                ideas(),
                wayBack()));
    }

    /** A game that the library lacks is reviewed as a chapter. Whoever has gone on meanwhile is left where they are. */
    private void showReview(GameExercise game, GameRecorder recorder, Runnable keepAsChapter) {
        Optional<Mode> page = modes.current();
        SolverGame asked = game.game();
        myGames.awaitReview(recorder, reviewed -> {
            if (!modes.current().equals(page) || !game.game().equals(asked)) {
                return;
            }
            if (reviewed.isPresent()) {
                modes.leave();
                workspace.open(reviewed.get());
            } else {
                keepAsChapter.run();
                review.run();
            }
        });
    }

    /** Those of a player's report. */
    public void redoReported(List<Mistake> mistakes) {
        load(monitor -> MistakeCards.of(mistakes), this::redoMistakes);
    }

    void redoMistakes(List<Card> cards) {
        if (cards.isEmpty()) {
            notices.say(Messages.get("practice.mistake.none"));
        } else {
            start(
                    Messages.get("practice.mistake.title"),
                    HelpTopic.OTHER_EXERCISES,
                    context -> ExerciseSeries.ofMistakes(context, cards));
        }
    }

    /** The bundled puzzles. */
    public void browse() {
        load(monitor -> catalogue.all(), entries -> browse(entries, settings));
    }

    /** A study's puzzles start unfiltered, since the filter that suits the packs might hide them all. */
    void browse(List<PuzzleEntry> entries) {
        browse(entries, new Settings(Map.of()));
    }

    private void browse(List<PuzzleEntry> entries, Settings filters) {
        modes.enter(new PuzzleBrowser(
                modules, looks, filters, entries, store::latest, playlist -> solve(playlist, wayBack()), this::revise));
    }

    void solve(Playlist playlist, Runnable allPuzzles) {
        solve(playlist, Optional.empty(), allPuzzles);
    }

    private void solve(Playlist playlist, Optional<Idea> theme, Runnable allPuzzles) {
        String title = theme.map(idea -> Messages.get("practice.puzzle.titleOn", idea.name()))
                .orElse(Messages.get("practice.puzzle.title"));
        start(title, HelpTopic.PUZZLES, context -> {
            Exercise puzzles = ExerciseSeries.ofPuzzles(context, playlist, theme, allPuzzles);
            practising(puzzles.prompt().line().start().game());
            return puzzles;
        });
    }

    /** The bundled puzzles of one theme, those nearest to the user's rating first. */
    private void solveTheme(Idea theme) {
        PuzzleFilter filter = new PuzzleFilter(modules.gameOf(theme), null, theme, null, null, false);
        load(monitor -> filter.apply(catalogue.all(), store.latest().puzzles()), entries -> {
            if (entries.isEmpty()) {
                notices.say(Messages.get("practice.lesson.noPuzzles"));
            } else {
                solve(Playlist.byRating(entries), Optional.of(theme), this::browse);
            }
        });
    }

    /** Goes through the cards that are due or, if none is, through all that wait. */
    public void revise() {
        load(monitor -> store.latest(), progress -> {
            List<Card> cards = progress.due().isEmpty() ? progress.waiting() : progress.due();
            if (cards.isEmpty()) {
                notices.say(Messages.get("practice.revise.none"));
            } else {
                start(
                        Messages.get("practice.revise.title"),
                        HelpTopic.REVISION,
                        context -> ExerciseSeries.ofCards(context, cards));
            }
        });
    }
}
