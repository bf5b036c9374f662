package etude.cli;

import picocli.CommandLine.Command;

@Command(name = "review")
final class ReviewCommand {}
