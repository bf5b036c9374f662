package etude.cli;

import picocli.CommandLine.Command;

@Command(
        name = "library",
        description = "Keep games in the library, list and explore them, and report on a player.",
        subcommands = {
            LibraryAddCommand.class,
            LibraryGamesCommand.class,
            LibraryExploreCommand.class,
            LibraryReportCommand.class
        })
final class LibraryCommand {}
