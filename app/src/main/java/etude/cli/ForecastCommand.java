package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.analysis.forecast.EndReader;
import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.Forecaster;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "forecast",
        description = "Estimate how games from a position end: who owns each square, or what the loser runs out of.",
        sortOptions = false)
final class ForecastCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "POSITION", description = "A position of either game, in quotation marks.")
    private String position = "";

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Override
    public Integer call() {
        Position start = rules.parse(position);
        EndReader reader = terminal.modules().get(start.game()).endReader();
        Forecast forecast = new Forecaster(reader, () -> false).forecast(start);
        if (json) {
            terminal.println(toJson(forecast));
        } else {
            print(forecast);
        }
        return ExitStatus.DONE;
    }

    private void print(Forecast forecast) {
        Position start = forecast.position();
        terminal.println(start.text());
        terminal.println(
                start.isOver()
                        ? "  The game is over. " + start.status()
                        : "  An estimate from " + forecast.games() + " quick games.");
        if (forecast.unfinished() > 0) {
            terminal.println("  Cut off, and counted as they stood: " + forecast.unfinished() + ".");
        }
        if (!forecast.owners().isEmpty()) {
            printOwners(forecast);
        }
        forecast.endings()
                .forEach(met -> terminal.println("  " + column(percent(met.share())) + "%  "
                        + met.ending().title()));
    }

    private void printOwners(Forecast forecast) {
        Position start = forecast.position();
        Side mover = start.sideToMove();
        terminal.println("  How often each square ended as " + start.game().sideName(mover) + "'s, in per cent:");
        List<Cell> cells = start.setup().cells();
        int columns = cells.stream().mapToInt(Cell::column).max().orElseThrow() + 1;
        for (int row = cells.stream().mapToInt(Cell::row).max().orElseThrow(); row >= 0; row--) {
            StringBuilder line = new StringBuilder(column(row + 1));
            for (int file = 0; file < columns; file++) {
                Cell cell = new Cell(file, row);
                line.append(column(forecast.owners().containsKey(cell) ? percent(forecast.share(cell, mover)) : "-"));
            }
            terminal.println(line.toString());
        }
        terminal.println(IntStream.range(0, columns)
                .mapToObj(file -> column((char) ('a' + file)))
                .collect(Collectors.joining("", column(""), "")));
    }

    private static long percent(double share) {
        return Math.round(100 * share);
    }

    private static String column(Object value) {
        return String.format(Locale.ROOT, "%4s", value);
    }

    private static JsonObject toJson(Forecast forecast) {
        Position start = forecast.position();
        JsonObject object = new JsonObject();
        object.addProperty("position", start.text());
        object.addProperty("games", forecast.games());
        object.addProperty("unfinished", forecast.unfinished());
        JsonObject owners = new JsonObject();
        forecast.owners().forEach((cell, owner) -> owners.addProperty(cell.name(), owner.of(start.sideToMove())));
        object.add("owners", owners);
        JsonArray endings = new JsonArray();
        for (Forecast.EndingShare met : forecast.endings()) {
            JsonObject ending = new JsonObject();
            ending.addProperty("loser", start.game().sideLetter(met.ending().loser()));
            ending.addProperty("cause", met.ending().cause());
            ending.addProperty("share", met.share());
            endings.add(ending);
        }
        object.add("endings", endings);
        return object;
    }
}
