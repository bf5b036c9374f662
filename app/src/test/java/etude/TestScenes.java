package etude;

import etude.diagram.GamePainter;
import etude.diagram.Mark;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Position;
import etude.game.Setup;
import java.util.List;

/** Scenes of the games that ship. */
public final class TestScenes {
    private TestScenes() {}

    public static GamePainter painter(Game game) {
        return TestGames.MODULES.get(game).painter();
    }

    public static Scene of(Setup setup) {
        return Scene.of(painter(setup.game()), setup);
    }

    public static Scene of(Position position) {
        return of(position.setup());
    }

    public static Scene playable(Position position) {
        return Scene.playable(painter(position.game()), position);
    }

    public static List<Mark> tactics(Position position) {
        return Mark.tactics(painter(position.game()), position);
    }
}
