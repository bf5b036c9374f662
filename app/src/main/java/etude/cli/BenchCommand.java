package etude.cli;

import etude.lab.Bench;
import etude.lab.Match;
import etude.module.GameModule;
import etude.search.SearchLimits;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Search fixed positions to a fixed depth; print the nodes and the speed.")
final class BenchCommand implements Runnable {
    @Mixin
    private Terminal terminal = new Terminal();

    @Option(names = "--depth", paramLabel = "N", description = "In actions (default: ${DEFAULT-VALUE}).")
    private int depth = 14;

    @Option(names = "--threads", paramLabel = "N", description = "With more than 1, the node count varies.")
    private int threads = 1;

    @Override
    public void run() {
        terminal.require(
                depth >= 1 && depth <= SearchLimits.MAX_DEPTH, "--depth is from 1 to " + SearchLimits.MAX_DEPTH);
        terminal.require(threads >= 1 && threads <= 256, "--threads is from 1 to 256");
        Bench.warmUp(terminal.modules().all().stream().map(GameModule::openings).toList(), depth, threads);
        long nodes = 0;
        long nanos = 0;
        for (GameModule module : terminal.modules().all()) {
            Bench.Result result = Bench.run(module.openings(), Match.Starts.USUAL, depth, threads);
            print(module.game().id() + ": ", result);
            nodes += result.nodes();
            nanos += result.nanos();
        }
        print("", new Bench.Result(nodes, nanos));
    }

    private void print(String label, Bench.Result result) {
        terminal.println(
                String.format(Locale.ROOT, "%s%d nodes %d nps", label, result.nodes(), result.nodesPerSecond()));
    }
}
