package etude.format.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.record.ChapterCollector;
import etude.format.record.SourceText;
import etude.game.Games;
import etude.game.NotationException;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a study file, holding the JSON of one chapter at a time. */
public final class JsonStudyReader {
    private static final Pattern BEGINNING = Pattern.compile(
            "\\s*+(?:\\[[\\s\\[]*+(?:[]{\"]|[-\\d.]++\\s*+[,\\]]|\\z)|\\{\\s*+(?:\"[^\"\\n]*+(?:\"\\s*+(?::|\\z)|\\z)|}?\\s*+\\z))");
    private static final Pattern STUDY =
            Pattern.compile("(?m)^[^\\[({\\n]{0,200}+(\\{)\\s*+\"format\"\\s*+:\\s*+\"" + JsonStudyWriter.FORMAT + '"');
    private static final Pattern RECORD = Pattern.compile("\\(;|\\[\\w++ \"");
    private static final Pattern PLACE = Pattern.compile(" at (line \\d+) (column \\d+)");

    private static final Pattern WORDS = Pattern.compile("(?<!```\\w{0,9})[\\p{L}\\d]");

    private final SourceText source;
    private final Games games;
    private final ChapterCollector collector;

    public JsonStudyReader(SourceText source, Games games, ChapterCollector collector) {
        this.source = source;
        this.games = games;
        this.collector = collector;
    }

    /** Whether the text begins as JSON does, and not as a PGN comment or tag. */
    public static boolean recognises(String text) {
        return BEGINNING.matcher(text).lookingAt();
    }

    /** Where a study begins amid other text, and not within a record; or -1. */
    public static int find(String text) {
        Matcher study = STUDY.matcher(text);
        return text.contains(JsonStudyWriter.FORMAT)
                        && study.find()
                        && !RECORD.matcher(text).region(0, study.start()).find()
                ? study.start(1)
                : -1;
    }

    /** Reads the study that begins at an offset, and returns its unknown fields. */
    public Map<String, String> read(int from) throws FormatException {
        // Empty lines stand in for the text before it, so that messages name the right line.
        String text = "\n".repeat(source.lineAt(from) - 1) + source.text().substring(from);
        try {
            checkVersion(open(text, false));
            JsonReader json = open(text, true);
            Map<String, String> unknownFields = readStudy(json);
            boolean fenced = from > 0 && text.strip().matches("(?s).*}\\s*+`*+");
            if (WORDS.matcher(source.text()).region(0, from).find() || !(fenced || isAtEnd(json))) {
                collector.warn("the text around the study is left out");
            }
            return unknownFields;
        } catch (FormatException error) {
            throw error;
        } catch (NotationException error) {
            throw new FormatException(String.valueOf(error.getMessage()), error);
        } catch (IOException | JsonParseException error) {
            throw malformed(error);
        }
    }

    /** A pass of its own, since the fields may come in any order and a newer file may hold anything. */
    private static void checkVersion(JsonReader json) throws IOException {
        JsonObject header = new JsonObject();
        if (json.peek() == JsonToken.BEGIN_OBJECT) {
            json.beginObject();
            while (header.size() < 2 && json.hasNext()) {
                String name = json.nextName();
                if (name.equals("format") || name.equals("version")) {
                    header.add(name, value(json));
                } else {
                    json.skipValue();
                }
            }
        }
        JsonElement format = header.get("format");
        if (format == null || !format.isJsonPrimitive() || !format.getAsString().equals(JsonStudyWriter.FORMAT)) {
            throw new FormatException(
                    "it is JSON, but no Etude study: it lacks \"format\": \"" + JsonStudyWriter.FORMAT + "\"");
        }
        int version = new JsonFields("study", header).count("version");
        if (version == 0) {
            throw new FormatException("the study's \"version\" is missing");
        }
        if (version > JsonStudyWriter.VERSION) {
            throw new FormatException("it is a study of format version " + version
                    + ", from a newer Etude; this one reads version " + JsonStudyWriter.VERSION + ", so please update");
        }
    }

    private static boolean isAtEnd(JsonReader json) {
        try {
            return json.peek() == JsonToken.END_DOCUMENT;
        } catch (IOException moreText) {
            return false;
        }
    }

    private Map<String, String> readStudy(JsonReader json) throws IOException {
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
                others.add(name, value(json));
            }
        }
        json.endObject();

        if (collector.chapters() == earlier) {
            throw new FormatException(collector.failure().orElse("the study has no chapters"));
        }
        JsonFields fields = new JsonFields("study", others);
        collector.offerTitle(fields.text("title", ""));
        return fields.rest();
    }

    private void readChapters(JsonReader json) throws IOException {
        if (json.peek() != JsonToken.BEGIN_ARRAY) {
            throw new FormatException("\"chapters\" must be a list");
        }
        json.beginArray();
        for (int number = 1; json.hasNext(); number++) {
            JsonElement chapter = value(json);
            try {
                collector.add(new JsonChapterReader(games, collector, number).read(chapter));
            } catch (NotationException error) {
                collector.warn("chapter " + number + " is left out: " + error.getMessage());
            }
        }
        json.endArray();
    }

    private static JsonElement value(JsonReader json) throws IOException {
        try {
            return JsonParser.parseReader(json);
        } catch (JsonParseException error) {
            if (error.getCause() instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
            throw error.getCause() instanceof IOException cause ? cause : new IOException(error);
        }
    }

    private JsonReader open(String text, boolean reportProgress) {
        JsonReader json = new JsonReader(new StringReader(text) {
            private int offset;

            @Override
            public int read(char[] buffer, int start, int length) throws IOException {
                source.reached(reportProgress ? offset : 0);
                offset += length;
                return super.read(buffer, start, length);
            }
        });
        json.setStrictness(Strictness.STRICT);
        json.setNestingLimit(FileLimits.JSON_NESTING);
        return json;
    }

    /** Gson's own messages are advice to programmers, so only the place is taken from them. */
    private static FormatException malformed(Exception error) {
        String message = Objects.requireNonNullElse(error.getMessage(), "");
        Matcher place = PLACE.matcher(message);
        String where = place.find() ? place.group(1) + ", " + place.group(2) + ": " : "";
        if (message.startsWith("Nesting limit")) {
            return new FormatException(where + "the JSON nests deeper than " + FileLimits.JSON_NESTING + " levels");
        }
        boolean cutShort = error instanceof EOFException || message.startsWith("Unterminated string");
        return new FormatException(
                where
                        + (cutShort
                                ? "the JSON ends too early; the file has been cut short"
                                : "this is not valid JSON; look for a stray or missing comma, quotation mark or bracket"),
                error);
    }
}
