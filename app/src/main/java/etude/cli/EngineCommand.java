package etude.cli;

import etude.analysis.engine.EngineServer;
import etude.analysis.engine.EngineSupport;
import etude.module.GameModule;
import etude.text.Version;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "engine", description = "Speak UAI or UGI on standard input and output.")
final class EngineCommand implements Callable<Integer> {
    private static final Duration WARM_UP = Duration.ofMillis(800);

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException {
        List<EngineSupport> games = terminal.modules().each(GameModule::engineSupport);
        new EngineServer(Version.TITLE, games, WARM_UP, terminal.out())
                .serve(new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8)));
        return ExitStatus.DONE;
    }
}
