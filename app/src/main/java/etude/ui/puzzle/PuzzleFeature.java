package etude.ui.puzzle;

import etude.study.Chapter;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.widget.LineIcon;

/** Solving, composing and mining puzzles. */
public final class PuzzleFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Solving solving = new Solving(shell);
        Making making = new Making(shell);
        Command browse = new Command("puzzles.browse", "Puzzles", solving::browseBundled)
                .key("menu P")
                .icon(new LineIcon().circle(8, 8, 6).circle(8, 8, 2.75).line(8, 8, 8, 8))
                .anywhere();
        shell.addCommands(Menu.PUZZLES, browse);
        shell.addCommands(
                Menu.PUZZLES,
                new Command("puzzles.solve", "Solve This Puzzle", solving::solveChapter)
                        .enabledWhen(() -> isPuzzle(shell.workspace().study().chapter())),
                new Command("puzzles.browseStudy", "Browse This Study's Puzzles", solving::browseStudy)
                        .enabledWhen(() -> shell.workspace().study().study().chapters().stream()
                                .anyMatch(PuzzleFeature::isPuzzle)));
        shell.addCommands(
                Menu.PUZZLES,
                new Command("puzzles.make", "Make a Puzzle from Here…", making::makeFromHere)
                        .enabledWhen(() -> !shell.workspace().study().position().isOver()),
                new Command("puzzles.edit", "Check and Edit This Puzzle…", making::editChapter)
                        .enabledWhen(() -> isPuzzle(shell.workspace().study().chapter())),
                new Command("puzzles.find", "Find Puzzles in This Study", making::mineStudy));
        shell.addTool(browse);
    }

    private static boolean isPuzzle(Chapter chapter) {
        return chapter.puzzle() != null;
    }
}
