package etude.workspace;

import etude.analysis.SolverOptions;
import etude.analysis.engine.EngineCommandLine;
import etude.analysis.review.ReviewEffort;
import java.util.List;

/**
 * What is remembered of the solver.
 *
 * @param outside whether {@code program} analyses the positions that it understands
 * @param arguments separated by spaces; quotation marks hold one together
 */
public record SolverSettings(
        SolverOptions options, ReviewEffort reviewEffort, boolean outside, String program, String arguments) {
    private static final int USUAL_LINES = 2;

    public static SolverSettings read(Settings settings) {
        return new SolverSettings(
                new SolverOptions(
                        settings.getInt("solver.threads", SolverOptions.INTERACTIVE.threads()),
                        settings.getInt("solver.tableMegabytes", SolverOptions.INTERACTIVE.tableMegabytes()),
                        settings.getInt("solver.lines", USUAL_LINES)),
                settings.getEnum("review.effort", ReviewEffort.NORMAL),
                settings.getBoolean("solver.outside", false),
                settings.get("solver.program", ""),
                settings.get("solver.arguments", ""));
    }

    public void write(Settings settings) {
        settings.put("solver.threads", options.threads());
        settings.put("solver.tableMegabytes", options.tableMegabytes());
        settings.put("solver.lines", options.lines());
        settings.put("review.effort", reviewEffort);
        settings.put("solver.outside", outside);
        settings.put("solver.program", program);
        settings.put("solver.arguments", arguments);
    }

    /** What starts the outside engine, with no shell in between; empty if there is none. */
    public List<String> command() {
        return outside && !program.isBlank()
                ? EngineCommandLine.command(program, EngineCommandLine.words(arguments))
                : List.of();
    }
}
