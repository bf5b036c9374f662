package etude.format.page;

import com.samskivert.mustache.Mustache;
import etude.diagram.Scene;
import etude.format.io.FormatException;
import etude.format.page.ChapterPassages.Passage;
import etude.format.page.PageAssets.Figure;
import etude.format.page.PagePuzzle.Challenge;
import etude.format.page.PagePuzzle.PageHint;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Place;
import etude.study.Ply;
import etude.study.Study;
import etude.task.Monitor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A study as one HTML page that refers to nothing outside itself. Its text reads as a book, and its script adds a board
 * to play through. Chapters are written one by one, and none is kept.
 */
public final class StudyPage {
    public static final String ENDING = ".html";

    /** What a phone's browser still opens. */
    private static final int MOST_CHAPTERS = 1000;

    private static final int MOST_MOVES = 50_000;

    /** @param headed false if its name would only repeat the page's title */
    record PageSection(
            String name,
            boolean headed,
            List<PageFact> facts,
            String comment,
            Figure figure,
            @Nullable PagePuzzle quiz,
            List<PageHint> hints,
            List<Passage> passages,
            Mustache.Lambda data) {}

    record PageFact(String name, String value) {}

    private StudyPage() {}

    /** Refuses a study that is too large, before any work is spent on it. */
    public static void checkSize(Study study) throws FormatException {
        int chapters = study.chapters().size();
        long moves = study.chapters().stream()
                .mapToLong(chapter -> chapter.root().descendants())
                .sum();
        if (chapters > MOST_CHAPTERS || moves > MOST_MOVES) {
            throw new FormatException(String.format(
                    Locale.ROOT,
                    "A web page holds up to %,d chapters and %,d moves, and this would have %,d and %,d. Export a part of it.",
                    MOST_CHAPTERS,
                    MOST_MOVES,
                    chapters,
                    moves));
        }
    }

    /** A chapter is a puzzle to try if {@code quizzes} has one for it. */
    public static void save(
            Study study,
            Function<Position, Scene> scenes,
            Function<Chapter, Optional<PagePuzzle>> quizzes,
            Path file,
            Monitor monitor)
            throws FormatException {
        checkSize(study);
        PageAssets assets = new PageAssets(scenes);
        List<Chapter> chapters = study.chapters();
        Iterator<PageSection> sections = IntStream.range(0, chapters.size())
                .mapToObj(i -> {
                    if (monitor.isCancelled()) {
                        throw new CancellationException();
                    }
                    monitor.progress(i / (double) chapters.size());
                    Chapter chapter = chapters.get(i);
                    boolean headed = chapters.size() > 1 || !chapter.name().equals(study.title());
                    return section(chapter, headed, quizzes.apply(chapter).orElse(null), assets);
                })
                .iterator();
        Templates.write(
                "page.mustache",
                "page.js",
                Map.of(
                        "title", study.title(),
                        "several", chapters.size() > 1,
                        "names", chapters.stream().map(Chapter::name).toList(),
                        "sections", sections,
                        "tables", assets.tables(),
                        "definitions", assets.definitions()),
                file);
    }

    private static PageSection section(Chapter chapter, boolean headed, @Nullable PagePuzzle quiz, PageAssets assets) {
        Place start = new Place(chapter.root(), Ply.start(chapter.start()));
        ChapterPositions positions = new ChapterPositions(assets, start);
        List<Challenge> challenges = quiz == null ? List.of() : quiz.challenges();
        challenges.forEach(positions::add);
        ChapterPassages passages = new ChapterPassages(assets, positions);
        return new PageSection(
                chapter.name(),
                headed,
                facts(chapter),
                ChapterPassages.comment(start),
                passages.figure(start),
                quiz,
                challenges.isEmpty() ? List.of() : challenges.get(0).hints(),
                passages.after(start),
                positions.json());
    }

    /** Leaves out the question marks with which records say that they do not know. */
    private static List<PageFact> facts(Chapter chapter) {
        Game game = chapter.game();
        Map<String, String> players = Map.of(
                Chapter.FIRST_PLAYER, game.sideName(Side.FIRST), Chapter.SECOND_PLAYER, game.sideName(Side.SECOND));
        List<PageFact> facts = new ArrayList<>(List.of(new PageFact("Game", game.name())));
        chapter.tags().forEach((tag, value) -> facts.add(new PageFact(players.getOrDefault(tag, tag), value)));
        game.houseRules().stream()
                .filter(chapter.start().rules()::contains)
                .forEach(rule -> facts.add(new PageFact("House rule", rule.description())));
        facts.removeIf(fact -> fact.value().matches("[\\s?.*]*"));
        return facts;
    }
}
