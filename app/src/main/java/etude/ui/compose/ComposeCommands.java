package etude.ui.compose;

import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.game.Setup;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.PuzzleSource;
import etude.puzzle.Tactics;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.compose.PuzzleDraft;
import etude.puzzle.mine.PuzzleMiner;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Dialogs;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javax.swing.SwingUtilities;

/** The ways to new puzzles: composing one, on an empty board or from the study in front, or mining them from that. */
public final class ComposeCommands {
    private static final int NEW_PUZZLE_TURNS = 2;

    public final List<Command> newPuzzles;
    public final Command makeOrEdit;
    public final Command mine;

    private final VisibleStudy visible;
    private final Modes modes;
    private final SceneFactory looks;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Notices notices;
    private final Workspace workspace;
    private final Function<Game, Tactics> tactics;
    private final GameModules modules;

    public ComposeCommands(
            VisibleStudy visible,
            Modes modes,
            SceneFactory looks,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            Workspace workspace,
            GameModules modules) {
        this.modules = modules;
        this.tactics = game -> modules.get(game).tactics();
        this.visible = visible;
        this.modes = modes;
        this.looks = looks;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;
        this.workspace = workspace;
        newPuzzles = modules.each(this::newPuzzleCommand);
        makeOrEdit = visible.command("puzzles.make", Messages.get("compose.makePuzzle"), study -> {
                    if (isAtPuzzle()) {
                        editChapter(study);
                    } else {
                        makeFromHere(study);
                    }
                })
                .labelled(() -> isAtPuzzle() ? Messages.get("compose.editPuzzle") : Messages.get("compose.makePuzzle"))
                .enabledWhen(() -> isAtPuzzle() || !visible.get().position().isOver());
        mine = visible.command("puzzles.find", Messages.get("compose.minePuzzles"), this::mineStudy);
    }

    private boolean isAtPuzzle() {
        return visible.get().chapter().puzzle() != null;
    }

    private Command newPuzzleCommand(GameModule module) {
        Game game = module.game();
        return new Command(
                        "puzzles.new." + game.id(),
                        Messages.get("compose.newPuzzle", game.name()),
                        () -> newPuzzle(module))
                .enabledWhen(() -> modes.current().isEmpty());
    }

    /** On an empty board. The game's start only stands in until that has become a possible position. */
    private void newPuzzle(GameModule module) {
        Position start = module.game().start();
        Puzzle blank = new Puzzle(Chapter.of(nextTitle(), start)
                .withPuzzle(new PuzzleSpec(Goal.WIN, NEW_PUZZLE_TURNS, List.of(), 0, List.of(), Map.of())));
        compose(
                blank,
                PuzzleDraft.ofNew(blank),
                module.setupTools().cleared(start.setup()),
                PuzzleApplier.adding(visible.editTarget(), modes, dialogs));
    }

    private String nextTitle() {
        return Messages.get(
                "compose.defaultName",
                visible.shown().map(open -> Puzzle.allIn(open.study()).size()).orElse(0) + 1);
    }

    private void makeFromHere(OpenStudy study) {
        EditTarget target = visible.editTarget();
        Position start = study.position();
        String title = nextTitle();
        Line played = new Line(study.chapter().start(), study.path().moves());
        Map<String, String> tags = PuzzleSource.tags(
                study.chapter(), played.turns().size() - (played.isEmpty() || played.endsTurn() ? 0 : 1));
        tasks.run(
                Messages.get("compose.findingGoal"),
                monitor -> new PuzzleComposer(new PuzzleSearch(monitor::isCancelled), tactics).compose(title, start),
                found -> {
                    Puzzle puzzle = new Puzzle(found.chapter().withTags(tags));
                    compose(
                            puzzle,
                            PuzzleDraft.ofNew(puzzle),
                            start.setup(),
                            PuzzleApplier.adding(target, modes, dialogs));
                });
    }

    private void editChapter(OpenStudy study) {
        Puzzle puzzle = new Puzzle(study.chapter());
        compose(
                puzzle,
                PuzzleDraft.of(puzzle),
                puzzle.start().setup(),
                PuzzleApplier.replacing(visible.editTarget(), modes, dialogs));
    }

    private void compose(Puzzle puzzle, PuzzleDraft puzzleDraft, Setup shown, PuzzleApplier applier) {
        modes.enter(new ComposeMode(
                puzzle, puzzleDraft, shown, applier, modules.get(puzzle.game()), looks, tasks, dialogs, notices));
    }

    private void mineStudy(OpenStudy study) {
        List<Chapter> chapters = study.study().chapters();
        tasks.run(Messages.get("compose.mining"), monitor -> mine(chapters, monitor), this::offer);
    }

    private List<Puzzle> mine(List<Chapter> chapters, Monitor monitor) {
        PuzzleMiner miner = new PuzzleMiner(new PuzzleSearch(monitor::isCancelled), tactics);
        try {
            for (int i = 0; i < chapters.size(); i++) {
                int done = i;
                miner.mine(chapters.get(i), share -> monitor.progress((done + share) / chapters.size()));
            }
        } catch (CancellationException cancelled) {
            // Those found so far may have taken minutes.
            List<Puzzle> found = miner.puzzles();
            if (!found.isEmpty()) {
                SwingUtilities.invokeLater(() -> offer(found));
            }
            throw cancelled;
        }
        return miner.puzzles();
    }

    private void offer(List<Puzzle> found) {
        if (found.isEmpty()) {
            notices.say(Messages.get("compose.minedNone"));
        } else {
            workspace.openUnsaved(Puzzle.pack(found));
            notices.say(Messages.get("compose.mined", found.size()));
        }
    }
}
