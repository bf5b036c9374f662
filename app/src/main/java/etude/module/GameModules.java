package etude.module;

import etude.format.Formats;
import etude.game.Game;
import etude.game.Games;
import java.util.List;
import java.util.function.Function;

/** The games that a run of Etude knows, in the order in which they are offered. */
public record GameModules(List<GameModule> all) {
    public GameModules {
        all = List.copyOf(all);
    }

    public static GameModules of(GameModule... modules) {
        return new GameModules(List.of(modules));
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
