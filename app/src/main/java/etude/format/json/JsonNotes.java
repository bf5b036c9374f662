package etude.format.json;

import com.google.gson.JsonElement;
import etude.format.record.ShapeText;
import etude.game.Margin;
import etude.game.NotationException;
import etude.game.Verdict;
import etude.study.Evaluation;
import etude.study.MoveTimes;
import etude.study.Notes;
import etude.study.Shape;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the notes of one move, or of a chapter's start. */
final class JsonNotes {
    private JsonNotes() {}

    /** Whatever has not been taken from the object by now is kept as an unknown field. */
    static Notes read(JsonFields fields) {
        return new Notes(
                fields.text("comment", ""),
                fields.list("glyphs", JsonFields::asCount),
                Stream.of("shapes", "labels")
                        .flatMap(name -> fields.list(name, JsonNotes::asShape).stream())
                        .toList(),
                fields.flag("collapsed"),
                fields.has("chance") ? evaluation(fields).orElse(null) : null,
                new MoveTimes(
                        fields.take("clock", JsonFields::asSeconds).orElse(null),
                        fields.take("elapsed", JsonFields::asSeconds).orElse(null)),
                fields.rest());
    }

    private static Shape asShape(String name, JsonElement value) {
        return ShapeText.parse(JsonFields.asText(name, value));
    }

    /** Its other fields mean nothing without the chance. */
    private static Optional<Evaluation> evaluation(JsonFields fields) {
        Optional<Double> chance = fields.take("chance", JsonFields::asShare);
        Verdict verdict = verdict(fields);
        int depth = fields.count("depth");
        Optional<Margin> margin = fields.has("margin") ? margin(fields) : Optional.empty();
        List<String> best = fields.take("best", JsonNotes::asLine).orElse(List.of());
        Optional<Double> bestChance = fields.take("bestChance", JsonFields::asShare);
        int marked = fields.count("marked");
        int tree = fields.count("tree");
        return chance.map(share -> new Evaluation(share, verdict, depth, margin, best, marked).withTreeNodes(tree))
                .map(read -> bestChance.map(read::withBestChance).orElse(read));
    }

    /** A win whose length is faulty would be shown as a proof of another length, so it counts as unknown. */
    private static Verdict verdict(JsonFields fields) {
        Optional<Verdict.Kind> kind = fields.take("verdict", JsonFields.oneOf(Verdict.Kind.values()));
        Optional<Integer> turns =
                fields.has("turns") ? fields.take("turns", JsonFields::asCount) : Optional.of(fields.count("turns"));
        boolean shortest = fields.flag("shortest");
        return kind.flatMap(proven -> turns.map(length -> new Verdict(proven, length, shortest)))
                .orElse(Verdict.UNKNOWN);
    }

    private static Optional<Margin> margin(JsonFields fields) {
        boolean exact = fields.flag("exact");
        return fields.take("margin", JsonFields::asWholeNumber).map(pieces -> new Margin(pieces, exact));
    }

    /** A line with a gap in it would be another line, so it is read whole or not at all. */
    private static List<String> asLine(String name, JsonElement value) {
        if (!value.isJsonArray()) {
            throw new NotationException(
                    Messages.get("reading.json.notList", NotationException.quote(name), JsonFields.shown(value)));
        }
        return value.getAsJsonArray().asList().stream()
                .map(move -> JsonFields.asText(name, move))
                .toList();
    }
}
