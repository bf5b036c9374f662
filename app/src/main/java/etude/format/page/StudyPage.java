package etude.format.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import etude.diagram.BoardTheme;
import etude.diagram.Scene;
import etude.diagram.SvgSheet;
import etude.format.page.ChapterPassages.Figure;
import etude.format.page.ChapterPassages.Passage;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Place;
import etude.study.Ply;
import etude.study.PuzzleSpec;
import etude.study.Study;
import etude.task.Monitor;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** A study as one HTML page, which has no scripts and refers to nothing outside itself. */
public final class StudyPage {
    /** It escapes every value but the diagrams. An empty text or a zero leaves its section out. */
    private static final Template PAGE = Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .withLoader(StudyPage::resource)
            .compile("{{> page.mustache}}");

    /** @param headed false if its name would only repeat the page's title */
    record PageSection(
            String name,
            boolean headed,
            List<PageFact> facts,
            String comment,
            Figure figure,
            boolean folded,
            List<Passage> passages) {}

    record PageFact(String name, String value) {}

    private StudyPage() {}

    public static String html(Study study, Function<Position, Scene> scenes, Monitor monitor) {
        SvgSheet sheet = new SvgSheet(BoardTheme.LIGHT);
        ChapterPassages passages = new ChapterPassages(sheet, scenes);
        boolean several = study.chapters().size() > 1;
        List<PageSection> sections = new ArrayList<>();
        for (Chapter chapter : study.chapters()) {
            Place start = new Place(chapter.root(), Ply.start(chapter.start()));
            sections.add(new PageSection(
                    chapter.name(),
                    several || !chapter.name().equals(study.title()),
                    facts(chapter),
                    ChapterPassages.comment(start),
                    passages.figure(start),
                    chapter.puzzle() != null && start.childCount() > 0,
                    passages.after(start)));
            monitor.progress(sections.size() / (double) study.chapters().size());
            if (monitor.isCancelled()) {
                throw new CancellationException();
            }
        }
        return PAGE.execute(Map.of(
                "title", study.title(), "several", several, "sections", sections, "definitions", sheet.definitions()));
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
        PuzzleSpec puzzle = chapter.puzzle();
        if (puzzle != null) {
            facts.add(new PageFact("Puzzle", game.sideName(chapter.start().sideToMove()) + " to " + task(puzzle)));
        }
        facts.removeIf(fact -> fact.value().matches("[\\s?.*]*"));
        return facts;
    }

    private static String task(PuzzleSpec puzzle) {
        return switch (puzzle.goal()) {
            case WIN -> "win in " + puzzle.turns();
            case DEFEND -> "defend";
            case BEST -> "find the best turn";
        };
    }

    private static Reader resource(String name) {
        return new InputStreamReader(Objects.requireNonNull(StudyPage.class.getResourceAsStream(name), name), UTF_8);
    }
}
