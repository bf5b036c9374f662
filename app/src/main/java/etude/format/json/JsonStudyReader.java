package etude.format.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import etude.format.io.FormatException;
import etude.format.record.ChapterCollector;
import etude.game.Games;
import etude.game.NotationException;
import etude.text.Messages;
import java.io.IOException;
import java.util.Map;

/** Reads a study file, holding the JSON of one chapter at a time. */
final class JsonStudyReader {
    private final Games games;
    private final ChapterCollector collector;

    JsonStudyReader(Games games, ChapterCollector collector) {
        this.games = games;
        this.collector = collector;
    }

    /**
     * A pass of its own, since the fields may come in any order and a newer file may hold anything.
     *
     * @throws FormatException if it is a study, but not of a version that can be read
     */
    static boolean isStudy(JsonReader json) throws IOException {
        JsonObject header = new JsonObject();
        if (json.peek() == JsonToken.BEGIN_OBJECT) {
            json.beginObject();
            while (header.size() < 2 && json.hasNext()) {
                String name = json.nextName();
                if (name.equals("format") || name.equals("version")) {
                    header.add(name, JsonInput.value(json));
                } else {
                    json.skipValue();
                }
            }
        }
        JsonFields fields = JsonFields.of("study", header, fault -> {});
        if (!fields.text("format", "").strip().equals(JsonStudyWriter.FORMAT)) {
            return false;
        }
        int version = fields.count("version");
        if (version == 0) {
            throw new FormatException(Messages.get("reading.study.noVersion"));
        }
        if (version > JsonStudyWriter.VERSION) {
            throw new FormatException(Messages.get("reading.study.tooNew", version, JsonStudyWriter.VERSION));
        }
        return true;
    }

    /** Hands the chapters and the title to the collector, and returns the study's unknown fields. */
    Map<String, String> read(JsonReader json) throws IOException {
        int earlier = collector.chapters();
        JsonObject others = new JsonObject();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            if (name.equals("chapters")) {
                readChapters(json);
            } else if (name.equals("format") || name.equals("version")) {
                json.skipValue();
            } else {
                others.add(name, JsonInput.value(json));
            }
        }
        json.endObject();

        if (collector.chapters() == earlier) {
            throw new FormatException(collector.failure().orElse(Messages.get("reading.study.noChapters")));
        }
        JsonFields fields = JsonFields.of("study", others, collector::warn);
        collector.offerTitle(fields.text("title", ""));
        return fields.rest();
    }

    private void readChapters(JsonReader json) throws IOException {
        if (json.peek() != JsonToken.BEGIN_ARRAY) {
            throw new FormatException(Messages.get("reading.study.chaptersNotList"));
        }
        json.beginArray();
        for (int number = 1; json.hasNext(); number++) {
            JsonElement chapter = JsonInput.value(json);
            try {
                collector.add(new JsonChapterReader(games, collector, number).read(chapter));
            } catch (NotationException error) {
                collector.warn(Messages.get("reading.study.chapterLeftOut", number, error.getMessage()));
            }
        }
        json.endArray();
    }
}
