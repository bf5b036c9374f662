package etude.cli;

import picocli.CommandLine.Command;

@Command(name = "diagram")
final class DiagramCommand {}
