package etude.cli;

import picocli.CommandLine.Command;

@Command(
        name = "puzzles",
        description = "Verify puzzles, or find new ones.",
        subcommands = {VerifyPuzzlesCommand.class, FindPuzzlesCommand.class})
final class PuzzlesCommand {}
