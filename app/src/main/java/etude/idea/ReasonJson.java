package etude.idea;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;

/** An explanation's reasons, as the commands print them and the library keeps them. */
public final class ReasonJson {
    private ReasonJson() {}

    public static JsonArray of(Explanation explanation) {
        JsonArray array = new JsonArray();
        for (Reason reason : explanation.reasons()) {
            JsonObject object = new JsonObject();
            Evidence evidence = reason.evidence();
            object.addProperty("idea", reason.idea().id());
            object.addProperty("text", reason.sentence().text());
            object.add("cells", texts(reason.sentence().cells()));
            object.addProperty("measure", evidence.measure());
            object.addProperty("side", explanation.position().game().sideLetter(evidence.side()));
            object.add("played", of(evidence.played()));
            object.add("better", of(evidence.rival()));
            array.add(object);
        }
        return array;
    }

    private static JsonObject of(MeasuredLine measured) {
        JsonObject object = new JsonObject();
        object.add("line", texts(measured.line().moves()));
        object.addProperty("value", measured.value());
        return object;
    }

    private static JsonArray texts(List<?> items) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(item.toString()));
        return array;
    }
}
