package etude.format.page;

import etude.diagram.BoardTheme;
import etude.diagram.Scene;
import etude.format.io.FormatException;
import etude.format.page.PageAssets.Figure;
import etude.game.HouseRule;
import etude.game.Line;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Ply;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puzzles to solve on paper, as an HTML page that prints six to a sheet, with the answers on sheets of their own. */
public final class Worksheet {
    private static final int PER_SHEET = 6;

    /** The chapter's main line is the answer. */
    public record Exercise(Chapter chapter, String goal) {}

    record SheetEntry(
            int number,
            String name,
            String goal,
            String text,
            List<String> rules,
            Figure figure,
            List<String> answer) {}

    record Sheet(List<SheetEntry> items) {}

    private Worksheet() {}

    public static void save(String title, List<Exercise> exercises, Function<Position, Scene> scenes, Path file)
            throws FormatException {
        PageAssets assets = new PageAssets(scenes);
        List<SheetEntry> items = IntStream.range(0, exercises.size())
                .mapToObj(i -> item(i + 1, exercises.get(i), assets))
                .toList();
        List<Sheet> sheets = IntStream.iterate(0, i -> i < items.size(), i -> i + PER_SHEET)
                .mapToObj(i -> new Sheet(items.subList(i, Math.min(items.size(), i + PER_SHEET))))
                .toList();
        Templates.write(
                "worksheet.mustache",
                "worksheet.js",
                Map.of(
                        "title",
                        title,
                        "sheets",
                        sheets,
                        "count",
                        sheets.size(),
                        "labelColour",
                        String.format(
                                Locale.ROOT, "#%06x", BoardTheme.LIGHT.label().getRGB() & 0xffffff),
                        "definitions",
                        assets.definitions()),
                file);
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
                assets.figure(start, List.of()),
                start.turnTexts(new Line(chapter.start(), chapter.root().mainLine()).turns()));
    }
}
