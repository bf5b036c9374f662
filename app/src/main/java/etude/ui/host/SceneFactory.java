package etude.ui.host;

import etude.diagram.GamePainter;
import etude.diagram.Orientation;
import etude.diagram.PieceCount;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.text.Messages;
import etude.workspace.Settings;
import etude.workspace.share.Handouts;
import java.util.List;

/** Makes scenes with each game's painter, in the orientation that the user has chosen. */
public final class SceneFactory {
    private final GameModules modules;
    private final Settings settings;

    public SceneFactory(GameModules modules, Settings settings) {
        this.modules = modules;
        this.settings = settings;
    }

    public GamePainter painter(Game game) {
        return modules.get(game).painter();
    }

    /** Just the pieces, to look at. */
    public Scene scene(Setup setup) {
        return turned(Scene.of(painter(setup.game()), setup));
    }

    public Scene scene(Position position) {
        return scene(position.setup());
    }

    /** The end of a line, with its last turn marked. */
    public Scene after(Line line) {
        return withLastTurn(scene(line.end()), line);
    }

    /** The pieces, with every legal move open to the user. */
    public Scene playable(Position position) {
        return turned(Scene.playable(painter(position.game()), position));
    }

    public Scene playableAfter(Line line) {
        return withLastTurn(playable(line.end()), line);
    }

    /** Writes pages, worksheets and animations whose boards stand as these do. */
    public Handouts handouts() {
        return new Handouts(modules, this::scene);
    }

    private static Scene withLastTurn(Scene scene, Line line) {
        List<Line> turns = line.turns();
        return turns.isEmpty()
                ? scene
                : scene.withLastMoves(turns.get(turns.size() - 1).moves());
    }

    Scene turned(Scene scene) {
        return scene.withOrientation(
                new Orientation(settings.getInt(key(scene.setup().game()), 0)));
    }

    void setOrientation(Game game, Orientation orientation) {
        settings.put(key(game), orientation.degrees());
    }

    private static String key(Game game) {
        return "board.orientation." + game.id();
    }

    /** What stands on the board of a draft, which need not be a possible position. */
    List<PieceCount> counts(Setup draft) {
        GameModule module = modules.get(draft.game());
        return module.setupTools().palette().stream()
                .flatMap(List::stream)
                .map(type -> {
                    long number = draft.pieces().values().stream()
                            .filter(piece -> piece.side() == type.side() && piece.kind() == type.kind())
                            .count();
                    Side side = type.side();
                    return new PieceCount(
                            "draft." + (side == null ? "" : draft.game().sideLetter(side)) + type.kind(),
                            type,
                            Long.toString(number),
                            Messages.get("setup.countOnBoard", module.painter().describe(type), number),
                            PieceCount.Kind.PLAIN);
                })
                .toList();
    }

    List<PieceCount> counts(Position position) {
        return modules.get(position.game()).counts(position);
    }
}
