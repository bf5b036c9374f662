package etude.module;

import etude.analysis.values.TurnAssessor;
import etude.format.Formats;
import etude.game.Game;
import etude.game.Games;
import etude.idea.Explainer;
import etude.idea.Idea;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The games that a run of Etude knows, in the order in which they are offered. */
public final class GameModules {
    private final List<GameModule> all;
    private final long explainingNodes;
    private final Map<Game, Explainer> explainers = new ConcurrentHashMap<>();

    /** @param explainingNodes for each search of an explanation */
    public GameModules(List<GameModule> all, long explainingNodes) {
        this.all = List.copyOf(all);
        this.explainingNodes = explainingNodes;
    }

    public static GameModules of(GameModule... modules) {
        return new GameModules(List.of(modules), Explainer.USUAL_NODES);
    }

    public List<GameModule> all() {
        return all;
    }

    /** Always the same one, so that what one part of the program has asked, the others get at once. */
    public Explainer explainer(Game game) {
        return explainers.computeIfAbsent(
                game, unused -> new Explainer(get(game).ideas(), get(game).endReader(), explainingNodes));
    }

    public TurnAssessor assessor(Game game) {
        return explainer(game).assessor();
    }

    /** The game whose catalogue has this idea. */
    public Game gameOf(Idea idea) {
        return all.stream()
                .filter(module -> module.ideas().all().contains(idea))
                .findFirst()
                .orElseThrow()
                .game();
    }

    public GameModule get(Game game) {
        return all.stream()
                .filter(module -> module.game().equals(game))
                .findFirst()
                .orElseThrow();
    }

    /** One part of every module, for code that needs no more. */
    public <T> List<T> each(Function<GameModule, T> part) {
        return all.stream().map(part).toList();
    }

    public List<Start> starts() {
        return all.stream().flatMap(module -> module.starts().stream()).toList();
    }

    public Games games() {
        return new Games(each(GameModule::game));
    }

    public Formats formats() {
        return new Formats(each(GameModule::records));
    }
}
