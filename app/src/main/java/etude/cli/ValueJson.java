package etude.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import etude.analysis.values.MoveValue;
import etude.analysis.values.ValuedLine;
import etude.game.Margin;
import etude.game.Verdict;
import etude.idea.Evidence;
import etude.idea.Explanation;
import etude.idea.MeasuredLine;
import etude.idea.Reason;
import java.util.Locale;

/** Values and reasons, as {@code moves}, {@code explain} and {@code review} print them. */
final class ValueJson {
    private ValueJson() {}

    static double rounded(double chance) {
        return Math.round(1000 * chance) / 1000.0;
    }

    static JsonObject of(MoveValue move) {
        ValuedLine value = move.value();
        Verdict verdict = value.verdict();
        JsonObject object = new JsonObject();
        object.addProperty("move", move.move().text());
        object.addProperty("verdict", verdict.kind().name().toLowerCase(Locale.ROOT));
        object.addProperty("turns", verdict.isDecisive() ? Integer.valueOf(verdict.turns()) : null);
        object.addProperty("shortest", verdict.shortest());
        object.addProperty("chance", rounded(value.chance()));
        object.addProperty("loss", rounded(move.loss() / 100));
        object.addProperty("margin", value.margin().map(Margin::pieces).orElse(null));
        object.addProperty("exact", value.exactMargin().isPresent());
        object.add("line", Json.array(value.line().moves()));
        return object;
    }

    static JsonArray reasons(Explanation explanation) {
        JsonArray array = new JsonArray();
        for (Reason reason : explanation.reasons()) {
            JsonObject object = new JsonObject();
            Evidence evidence = reason.evidence();
            object.addProperty("idea", reason.idea().id());
            object.addProperty("text", reason.sentence().text());
            object.add("cells", Json.array(reason.sentence().cells()));
            object.addProperty("measure", evidence.measure());
            object.addProperty("side", explanation.position().game().sideLetter(evidence.side()));
            object.add("played", of(evidence.played()));
            object.add("better", of(evidence.rival()));
            array.add(object);
        }
        return array;
    }

    private static JsonObject of(MeasuredLine observation) {
        JsonObject object = new JsonObject();
        object.add("line", Json.array(observation.line().moves()));
        object.addProperty("value", observation.value());
        return object;
    }
}
