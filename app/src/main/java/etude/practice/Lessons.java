package etude.practice;

import etude.format.StudyReader;
import etude.game.Game;
import etude.idea.Idea;
import etude.study.Chapter;
import etude.study.Shape;
import java.io.IOException;
import java.util.List;

/** A game's bundled lessons on strategy. An idea's lesson is the chapters whose {@link #THEME} tag names it, each a task. */
public record Lessons(List<Chapter> chapters) {
    public static final String THEME = "Theme";

    /** What follows the game's id in the name of their study. */
    public static final String FILE_ENDING = "-strategy";

    public static Lessons of(Game game, StudyReader reader) throws IOException {
        return new Lessons(BundledStudies.chapters(game.id() + FILE_ENDING, reader));
    }

    /** Whether a lesson holds the shape back until a hint is asked for. */
    public static boolean isHint(Shape shape) {
        return shape.brush() == Shape.Brush.GREEN;
    }

    /** The first one's name is the lesson's. */
    public List<Chapter> on(Idea idea) {
        return chapters.stream()
                .filter(chapter -> idea.hasId(chapter.tags().getOrDefault(THEME, "")))
                .toList();
    }
}
