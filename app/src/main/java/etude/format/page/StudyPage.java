package etude.format.page;

import com.samskivert.mustache.Mustache;
import etude.format.io.FormatException;
import etude.format.page.ChapterNotes.SetNote;
import etude.format.page.ChapterPassages.Passage;
import etude.format.page.PageAssets.Figure;
import etude.format.page.PageExercise.Challenge;
import etude.format.page.PageExercise.PageHint;
import etude.format.page.PageExercise.Step;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Ply;
import etude.study.Study;
import etude.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A study as one HTML page that refers to nothing outside itself. Its text reads as a book, and its script adds a board
 * to play through. Chapters are written one by one, and none is kept.
 */
public final class StudyPage {
    public static final String ENDING = ".html";

    /** What a browser still opens. */
    private static final int MOST_CHAPTERS = 5000;

    private static final int MOST_MOVES = 100_000;

    /** The diagrams in the text are for paper, and in a longer page would be half of the file. */
    private static final int MOST_CHAPTERS_WITH_DIAGRAMS = 1000;

    /**
     * @param headed false if its name would only repeat the page's title
     * @param facts an exercise keeps them with its solution, since a tag may name its idea
     */
    record PageSection(
            String name,
            boolean headed,
            List<PageFact> facts,
            List<PageFact> rules,
            String comment,
            Figure figure,
            @Nullable PageExercise exercise,
            List<PageHint> hints,
            @Nullable ReviewSummary review,
            List<Passage> passages,
            List<SetNote> why,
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
            throw new FormatException(Messages.get("page.tooLarge", MOST_CHAPTERS, MOST_MOVES, chapters, moves));
        }
    }

    /** Writes the study's chapters as {@code prepared} gives them, in the same order. */
    public static void save(Study study, Stream<PageChapter> prepared, BoardLooks looks, Path file)
            throws FormatException {
        PageAssets assets = PageAssets.forScreen(looks);
        List<Chapter> chapters = study.chapters();
        Iterator<PageSection> sections = prepared.map(one -> section(
                        one, chapters.size() > 1 || !one.chapter().name().equals(study.title()), assets))
                .iterator();
        Templates.write(
                "page.mustache",
                "page.js",
                Map.of(
                        "title", study.title(),
                        "several", chapters.size() > 1,
                        "diagrams", chapters.size() <= MOST_CHAPTERS_WITH_DIAGRAMS,
                        "names", chapters.stream().map(Chapter::name).toList(),
                        "sections", sections,
                        "tables", assets.tables(),
                        "definitions", assets.definitions()),
                file);
    }

    private static PageSection section(PageChapter prepared, boolean headed, PageAssets assets) {
        Chapter chapter = prepared.chapter();
        PageExercise exercise = prepared.exercise();
        PageReview review = prepared.review();
        Map<MovePath, PageNote> explained = review == null ? Map.of() : review.notes();
        Place start = new Place(chapter.root(), Ply.start(chapter.start()));
        ChapterPositions positions =
                new ChapterPositions(assets, start, path -> ChapterPassages.arrows(explained.get(path)));
        List<Challenge> challenges = exercise == null ? List.of() : exercise.challenges();
        challenges.forEach(positions::add);
        ChapterNotes notes = new ChapterNotes(positions);
        ChapterPassages passages = new ChapterPassages(assets, positions, notes, explained);
        Step first = challenges.isEmpty() ? Step.NONE : challenges.get(0).firstStep();
        return new PageSection(
                chapter.name(),
                headed,
                facts(chapter),
                rules(chapter),
                ChapterPassages.comment(start),
                exercise == null
                        ? passages.figure(start)
                        : assets.figure(start.ply(), Notes.NONE.withShapes(first.shapes()), List.of()),
                exercise,
                first.hints(),
                review == null
                        ? null
                        : ReviewSummary.of(
                                review,
                                chapter.game(),
                                assets.painter(chapter.start()),
                                path -> positions.indexOf(positions.plyAt(path))),
                passages.after(start),
                prepared.why().stream().map(notes::set).toList(),
                positions.data());
    }

    /** Leaves out the question marks with which records say that they do not know. */
    private static List<PageFact> facts(Chapter chapter) {
        Game game = chapter.game();
        Map<String, String> players = Map.of(
                Chapter.FIRST_PLAYER, game.sideName(Side.FIRST), Chapter.SECOND_PLAYER, game.sideName(Side.SECOND));
        List<PageFact> facts = new ArrayList<>(List.of(new PageFact(Messages.get("library.game"), game.name())));
        chapter.tags().forEach((tag, value) -> facts.add(new PageFact(players.getOrDefault(tag, tag), value)));
        facts.removeIf(fact -> fact.value().matches("[\\s?.*]*"));
        return facts;
    }

    private static List<PageFact> rules(Chapter chapter) {
        return chapter.game().houseRules().stream()
                .filter(chapter.start().rules()::contains)
                .map(HouseRule::description)
                .map(rule -> new PageFact(Messages.get("page.fact.houseRule"), rule))
                .toList();
    }
}
