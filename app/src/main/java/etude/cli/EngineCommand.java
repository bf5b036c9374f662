package etude.cli;

import picocli.CommandLine.Command;

@Command(name = "engine")
final class EngineCommand {}
