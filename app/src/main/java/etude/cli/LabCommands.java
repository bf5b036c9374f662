package etude.cli;

import picocli.CommandLine;

/** The commands for measuring and training the solver. */
final class LabCommands {
    private LabCommands() {}

    static void register(CommandLine root) {}
}
