package etude.practice.course;

import etude.game.Game;
import etude.module.GameModules;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The courses that come with Etude, each read when it is first wanted. For any thread that may wait. */
public final class CourseCatalogue {
    private final GameModules modules;
    private final Map<Game, Course> courses = new HashMap<>();

    public CourseCatalogue(GameModules modules) {
        this.modules = modules;
    }

    /** It may have no lessons. */
    public synchronized Course of(Game game) throws IOException {
        Course course = courses.get(game);
        if (course == null) {
            course = Course.read(
                    game, modules.get(game).ideas(), modules.formats().reader());
            courses.put(game, course);
        }
        return course;
    }
}
