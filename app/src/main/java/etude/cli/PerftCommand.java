package etude.cli;

import etude.game.Perft;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "perft", description = "Count the move sequences of a given length.")
final class PerftCommand implements Runnable {
    private static final int MAX_DEPTH = 200;

    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Parameters(index = "0", paramLabel = "POSITION", description = "A position of either game, in quotation marks.")
    private String position = "";

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The number of moves in a sequence.")
    private int depth;

    @Override
    public void run() {
        terminal.require(depth >= 0 && depth <= MAX_DEPTH, "DEPTH is from 0 to " + MAX_DEPTH + ", not " + depth);
        terminal.out().println(Perft.count(rules.parse(position), depth));
    }
}
