package etude.ui.share;

import etude.format.io.FormatException;
import etude.format.page.StudyPage;
import etude.puzzle.Puzzle;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.host.SceneFactory;
import etude.ui.share.Preview.CaptionedScene;
import java.nio.file.Path;
import java.util.List;

/** Puzzles as a page that a browser prints. */
record WorksheetExport(String title, List<Puzzle> puzzles, SceneFactory looks) implements Export {
    @Override
    public String name() {
        return Messages.get("share.worksheet.fileName", title);
    }

    @Override
    public List<String> endings() {
        return List.of(StudyPage.ENDING);
    }

    @Override
    public Preview preview(int pixels) {
        return Preview.ofBoards(
                Messages.get("share.summary.worksheet", puzzles.size()),
                puzzles.stream()
                        .limit(Preview.MOST_BOARDS)
                        .map(puzzle -> new CaptionedScene(looks.scene(puzzle.start()), puzzle.shortGoal()))
                        .toList(),
                pixels);
    }

    @Override
    public void save(Path file, Monitor monitor) throws FormatException {
        looks.handouts().worksheet(title, puzzles, file, monitor);
    }
}
