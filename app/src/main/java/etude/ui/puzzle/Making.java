package etude.ui.puzzle;

import etude.game.Position;
import etude.puzzle.Composer;
import etude.puzzle.Miner;
import etude.puzzle.Oracle;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.concurrent.CancellationException;
import javax.swing.SwingUtilities;

/** The ways to new puzzles from the study in front: composing one, or mining them. */
final class Making {
    private final Shell shell;

    Making(Shell shell) {
        this.shell = shell;
    }

    void makeFromHere() {
        OpenStudy study = shell.workspace().study();
        Position start = study.position();
        String title = "Puzzle " + (Puzzle.allIn(study.study()).size() + 1);
        shell.run(
                "Looking for a goal",
                monitor -> new Composer(new Oracle(monitor::isCancelled)).compose(title, start),
                puzzle -> {
                    shell.workspace().select(study);
                    new ComposeMode(
                                    shell,
                                    puzzle,
                                    "Add to Study",
                                    made -> shell.workspace().addChapters(List.of(made)))
                            .enter();
                });
    }

    void editChapter() {
        OpenStudy study = shell.workspace().study();
        new ComposeMode(
                        shell,
                        new Puzzle(study.chapter()),
                        "Apply",
                        made -> study.editChapter("Edit Puzzle", old -> made))
                .enter();
    }

    void mineStudy() {
        List<Chapter> chapters = shell.workspace().study().study().chapters();
        shell.run("Finding puzzles", monitor -> mine(chapters, monitor), this::offer);
    }

    private List<Puzzle> mine(List<Chapter> chapters, Task.Monitor monitor) {
        Miner miner = new Miner(new Oracle(monitor::isCancelled));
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
            shell.say("No position in this study makes a sound and lively puzzle.");
        } else {
            shell.workspace().openUnsaved(Puzzle.pack(found));
            shell.say("Puzzles found: " + found.size() + ". They are in a new study.");
        }
    }
}
