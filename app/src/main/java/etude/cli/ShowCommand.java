package etude.cli;

import com.google.gson.JsonObject;
import etude.format.record.HouseRules;
import etude.game.Move;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "List every chapter or game of a study or record.")
final class ShowCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "Any file that the window opens.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print one JSON object a chapter.")
    private boolean json;

    /** Made at the first puzzle, since its tables are large. */
    private @Nullable PuzzleSearch search;

    @Override
    public Integer call() throws IOException {
        List<Chapter> chapters = terminal.read(file).chapters();
        if (json) {
            // Puzzles share the prover's table, so they are checked in order to get the same answers every time.
            boolean puzzles = chapters.stream().anyMatch(chapter -> chapter.puzzle() != null);
            (puzzles ? chapters.stream() : chapters.parallelStream())
                    .map(this::jsonLine)
                    .forEachOrdered(terminal.out()::print);
        } else {
            for (int i = 0; i < chapters.size(); i++) {
                terminal.out().print(i == 0 ? "" : System.lineSeparator());
                print(i + 1, chapters.get(i));
            }
        }
        return ExitStatus.DONE;
    }

    private void print(int number, Chapter chapter) {
        List<Move> moves = chapter.root().mainLine();
        Position end = chapter.start().playAll(moves);
        terminal.println(number + ". " + chapter.name() + " (" + chapter.game().name() + ")");
        chapter.tags().forEach(this::printField);
        PuzzleSpec puzzle = chapter.puzzle();
        if (puzzle != null) {
            printField("puzzle", goal(puzzle) + (puzzle.turns() > 0 ? ", " + puzzle.turns() + " turns" : ""));
        }
        printField("rules", String.join(", ", HouseRules.ids(chapter.start())));
        printField("start", chapter.start().text());
        printField("moves", moves.stream().map(Move::text).collect(Collectors.joining(" ")));
        int inVariations = chapter.root().descendants() - moves.size();
        printField("variations", inVariations == 0 ? "" : inVariations + (inVariations == 1 ? " move" : " moves"));
        printField("end", moves.isEmpty() ? "" : end.text());
        printField("status", end.status());
    }

    private void printField(String name, String value) {
        if (!value.isEmpty()) {
            terminal.println("   " + name + ":" + " ".repeat(Math.max(1, 12 - name.length())) + value);
        }
    }

    private String jsonLine(Chapter chapter) {
        List<Move> moves = chapter.root().mainLine();
        Position end = chapter.start().playAll(moves);
        JsonObject object = new JsonObject();
        object.addProperty("name", chapter.name());
        object.addProperty("game", chapter.game().id());
        object.addProperty("start", chapter.start().text());
        object.add("moves", Json.array(moves));
        object.addProperty("end", end.text());
        object.addProperty(
                "result", end.outcome().map(outcome -> result(end, outcome)).orElse(null));
        object.addProperty("nodes", chapter.root().descendants());
        object.add("puzzle", Puzzle.of(chapter).map(this::toJson).orElse(null));
        object.add("rules", Json.array(HouseRules.ids(chapter.start())));
        return Json.line(object);
    }

    private JsonObject toJson(Puzzle puzzle) {
        if (search == null) {
            search = new PuzzleSearch(() -> false);
        }
        JsonObject object = new JsonObject();
        object.addProperty("goal", goal(puzzle.spec()));
        object.addProperty("turns", puzzle.turns() > 0 ? Integer.valueOf(puzzle.turns()) : null);
        object.addProperty("proven", PuzzleVerifier.provesQuickly(puzzle, search));
        return object;
    }

    private static String goal(PuzzleSpec puzzle) {
        return puzzle.goal().name().toLowerCase(Locale.ROOT);
    }

    private static String result(Position end, Outcome outcome) {
        Side winner = outcome.winner();
        return winner == null ? "draw" : end.game().sideLetter(winner);
    }
}
