package etude.format.page;

import etude.diagram.BoardTheme;
import etude.format.io.FormatException;
import etude.format.page.PageAssets.Figure;
import etude.game.HouseRule;
import etude.game.Line;
import etude.study.Chapter;
import etude.study.Notes;
import etude.study.Ply;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Puzzles to solve on paper, as an HTML page that prints a few to a sheet, with the answers on sheets of their own. */
public final class Worksheet {
    private static final int COLUMNS = 2;
    private static final int ROWS = 3;

    /** Heights cannot be read on a smaller diagram. */
    private static final int ROWS_WITH_STACKS = 2;

    /**
     * The chapter's main line is the answer.
     *
     * @param why the paragraphs under the answer
     */
    public record Exercise(Chapter chapter, String goal, List<String> why) {}

    record SheetEntry(
            int number,
            String name,
            String goal,
            String text,
            List<String> rules,
            Figure figure,
            List<String> answer,
            List<String> why) {}

    record Sheet(int rows, List<SheetEntry> items) {}

    private Worksheet() {}

    public static void save(String title, List<Exercise> exercises, BoardLooks looks, Path file)
            throws FormatException {
        PageAssets assets = PageAssets.forPaper(looks);
        List<Sheet> sheets = new ArrayList<>();
        int first = 0;
        while (first < exercises.size()) {
            boolean stacks = exercises.subList(first, Math.min(exercises.size(), first + ROWS * COLUMNS)).stream()
                    .anyMatch(Worksheet::hasStacks);
            int rows = stacks ? ROWS_WITH_STACKS : ROWS;
            List<SheetEntry> items = IntStream.range(first, Math.min(exercises.size(), first + rows * COLUMNS))
                    .mapToObj(i -> item(i + 1, exercises.get(i), assets))
                    .toList();
            sheets.add(new Sheet(rows, items));
            first += items.size();
        }
        Templates.write(
                "worksheet.mustache",
                "worksheet.js",
                Map.of(
                        "title", title,
                        "sheets", sheets,
                        "count", sheets.size(),
                        "labelColour", Templates.colour(BoardTheme.LIGHT.label()),
                        "definitions", assets.definitions()),
                file);
    }

    private static boolean hasStacks(Exercise exercise) {
        return exercise.chapter().start().setup().pieces().values().stream().anyMatch(piece -> piece.height() > 1);
    }

    private static SheetEntry item(int number, Exercise exercise, PageAssets assets) {
        Chapter chapter = exercise.chapter();
        Ply start = Ply.start(chapter.start());
        return new SheetEntry(
                number,
                chapter.name(),
                exercise.goal(),
                chapter.root().notes().comment().strip(),
                chapter.start().rules().stream()
                        .map(HouseRule::description)
                        .sorted()
                        .toList(),
                assets.figure(start, Notes.NONE, List.of()),
                start.turnTexts(new Line(chapter.start(), chapter.root().mainLine()).turns()),
                exercise.why());
    }
}
