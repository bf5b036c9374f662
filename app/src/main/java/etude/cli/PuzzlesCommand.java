package etude.cli;

import picocli.CommandLine.Command;

@Command(name = "puzzles")
final class PuzzlesCommand {}
