package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.analysis.Level;
import etude.game.Game;
import etude.game.Side;
import etude.idea.Idea;
import etude.library.GameTally;
import etude.library.Library;
import etude.library.LibraryReview;
import etude.library.StoredExplanation;
import etude.library.report.GamePhase;
import etude.library.report.Mistake;
import etude.library.report.MistakeKind;
import etude.library.report.PlayerReport;
import etude.library.report.Reporter;
import etude.task.Monitor;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description =
                "Show a player's results and recurring mistakes. It first reviews games and explains their mistakes.")
final class LibraryReportCommand implements Callable<Integer> {
    private static final int POSITIONS_SHOWN = 3;

    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private LibraryOption library = new LibraryOption();

    @Parameters(paramLabel = "NAME", description = "A whole name, in any case.")
    private String player = "";

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "Begin no further search after this long; the next run goes on. Default: ${DEFAULT-VALUE}.")
    private double seconds = 20;

    @Option(names = "--all", description = "Review every game, however long that takes.")
    private boolean all;

    @Option(names = "--json", description = "Print one JSON object for each of the games that the player plays.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        terminal.require(seconds >= 0, "--time must be 0 or more");
        terminal.require(!player.isBlank(), "NAME is empty");
        Library games = library.in(terminal);
        Reporter reporter = new Reporter(games, terminal.modules());
        List<PlayerReport> before = reporter.report(player, Monitor.NONE);
        if (before.isEmpty()) {
            throw new IOException(games.file() + ": the library has no game of a player named " + player);
        }
        review(games, before);
        for (PlayerReport report : reporter.report(player, Monitor.NONE)) {
            if (json) {
                terminal.println(toJson(report));
            } else {
                print(report);
            }
        }
        return ExitStatus.DONE;
    }

    private void review(Library games, List<PlayerReport> reports) throws IOException {
        long start = System.nanoTime();
        LibraryReview review = new LibraryReview(
                games,
                reports.stream().flatMap(report -> report.pending().stream()).toList(),
                reports.get(0).player(),
                terminal.modules()::explainer,
                Runtime.getRuntime().availableProcessors());
        while (!review.isDone() && (all || (System.nanoTime() - start) / 1e9 < seconds)) {
            review.step(Monitor.NONE);
        }
    }

    private void print(PlayerReport report) {
        Game game = report.game();
        terminal.println(report.player() + ", " + game.name() + ": "
                + GameTally.counted(report.games().size()) + ", " + report.reviewed() + " reviewed"
                + (report.pending().isEmpty() ? "" : " (run it again, or with --all, for more)"));
        for (Side side : Side.values()) {
            terminal.println(
                    "   As " + game.sideName(side) + ", " + report.score(side).describe());
        }
        for (Level level : report.levels()) {
            terminal.println("   Against " + level + ", "
                    + Stream.of(Side.values())
                            .map(side -> "as " + game.sideName(side) + " "
                                    + report.score(side, level).figures())
                            .collect(Collectors.joining("; ")));
        }
        printAccuracy("Accuracy", report.accuracy());
        for (GamePhase phase : GamePhase.values()) {
            printAccuracy("   " + phase.title(), report.accuracy(phase));
        }
        report.months().forEach((month, games) -> printAccuracy("   " + month, OptionalDouble.of(games.getAverage())));
        for (MistakeKind kind : report.kinds()) {
            terminal.println(
                    "   " + kind.title() + ": " + kind.mistakes().size() + " in " + GameTally.counted(kind.games())
                            + kind.idea().map(idea -> ". " + idea.advice()).orElse(""));
            kind.mistakes().stream()
                    .limit(POSITIONS_SHOWN)
                    .forEach(mistake ->
                            terminal.println("      " + mistake.game().title() + ", " + mistake.name() + " ("
                                    + mistake.turn().change() + ") in "
                                    + mistake.position().text()));
        }
    }

    private void printAccuracy(String label, OptionalDouble accuracy) {
        accuracy.ifPresent(value -> terminal.println("   " + label + ": " + Math.round(value) + "%"));
    }

    private static JsonObject toJson(PlayerReport report) {
        JsonObject sides = new JsonObject();
        for (Side side : Side.values()) {
            sides.add(report.game().sideLetter(side), LibraryJson.withTally(new JsonObject(), report.score(side)));
        }
        JsonObject phases = new JsonObject();
        for (GamePhase phase : GamePhase.values()) {
            phases.addProperty(phase.name().toLowerCase(Locale.ROOT), LibraryJson.tenths(report.accuracy(phase)));
        }
        JsonObject months = new JsonObject();
        report.months()
                .forEach((month, games) -> months.addProperty(
                        month.toString(), LibraryJson.tenths(OptionalDouble.of(games.getAverage()))));
        JsonArray kinds = new JsonArray();
        report.kinds().forEach(kind -> kinds.add(toJson(kind, report)));
        JsonObject object = new JsonObject();
        object.addProperty("player", report.player());
        object.addProperty("game", report.game().id());
        object.addProperty("games", report.games().size());
        object.addProperty("reviewed", report.reviewed());
        object.addProperty("pending", report.pending().size());
        object.add("sides", sides);
        object.addProperty("accuracy", LibraryJson.tenths(report.accuracy()));
        object.add("phases", phases);
        object.add("months", months);
        object.add("mistakes", kinds);
        return object;
    }

    private static JsonObject toJson(MistakeKind kind, PlayerReport report) {
        JsonArray positions = new JsonArray();
        for (Mistake mistake : kind.mistakes()) {
            JsonObject object = new JsonObject();
            object.addProperty("id", mistake.game().id());
            object.addProperty("position", mistake.position().text());
            object.add("played", Json.array(mistake.turn().moves()));
            object.add("better", Json.array(mistake.better().moves()));
            object.addProperty("before", ValueJson.rounded(mistake.turn().chanceBefore()));
            object.addProperty("after", ValueJson.rounded(mistake.turn().chanceAfter()));
            object.add(
                    "reasons",
                    JsonParser.parseString(mistake.explanation()
                            .map(StoredExplanation::reasons)
                            .orElse("[]")));
            object.addProperty("outdated", mistake.outdated());
            positions.add(object);
        }
        JsonObject object = new JsonObject();
        object.addProperty("kind", kind.title());
        object.addProperty("idea", kind.idea().map(Idea::id).orElse(null));
        object.addProperty(
                "trend",
                kind.idea()
                        .flatMap(idea -> report.history(idea).trend())
                        .map(trend -> trend.direction().name().toLowerCase(Locale.ROOT))
                        .orElse(null));
        object.addProperty("count", kind.mistakes().size());
        object.add("positions", positions);
        return object;
    }
}
