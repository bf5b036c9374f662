package etude.ui.drill;

import etude.analysis.explain.Explainer;
import etude.game.Game;
import etude.game.Move;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleExplainer;
import etude.puzzle.drill.Card;
import etude.study.Chapter;
import etude.task.Job;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.host.BoardLooks;
import etude.ui.puzzle.PuzzleLauncher;
import etude.ui.widget.Styles;
import etude.workspace.OpenStudy;
import etude.workspace.StudyFiles;
import etude.workspace.drill.Correction;
import etude.workspace.drill.Desk;
import etude.workspace.drill.Drill;
import etude.workspace.drill.Guessing;
import etude.workspace.drill.Lesson;
import etude.workspace.drill.Rehearsal;
import etude.workspace.drill.Repetition;
import etude.workspace.drill.Series;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Timer;

/** The ways into drills, lessons and the progress page. */
public final class DrillCommands {

    /** How long the welcome page shows before the packs are read, so that they do not slow the start. */
    private static final int IDLE_MILLIS = 1_000;

    public final List<Command> ofChapter;
    public final Command progress =
            new Command("drill.progress", Messages.get("drill.progress"), this::showProgress).key("menu shift P");

    private final Modes modes;
    private final GameModules modules;
    private final BoardLooks looks;
    private final Tasks tasks;
    private final Repetition repetition;
    private final PuzzleLauncher puzzles;

    public DrillCommands(
            VisibleStudy front,
            Modes modes,
            GameModules modules,
            BoardLooks looks,
            Tasks tasks,
            Notices notices,
            Repetition repetition,
            PuzzleLauncher puzzles) {
        this.modes = modes;
        this.modules = modules;
        this.looks = looks;
        this.tasks = tasks;
        this.repetition = repetition;
        this.puzzles = puzzles;
        BooleanSupplier hasMoves =
                () -> !front.get().chapter().root().children().isEmpty();
        ofChapter = List.of(
                front.command(
                                "drill.practise",
                                Messages.get("drill.practiseThisChapter"),
                                study -> practise(study.chapter()))
                        .enabledWhen(hasMoves),
                front.command("drill.guess", Messages.get("drill.guessTheMove"), this::guess)
                        .enabledWhen(hasMoves),
                front.command(
                                "drill.mistakes",
                                Messages.get("drill.correctTheMistakes"),
                                study -> correct(study.chapter(), notices))
                        .enabledWhen(hasMoves),
                front.command(
                        "drill.lesson",
                        Messages.get("drill.playAsLesson"),
                        study -> teach(study.study().chapters(), study.chapterIndex())));
    }

    private void practise(Chapter chapter) {
        repetition.dropOutdated(chapter);
        enter(Messages.get("drill.practice"), desk -> Rehearsal.of(desk, chapter), () -> {});
    }

    /** From the cursor if that is on the main line, and else from where it left it. */
    private void guess(OpenStudy study) {
        List<Move> game = study.chapter().root().mainLine();
        int parting = Arrays.mismatch(game.toArray(), study.path().moves().toArray());
        enter(
                Messages.get("drill.guessTheMove"),
                desk -> new Guessing(desk, study.chapter(), Math.max(0, parting)),
                () -> {});
    }

    private void correct(Chapter chapter, Notices notices) {
        List<Card> cards = Correction.cardsOf(chapter);
        if (cards.isEmpty()) {
            notices.say(Messages.get("drill.noMistakesAreKnown"));
        } else {
            enter(Messages.get("drill.mistakes"), desk -> Series.ofMistakes(desk, cards), () -> {});
        }
    }

    private void teach(List<Chapter> chapters, int first) {
        enter(
                Messages.get("drill.lessons"),
                desk -> Series.ofLessons(desk, chapters, first, this::puzzlesOf),
                () -> {});
    }

    private Optional<Runnable> puzzlesOf(Chapter lesson) {
        return modules.get(lesson.game()).tactics().themes().stream()
                .filter(theme -> theme.id().equals(lesson.tags().get(Lesson.THEME)))
                .findFirst()
                .map(theme -> () -> modes.current()
                        .ifPresent(course -> puzzles.solveTheme(lesson.game(), theme, () -> modes.enter(course))));
    }

    /** The bundled courses of a game. The rules go on to the strategy. */
    public List<Command> courses(Game game) {
        String rules = game.id() + "-rules";
        String strategy = game.id() + "-strategy";
        return Stream.of(
                        course(Messages.get("drill.learn", game.name()), rules, strategy),
                        course(Messages.get("drill.strategy", game.name()), strategy))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Command> course(String title, String... studies) {
        Job<List<Chapter>> lessons = monitor -> {
            List<Chapter> chapters = new ArrayList<>();
            for (String study : studies) {
                if (StudyFiles.isBundled(study)) {
                    chapters.addAll(StudyFiles.bundled(study, modules.formats().reader())
                            .chapters());
                }
            }
            return chapters;
        };
        return Optional.of(studies[0])
                .filter(StudyFiles::isBundled)
                .map(first -> new Command(
                        "drill.course." + first,
                        title,
                        () -> tasks.run(
                                Messages.get("drill.openingTheLessons"), lessons, chapters -> teach(chapters, 0))));
    }

    public Menu courseMenu() {
        return new Menu(Messages.get("drill.lessons"))
                .group(modules.games().all().stream()
                        .flatMap(game -> courses(game).stream())
                        .toList());
    }

    private void showProgress() {
        repetition.overview(
                game -> modules.get(game).tactics(),
                overview -> modes.enter(new ProgressMode(
                        overview,
                        this::revise,
                        score -> puzzles.solveTheme(score.game(), score.theme(), this::showProgress),
                        puzzles.browse)));
    }

    private void revise(List<Card> cards) {
        if (cards.get(0).kind() == Card.Miss.PUZZLE) {
            puzzles.solve(cards.stream().map(card -> new Puzzle(card.chapter())).toList(), this::showProgress);
        } else {
            enter(Messages.get("drill.revision"), desk -> Series.ofCards(desk, cards), this::showProgress);
        }
    }

    private void enter(String title, Function<Desk, Drill> drill, Runnable back) {
        modes.enter(new DrillMode(
                title,
                (worker, changed) -> drill.apply(new Desk(
                        worker,
                        changed,
                        game -> new Explainer(modules.get(game).reasons(), PuzzleExplainer.PROMPT_NODES),
                        repetition::record)),
                modes,
                looks,
                back));
    }

    /** The way to the progress page, which says how much is due whenever it comes into sight. */
    public AbstractButton dueButton() {
        AbstractButton button = Buttons.of(progress.retitled("welcome.progress", Messages.get("drill.progress")));
        Runnable count = () -> repetition.countDue(due -> {
            button.setText(due == 0 ? Messages.get("drill.progress") : Messages.get("drill.reviseDue", due));
            button.getAccessibleContext().setAccessibleName(button.getText());
            Styles.styled(button, due == 0 ? "" : Styles.PRIMARY);
        });
        Timer recount = new Timer((int) Duration.ofMinutes(1).toMillis(), event -> count.run());
        recount.setInitialDelay(0);
        Timer idle = new Timer(IDLE_MILLIS, event -> repetition.readPacksAhead());
        idle.setRepeats(false);
        button.addHierarchyListener(event -> {
            if (button.isShowing()) {
                recount.start();
                idle.start();
            } else {
                recount.stop();
                idle.stop();
            }
        });
        return button;
    }
}
