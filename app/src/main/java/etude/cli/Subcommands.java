package etude.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands under {@code etude}. */
final class Subcommands {
    private static final List<Class<?>> ALL = List.of(
            SolveCommand.class,
            MovesCommand.class,
            ExplainCommand.class,
            OutlineCommand.class,
            ForecastCommand.class,
            IdeasCommand.class,
            ShowCommand.class,
            ConvertCommand.class,
            PerftCommand.class,
            ReviewCommand.class,
            DiagramCommand.class,
            PuzzlesCommand.class,
            LibraryCommand.class,
            FairCommand.class,
            OpeningsCommand.class,
            BookCommand.class,
            EngineCommand.class,
            BenchCommand.class,
            MatchCommand.class,
            TrainCommand.class);

    private Subcommands() {}

    /** Adds the one that the arguments begin with, since building all of them shows in a short run; or else all. */
    static CommandLine under(EtudeCommand etude, String... args) {
        List<Class<?>> named = ALL.stream()
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        CommandLine root = new CommandLine(etude);
        (named.isEmpty() ? ALL : named).forEach(root::addSubcommand);
        return root;
    }
}
