package etude.cli;

import com.google.gson.JsonObject;
import etude.analysis.values.MoveValue;
import etude.analysis.values.ValuedLine;
import etude.game.Margin;
import etude.game.Verdict;
import java.util.Locale;

/** Values, as the commands print them. */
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
}
