package etude.ui.compose;

import etude.game.Game;
import etude.game.Position;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.compose.PuzzleDraft;
import etude.puzzle.mine.PuzzleMiner;
import etude.study.Chapter;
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
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javax.swing.SwingUtilities;

/** The ways to new puzzles from the study in front: composing one, or mining them. */
public final class ComposeCommands {
    public final List<Command> commands;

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
        commands = List.of(
                visible.command("puzzles.make", Messages.get("compose.makePuzzle"), this::makeFromHere)
                        .enabledWhen(() -> !visible.get().position().isOver()),
                visible.command("puzzles.edit", Messages.get("compose.editPuzzle"), this::editChapter)
                        .enabledWhen(() -> visible.get().chapter().puzzle() != null),
                visible.command("puzzles.find", Messages.get("compose.minePuzzles"), this::mineStudy));
    }

    private void makeFromHere(OpenStudy study) {
        EditTarget target = visible.editTarget();
        Position start = study.position();
        String title =
                Messages.get("compose.defaultName", Puzzle.allIn(study.study()).size() + 1);
        tasks.run(
                Messages.get("compose.findingGoal"),
                monitor -> new PuzzleComposer(new PuzzleSearch(monitor::isCancelled), tactics).compose(title, start),
                puzzle -> compose(puzzle, PuzzleDraft.ofNew(puzzle), PuzzleApplier.adding(target, modes, dialogs)));
    }

    private void editChapter(OpenStudy study) {
        Puzzle puzzle = new Puzzle(study.chapter());
        compose(puzzle, PuzzleDraft.of(puzzle), PuzzleApplier.replacing(visible.editTarget(), modes, dialogs));
    }

    private void compose(Puzzle puzzle, PuzzleDraft puzzleDraft, PuzzleApplier applier) {
        modes.enter(new ComposeMode(
                puzzle, puzzleDraft, applier, modules.get(puzzle.game()), looks, tasks, dialogs, notices));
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
