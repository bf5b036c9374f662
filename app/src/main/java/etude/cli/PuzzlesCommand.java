package etude.cli;

import picocli.CommandLine.Command;

@Command(
        name = "puzzles",
        description = "Verify puzzles, find new ones, or choose a pack.",
        subcommands = {VerifyPuzzlesCommand.class, FindPuzzlesCommand.class, PackPuzzlesCommand.class})
final class PuzzlesCommand {}
