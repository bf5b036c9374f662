package etude.ui.practice;

import etude.game.Game;
import etude.game.Move;
import etude.game.Side;
import etude.module.GameModules;
import etude.practice.PuzzleEntry;
import etude.practice.Repertoire;
import etude.practice.course.Course;
import etude.practice.exercises.ExerciseSeries;
import etude.practice.exercises.GuessExercise;
import etude.practice.exercises.LinesExercise;
import etude.practice.exercises.MistakeCards;
import etude.practice.progress.Playlist;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Ply;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import etude.workspace.RepertoireWatcher;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The commands that start practice, for the menus and the welcome page. */
public final class PracticeCommands {
    public final Command play;
    public final Command practiseLines;
    public final Command guess;
    public final Command redoMistakes;
    public final Command playAsLesson;
    public final Command browse;
    public final Command solve;
    public final Command revise;

    private final GameModules modules;
    private final PracticeLauncher launcher;

    public PracticeCommands(
            GameModules modules, VisibleStudy visible, PracticeLauncher launcher, RepertoireWatcher repertoires) {
        this.modules = modules;
        this.launcher = launcher;
        BooleanSupplier hasMoves =
                () -> !visible.get().chapter().root().children().isEmpty();
        play = visible.command(
                        "play.start",
                        Messages.get("play.fromHere"),
                        study -> launcher.play(study.place().ply(), true))
                .key("menu G")
                .icon(Icons.PLAY)
                .enabledWhen(() -> !visible.get().position().isOver());
        practiseLines = visible.command("practice.lines", Messages.get("practice.lines.command"), study -> {
                    repertoires.practising(study);
                    practiseLines(study.chapter());
                })
                .enabledWhen(hasMoves);
        guess = visible.command("practice.guess", Messages.get("practice.guess.title"), this::guess)
                .enabledWhen(hasMoves);
        redoMistakes = visible.command("practice.mistakes", Messages.get("practice.mistake.command"), this::redo)
                .key("R")
                .enabledWhen(hasMoves);
        playAsLesson = visible.command(
                "practice.lesson",
                Messages.get("practice.lesson.command"),
                study -> teach(study.study().chapters(), study.chapterIndex()));
        browse = new Command("puzzles.browse", Messages.get("puzzle.browser.title"), launcher::browse)
                .key("menu P")
                .icon(Icons.PUZZLE);
        BooleanSupplier atPuzzle = () -> visible.get().chapter().puzzle() != null;
        solve = visible.command("puzzles.solve", Messages.get("puzzle.solveStudy"), open -> {
                    if (atPuzzle.getAsBoolean()) {
                        solveChapter(open);
                    } else {
                        browseStudy(open.study());
                    }
                })
                .labelled(() -> atPuzzle.getAsBoolean()
                        ? Messages.get("puzzle.solveChapter")
                        : Messages.get("puzzle.solveStudy"))
                .enabledWhen(
                        () -> visible.get().study().chapters().stream().anyMatch(chapter -> chapter.puzzle() != null));
        revise = new Command("practice.revise", Messages.get("practice.revise.command"), launcher::revise);
    }

    public List<Command> newGames() {
        return modules.games().all().stream().map(this::newGame).toList();
    }

    /** From the usual start. */
    public Command newGame(Game game) {
        return new Command(
                "play.new." + game.id(),
                Messages.get("play.newGame", game.name()),
                () -> launcher.play(Ply.start(game.start()), false));
    }

    private void practiseLines(Chapter chapter) {
        launcher.load(
                monitor -> new Repertoire(List.of(chapter)),
                repertoire -> launcher.start(
                        Messages.get("practice.lines.title"),
                        HelpTopic.OTHER_EXERCISES,
                        context -> new LinesExercise(context, chapter, repertoire)));
    }

    /** From the cursor if that is on the main line, and else from where it left it. */
    private void guess(OpenStudy study) {
        List<Move> game = study.chapter().root().mainLine();
        int parting = Arrays.mismatch(game.toArray(), study.path().moves().toArray());
        launcher.start(
                Messages.get("practice.guess.title"),
                HelpTopic.OTHER_EXERCISES,
                context -> new GuessExercise(context, study.chapter(), Math.max(0, parting)));
    }

    private void redo(OpenStudy study) {
        Chapter chapter = study.chapter();
        MovePath cursor = study.path();
        Optional<Side> mine = launcher.myGames().mySide(chapter);
        launcher.load(
                monitor -> MistakeCards.of(chapter, cursor, mine, launcher.grader(), monitor), launcher::redoMistakes);
    }

    private void teach(List<Chapter> lessons, int first) {
        launcher.start(
                Messages.get("practice.lesson.title"),
                HelpTopic.LESSONS,
                context -> ExerciseSeries.ofLessons(context, lessons, first));
    }

    /** Opens the contents of a game's course; empty if it has none. */
    public Optional<Command> course(Game game) {
        String title = Messages.get("coach.course.title", game.name());
        return Optional.of(new Command(
                        "practice.course." + game.id(),
                        title,
                        () -> launcher.load(
                                monitor -> launcher.courses().of(game),
                                course -> launcher.modes().enter(new CourseMode(title, course, launcher)))))
                .filter(command -> Course.exists(game));
    }

    public List<Command> courses() {
        return modules.games().all().stream()
                .flatMap(game -> course(game).stream())
                .toList();
    }

    private void browseStudy(Study study) {
        launcher.load(monitor -> PuzzleEntry.allIn(study), launcher::browse);
    }

    /** Goes on with the study's other puzzles. */
    private void solveChapter(OpenStudy open) {
        Study study = open.study();
        int first = (int) study.chapters().subList(0, open.chapterIndex()).stream()
                .filter(chapter -> chapter.puzzle() != null)
                .count();
        launcher.load(
                monitor -> PuzzleEntry.allIn(study),
                entries -> launcher.solve(Playlist.from(entries, first), () -> launcher.browse(entries)));
    }
}
