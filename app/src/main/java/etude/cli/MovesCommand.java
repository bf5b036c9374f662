package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.analysis.ScoreText;
import etude.analysis.SolverOptions;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValueSearch;
import etude.analysis.values.MoveValues;
import etude.analysis.values.PlacementValues;
import etude.analysis.values.ValuedLine;
import etude.game.Position;
import etude.text.Messages;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "moves", description = "Give the value of every legal move, the best first.", sortOptions = false)
final class MovesCommand implements Callable<Integer> {
    private static final int TURNS_SHOWN = 6;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "POSITION", description = "A position, in quotation marks.")
    private String position = "";

    @Option(names = "--time", paramLabel = "SECONDS", description = "The most time for all moves together. Default: 3.")
    private double seconds = 3;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Override
    public Integer call() {
        terminal.require(seconds > 0 && Double.isFinite(seconds), "--time must be more than 0 seconds");
        Position start = rules.parse(position);
        long began = System.nanoTime();
        MoveValues values = MoveValueSearch.run(
                start,
                SolverOptions.DEFAULT.newSolver(),
                () -> System.nanoTime() - began > seconds * 1e9,
                unused -> {});
        if (json) {
            terminal.println(toJson(values));
        } else {
            print(values);
        }
        return ExitStatus.DONE;
    }

    private void print(MoveValues values) {
        Position start = values.position();
        terminal.println(start.text());
        terminal.println("  " + (start.isOver() ? "The game is over. " : "") + start.status());
        if (PlacementValues.of(values)
                .filter(placements -> !placements.matter())
                .isPresent()) {
            terminal.println("  " + Messages.get("idea.anyPlacement"));
        }
        for (MoveValue move : values.all()) {
            ValuedLine value = move.value();
            terminal.println(String.format(
                    Locale.ROOT,
                    "  %-7s %-24s %5s  %s",
                    start.display(move.move()),
                    value.verdict().isProven() ? value.describe() : ScoreText.percent(value.chance()),
                    value.margin().map(ScoreText::label).orElse(""),
                    value.line().firstTurns(TURNS_SHOWN).display()));
        }
    }

    private static JsonObject toJson(MoveValues values) {
        JsonArray moves = new JsonArray();
        values.all().forEach(move -> moves.add(ValueJson.of(move)));
        JsonObject object = new JsonObject();
        object.addProperty("position", values.position().text());
        object.add("moves", moves);
        return object;
    }
}
