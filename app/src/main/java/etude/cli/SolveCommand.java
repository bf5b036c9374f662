package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.analysis.ScoreText;
import etude.analysis.values.ValuedLine;
import etude.game.Margin;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Find the best line, and prove the result where there is one.",
        sortOptions = false)
final class SolveCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 256;
    private static final int TABLE_MEGABYTES = 256;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(
            paramLabel = "POSITION",
            description = "A position of either game, in quotation marks; or - to read one a line from standard input.")
    private String position = "";

    @Option(names = "--time", paramLabel = "SECONDS", description = "The most time for a position. Default: 5.")
    private double seconds = 5;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--lines", paramLabel = "K", description = "Give the K best lines. Default: 1.")
    private int lines = 1;

    @Option(names = "--shortest", description = "After a proof, go on until the number of turns is the least.")
    private boolean shortest;

    @Option(names = "--margin", description = "After a proof, go on until the margin in pieces is exact.")
    private boolean margin;

    @Option(names = "--json", description = "Print one JSON object a position.")
    private boolean json;

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Override
    public Integer call() throws IOException {
        terminal.require(seconds > 0 && Double.isFinite(seconds), "--time must be more than 0 seconds");
        terminal.require(threads >= 1 && threads <= MAX_THREADS, "--threads is from 1 to " + MAX_THREADS);
        terminal.require(lines >= 1, "--lines must be 1 or more");
        if (position.equals("-")) {
            return solveEach(new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8)));
        }
        Position parsed = rules.parse(position);
        solve(newSolver(), parsed);
        return ExitStatus.DONE;
    }

    private int solveEach(BufferedReader input) throws IOException {
        Solver solver = newSolver();
        int status = ExitStatus.DONE;
        int number = 1;
        for (String line = input.readLine(); line != null && !terminal.out().checkError(); line = input.readLine()) {
            String text = line.split("[;#]", 2)[0];
            try {
                if (!text.isBlank()) {
                    solve(solver, rules.parse(text));
                    solver.clear();
                }
            } catch (NotationException error) {
                terminal.warn("line " + number + ": " + error.getMessage());
                status = ExitStatus.BAD_INPUT;
            }
            number++;
        }
        return status;
    }

    private Solver newSolver() {
        long heapMegabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new Solver(threads, (int) Math.min(TABLE_MEGABYTES, heapMegabytes / 4));
    }

    private void solve(Solver solver, Position start) {
        SearchLimits limits = SearchLimits.NONE
                .withMillis((long) Math.ceil(seconds * 1000))
                .withLines(lines)
                .withExactMargin(margin)
                .withProofs(shortest ? SearchLimits.Proofs.SHORTEST : SearchLimits.Proofs.FIRST);
        Analysis analysis = solver.analyse(start, limits);
        if (json) {
            terminal.println(toJson(analysis));
        } else {
            print(analysis);
        }
    }

    private void print(Analysis analysis) {
        Position start = analysis.position();
        terminal.println(start.text());
        if (start.isOver()) {
            terminal.println("  The game is over. " + start.status());
            return;
        }
        for (ScoredLine line : analysis.lines()) {
            String moves = line.moves().stream().map(Move::text).collect(Collectors.joining(" "));
            String score = ScoreText.of(start, line) + (line.verdict().isProven() ? " (proven)" : " (estimate)");
            if (margin && ValuedLine.of(start, line).playsForMargin()) {
                // The count of turns is the position's, and the line for the margin may take more or fewer.
                terminal.println("  " + score);
                terminal.println("  Best for the margin: " + moves);
            } else {
                terminal.println("  " + score + ": " + moves);
            }
        }
        analysis.margin().ifPresent(pieces -> terminal.println("  Margin: " + ScoreText.margin(start, pieces)));
        terminal.println(String.format(
                Locale.ROOT,
                "  depth %d, %,d nodes, %.2f s",
                analysis.depth(),
                analysis.nodes(),
                analysis.millis() / 1000.0));
    }

    private static JsonObject toJson(Analysis analysis) {
        JsonObject object = new JsonObject();
        object.addProperty("position", analysis.position().text());
        describeInto(object, analysis.best());
        object.addProperty("depth", analysis.depth());
        object.addProperty("nodes", analysis.nodes());
        object.addProperty("ms", analysis.millis());
        JsonArray all = new JsonArray();
        analysis.lines().forEach(line -> all.add(describeInto(new JsonObject(), line)));
        object.add("lines", all);
        return object;
    }

    private static JsonObject describeInto(JsonObject object, ScoredLine line) {
        Verdict verdict = line.verdict();
        object.addProperty("verdict", verdict.kind().name().toLowerCase(Locale.ROOT));
        object.addProperty("turns", verdict.isDecisive() ? Integer.valueOf(verdict.turns()) : null);
        object.addProperty("shortest", verdict.shortest());
        object.add("line", Json.array(line.moves()));
        object.addProperty("chance", Math.round(line.winChance() * 1000) / 1000.0);
        object.addProperty("margin", line.margin().map(Margin::pieces).orElse(null));
        object.addProperty("exact", line.margin().filter(Margin::exact).isPresent());
        return object;
    }
}
