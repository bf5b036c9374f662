package etude.cli;

import etude.Bundled;
import etude.analysis.engine.Dialect;
import etude.analysis.engine.EngineServer;
import etude.format.TextDecoder;
import etude.game.Game;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "engine", description = "Speak UAI (Ataxx) or UGI (TZAAR by default) on standard input and output.")
final class EngineCommand implements Callable<Integer> {
    private static final Duration WARM_UP = Duration.ofMillis(800);

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException {
        List<Game> tzaarFirst = Stream.concat(Stream.of(Tzaar.GAME), Bundled.GAMES.all().stream())
                .distinct()
                .toList();
        Map<Dialect, List<Game>> games = Map.of(Dialect.UAI, List.of(Ataxx.GAME), Dialect.UGI, tzaarFirst);
        String name = new EtudeCommand.Version().getVersion()[0];
        new EngineServer(name, games, WARM_UP, terminal.out()).serve(TextDecoder.lines(terminal.in()));
        return ExitStatus.DONE;
    }
}
