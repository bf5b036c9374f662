package etude.practice.progress;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.format.StudyFormat;
import etude.format.StudyReader;
import etude.format.io.FormatException;
import etude.study.Study;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Card} as JSON. Its chapter is a small study, so that nothing points to a file. */
record StoredCard(
        Card.@Nullable Kind kind,
        @Nullable Integer lead,
        @Nullable JsonObject study) {
    static StoredCard of(Card card) throws FormatException {
        String study = StudyFormat.JSON.text(Study.of("", List.of(card.chapter())));
        return new StoredCard(
                card.kind(), card.leadLength(), JsonParser.parseString(study).getAsJsonObject());
    }

    /** Empty if it is damaged, or of a game that this copy of Etude lacks. */
    Optional<Card> toCard(StudyReader reader) {
        if (kind == null || lead == null || study == null) {
            return Optional.empty();
        }
        try {
            Study read = reader.read(study.toString(), "card").study();
            return Optional.of(new Card(kind, read.chapters().get(0), lead)).filter(Card::isComplete);
        } catch (FormatException damaged) {
            return Optional.empty();
        }
    }
}
