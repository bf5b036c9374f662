package etude.workspace.share;

import etude.diagram.Scene;
import etude.format.io.FormatException;
import etude.format.page.BoardLooks;
import etude.format.page.LineAnimation;
import etude.format.page.StudyPage;
import etude.format.page.Worksheet;
import etude.format.page.Worksheet.Exercise;
import etude.game.Position;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.task.Monitor;
import etude.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Saves web pages and worksheets, after working out what their puzzles need. */
public final class Handouts {
    /** For one position. A whole pack is exported at once, so a harder proof is skipped. */
    private static final long PROOF_NODES = 3_000_000;

    private final BoardLooks looks;

    public Handouts(GameModules modules, Function<Position, Scene> scenes) {
        looks = new BoardLooks(scenes, position -> modules.get(position.game()).counts(position));
    }

    /** Shows a path of the chapter's tree, from one of its beginnings on. */
    public void animation(Chapter chapter, MovePath from, MovePath to, Path file, Monitor monitor)
            throws FormatException {
        LineAnimation.save(chapter, from, to, looks, file, monitor);
    }

    public void page(Study study, Path file, Monitor monitor) throws FormatException {
        StudyPage.checkSize(study);
        StudyPage.save(
                study.withChapters(study.chapters().stream()
                        .map(chapter -> solved(chapter, monitor))
                        .toList()),
                looks.scenes(),
                chapter -> Puzzle.of(chapter).map(puzzle -> new PagePuzzleMaker(puzzle, PROOF_NODES, monitor).quiz()),
                file,
                monitor);
    }

    public void worksheet(String title, List<Puzzle> puzzles, Path file, Monitor monitor) throws FormatException {
        if (puzzles.isEmpty()) {
            throw new FormatException(Messages.get("share.worksheet.noPuzzles"));
        }
        StudyPage.checkSize(Puzzle.pack(puzzles));
        List<Exercise> exercises = puzzles.stream()
                .map(puzzle -> new Exercise(solved(puzzle.chapter(), monitor), puzzle.goalInWords()))
                .toList();
        Worksheet.save(title, exercises, looks.scenes(), file);
    }

    /** A puzzle need not store its solution, but a reader who gives up wants one. */
    private static Chapter solved(Chapter chapter, Monitor monitor) {
        return Puzzle.of(chapter)
                .filter(puzzle -> chapter.root().children().isEmpty())
                .map(puzzle -> new PagePuzzleMaker(puzzle, PROOF_NODES, monitor).solved())
                .orElse(chapter);
    }
}
