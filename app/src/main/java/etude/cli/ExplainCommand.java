package etude.cli;

import com.google.gson.JsonObject;
import etude.analysis.values.LineSearch;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.idea.ReasonJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Say why a turn is worse than the best, or why it is the best.",
        sortOptions = false)
final class ExplainCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "POSITION", description = "A position, in quotation marks.")
    private String position = "";

    @Parameters(index = "1..*", paramLabel = "MOVE", description = "The actions of one whole turn.")
    private List<String> moves = new ArrayList<>();

    @Option(names = "--threat", description = "In place of a turn, explain what the opponent threatens.")
    private boolean threat;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Override
    public Integer call() {
        terminal.require(threat == moves.isEmpty(), "give either the moves of one turn or --threat");
        Position start = rules.parse(position);
        Explainer explainer = terminal.modules().explainer(start.game());
        Optional<Explanation> found = threat
                ? explainer.threat(start, () -> false)
                : Optional.of(explainer.explain(turnFrom(start), () -> false));
        if (json) {
            JsonObject object = new JsonObject();
            object.addProperty("position", start.text());
            object.addProperty(
                    "conclusion",
                    found.map(why -> why.conclusion().name().toLowerCase(Locale.ROOT))
                            .orElse(null));
            found.ifPresent(why -> describeInto(object, why));
            terminal.println(object);
        } else {
            found.ifPresentOrElse(this::print, () -> terminal.println("No threat was found."));
        }
        return ExitStatus.DONE;
    }

    private Line turnFrom(Position start) {
        Line turn = Line.at(start);
        for (String word : String.join(" ", moves).strip().split("\\s+", -1)) {
            terminal.require(
                    turn.isEmpty() || !turn.endsTurn(),
                    "the turn ends with " + turn.display() + "; give one turn, without " + word);
            turn = turn.then(turn.end().parseMove(word));
        }
        terminal.require(
                turn.endsTurn(),
                "the turn is not finished after " + turn.display() + " ("
                        + turn.end().status() + ")");
        return turn;
    }

    private void print(Explanation why) {
        why.idea().ifPresent(idea -> terminal.println("Idea: " + idea.name()));
        why.sentences().forEach(sentence -> terminal.println(sentence.text()));
        terminal.println(why.summary().text());
        terminal.println((threat ? "  Threat:    " : "  Played:    ") + shown(why.played()));
        switch (why.conclusion()) {
            case WORSE, THREAT -> terminal.println("  Better:    " + shown(why.rival()));
            case BEST, EQUAL -> terminal.println("  Runner-up: " + shown(why.rival()));
            case FORCED -> {}
        }
    }

    private static String shown(ValuedLine value) {
        return (value.verdict().isProven() ? value.line() : value.line().firstTurns(LineSearch.TURNS)).display();
    }

    private void describeInto(JsonObject object, Explanation why) {
        object.add("played", Json.array(threat ? List.of() : why.played().turn().moves()));
        object.addProperty("before", ValueJson.rounded(why.before()));
        object.addProperty("after", ValueJson.rounded(why.after()));
        object.add("refutation", Json.array(why.refutation().moves()));
        object.add("better", Json.array(why.rival().line().moves()));
        object.add("reasons", ReasonJson.of(why));
        object.addProperty("text", why.text());
    }
}
