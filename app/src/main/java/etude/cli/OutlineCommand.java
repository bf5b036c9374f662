package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.game.Line;
import etude.game.Position;
import etude.idea.Idea;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.ReplyGroup;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.compose.PuzzleCandidate;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.outline.Outline;
import etude.puzzle.outline.OutlineRequest;
import etude.puzzle.outline.OutlineRow;
import etude.puzzle.outline.OutlineText;
import etude.puzzle.outline.Outliner;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "outline",
        description = "Show why a proven win, or an only defence, works: its key, threats, defences and tries.",
        sortOptions = false)
final class OutlineCommand implements Callable<Integer> {
    private static final String INDENT = "  ";

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "POSITION", description = "A position of either game, in quotation marks.")
    private String position = "";

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Open the defences of a longer win, down to N outlines in all. Default: ${DEFAULT-VALUE}.")
    private int depth = 2;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "The prover's limit for each step. Default: ${DEFAULT-VALUE}.")
    private long nodes = Outliner.USUAL_NODES;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RuleOptions rules = new RuleOptions();

    private final PuzzleSearch search = new PuzzleSearch(() -> false);

    @Override
    public Integer call() {
        terminal.require(depth >= 1, "--depth must be at least 1");
        terminal.require(nodes >= 1, "--nodes must be at least 1");
        Position start = rules.parse(position);
        Optional<OutlineRequest> request = start.isOver() ? Optional.empty() : request(start);
        Optional<Outline> outline = request.flatMap(this::outline);
        String none = start.isOver()
                ? "The game is over. " + start.status() + "."
                : request.map(deep -> deep.key().display() + " is proven to win in at most " + deep.turns()
                                + ", but that is too deep to outline within the limit.")
                        .orElse("No win and no only defence is proven here, so there is nothing to outline.");
        if (json) {
            terminal.println(outline.map(found -> toJson(found, depth)).orElseGet(() -> toJson(start, request, none)));
        } else {
            terminal.println(start.text());
            outline.ifPresentOrElse(found -> print(found, INDENT, depth), () -> terminal.println(INDENT + none));
        }
        return ExitStatus.DONE;
    }

    private Optional<OutlineRequest> request(Position start) {
        Tactics tactics = terminal.modules().get(start.game()).tactics();
        Analysis solved = search.solve(start, SearchLimits.NONE.withNodes(nodes));
        return OutlineRequest.winBy(new Line(start, solved.best().moves()), solved.verdict(), tactics)
                .or(() -> TurnProver.ifCheap(
                                () -> PuzzleCandidate.defence(start, PuzzleComposer.MOST_TURNS, search.proofs(nodes)))
                        .map(defence -> new OutlineRequest(defence.key(), Goal.DEFEND, defence.turns(), tactics)));
    }

    private Optional<Outline> outline(OutlineRequest request) {
        return TurnProver.ifCheap(() -> Outliner.outline(request, search, nodes));
    }

    private Optional<Outline> sequel(OutlineRow row, int levels) {
        return row.sequel()
                .filter(sequel -> levels > 1 && row.part() != OutlineRow.Part.THREATS)
                .flatMap(this::outline);
    }

    private void print(Outline outline, String indent, int levels) {
        OutlineRow.Part part = null;
        for (OutlineRow row : OutlineText.rows(outline)) {
            if (row.part() != part) {
                part = row.part();
                terminal.println(indent + part.title());
            }
            terminal.println(indent + INDENT + row.text());
            sequel(row, levels).ifPresent(sequel -> print(sequel, indent + INDENT.repeat(2), levels - 1));
        }
    }

    /** The fields of an outline, with empty lists. */
    private static JsonObject toJson(Position start, Optional<OutlineRequest> request, String text) {
        JsonObject object = new JsonObject();
        object.addProperty("position", start.text());
        object.addProperty(
                "goal",
                request.map(known -> known.goal().name().toLowerCase(Locale.ROOT))
                        .orElse(null));
        object.addProperty("turns", request.map(OutlineRequest::turns).orElse(null));
        object.add("key", Json.array(request.map(known -> known.key().moves()).orElse(List.of())));
        object.addProperty("text", text);
        object.addProperty("complete", false);
        Stream.of("ideas", "threats", "defences", "tries").forEach(list -> object.add(list, new JsonArray()));
        return object;
    }

    private JsonObject toJson(Outline outline, int levels) {
        Map<OutlineRow.Part, List<OutlineRow>> rows =
                OutlineText.rows(outline).stream().collect(Collectors.groupingBy(OutlineRow::part));
        Function<OutlineRow.Part, List<OutlineRow>> rowsOf = part -> rows.getOrDefault(part, List.of());
        String text = Stream.of(OutlineRow.Part.KEY, OutlineRow.Part.THREATS, OutlineRow.Part.LIMITS)
                .flatMap(part -> rowsOf.apply(part).stream())
                .map(row -> row.text().text())
                .collect(Collectors.joining(" "));
        JsonObject object = toJson(outline.key().start(), Optional.of(outline.request()), text);
        object.addProperty("complete", outline.replies().isComplete());
        object.add("ideas", Json.array(outline.ideas().stream().map(Idea::id).toList()));
        outline.threats()
                .forEach(threat -> object.getAsJsonArray("threats")
                        .add(Json.array(threat.group().answer().moves())));

        // In an only defence, the turns that stop the threat and still lose are the tries.
        boolean win = outline.isWin();
        List<OutlineRow> defences = rowsOf.apply(win ? OutlineRow.Part.DEFENCES : OutlineRow.Part.OTHER_TURNS);
        for (int i = 0; i < defences.size(); i++) {
            ReplyGroup group = outline.defences().get(i).group();
            JsonObject entry = entry(group.reply(), win ? "answer" : "refutation", group.answer(), defences.get(i));
            entry.addProperty("replies", group.replies().size());
            entry.addProperty("turns", group.turns());
            sequel(defences.get(i), levels).ifPresent(sequel -> entry.add("outline", toJson(sequel, levels - 1)));
            object.getAsJsonArray(win ? "defences" : "tries").add(entry);
        }
        for (int i = 0; i < outline.tries().size(); i++) {
            Outline.Try attempt = outline.tries().get(i);
            OutlineRow row = rowsOf.apply(OutlineRow.Part.TRIES).get(i);
            object.getAsJsonArray("tries").add(entry(attempt.turn(), "refutation", attempt.refutation(), row));
        }
        return object;
    }

    private static JsonObject entry(Line turn, String name, Line next, OutlineRow row) {
        JsonObject entry = new JsonObject();
        entry.add("turn", Json.array(turn.moves()));
        entry.add(name, Json.array(next.moves()));
        entry.addProperty("text", row.text().text());
        return entry;
    }
}
