package etude.cli;

import picocli.CommandLine.Command;

@Command(
        name = "library",
        description = "Keep games in the library, list, explore and export them, and report on a player.",
        subcommands = {
            LibraryAddCommand.class,
            LibraryGamesCommand.class,
            LibraryExploreCommand.class,
            LibraryReportCommand.class,
            LibraryAliasCommand.class,
            LibraryExportCommand.class
        })
final class LibraryCommand {}
