package etude.format.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.SourceText;
import etude.format.record.TreeDraft;
import etude.game.Games;
import etude.game.NotationException;
import etude.text.Messages;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads JSON: a study file, or the game records of a site. */
public final class JsonInput {
    private static final Pattern BEGINNING = Pattern.compile(
            "\\s*+(?:\\[[\\s\\[]*+(?:[]{\"]|[-\\d.]++\\s*+[,\\]]|\\z)|\\{\\s*+(?:\"[^\"\\n]*+(?:\"\\s*+(?::|\\z)|\\z)|}?\\s*+\\z))");
    private static final Pattern AMID_TEXT = Pattern.compile(
            "(?m)^[^\\[({\\n]{0,200}+((?:\\[\\s*+)?\\{)\\s*+(?:\"header\"\\s*+:\\s*+\\{|\"format\"\\s*+:\\s*+\""
                    + JsonStudyWriter.FORMAT + "\")");
    private static final Pattern RECORD = Pattern.compile("\\(;|\\[\\w++ \"");
    private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");

    private static final Pattern WORDS = Pattern.compile("(?<!```\\w{0,9})[\\p{L}\\d]");

    private final SourceText source;
    private final Games games;
    private final List<JsonRecordReader> recordReaders;
    private final ChapterCollector collector;

    public JsonInput(SourceText source, Games games, List<JsonRecordReader> recordReaders, ChapterCollector collector) {
        this.source = source;
        this.games = games;
        this.recordReaders = recordReaders;
        this.collector = collector;
    }

    /** Reads the JSON that begins at an offset. If it is a study, returns its unknown fields. */
    public Optional<Map<String, String>> read(int from) throws FormatException {
        // Empty lines stand in for the text before it, so that messages name the right line.
        String text = "\n".repeat(source.lineAt(from) - 1) + source.text().substring(from);
        try {
            boolean isStudy = JsonStudyReader.isStudy(open(text, false));
            JsonReader json = open(text, true);
            Optional<Map<String, String>> unknownFields = Optional.empty();
            if (isStudy) {
                unknownFields = Optional.of(new JsonStudyReader(games, collector).read(json));
            } else {
                readRecords(json);
            }
            boolean fenced = from > 0 && text.strip().matches("(?s).*[]}]\\s*+`*+");
            if (WORDS.matcher(source.text()).region(0, from).find() || !(fenced || isAtEnd(json))) {
                collector.warn(
                        isStudy
                                ? Messages.get("reading.json.textAroundStudy")
                                : Messages.get("reading.json.textAround"));
            }
            return unknownFields;
        } catch (FormatException error) {
            throw error;
        } catch (IOException | JsonParseException error) {
            throw malformed(error);
        }
    }

    /** One record, or a list of them. */
    private void readRecords(JsonReader json) throws IOException {
        boolean isList = json.peek() == JsonToken.BEGIN_ARRAY;
        if (isList) {
            json.beginArray();
        }
        if (!json.hasNext() || !readRecord(value(json))) {
            throw new FormatException(Messages.get("reading.json.noStudy", JsonStudyWriter.FORMAT));
        }
        if (isList) {
            while (json.hasNext()) {
                if (!readRecord(value(json))) {
                    collector.warn(Messages.get("reading.json.noRecord", collector.beginGame()));
                }
            }
            json.endArray();
        }
    }

    private boolean readRecord(JsonElement record) throws FormatException {
        for (JsonRecordReader reader : recordReaders) {
            if (reader.recognises(record)) {
                collector.beginGame();
                try {
                    RecordHeader header = new RecordHeader();
                    collector.add(header, reader.read(record, header, collector), source);
                } catch (NotationException error) {
                    collector.refuse(source, TreeDraft.Fault.NO_OFFSET, error);
                }
                return true;
            }
        }
        return false;
    }

    /** Whether the text begins as JSON does, and not as a PGN comment or tag. */
    public static boolean recognises(String text) {
        return BEGINNING.matcher(text).lookingAt();
    }

    /** Where a study or a JSON record begins amid other text, and not within a record; or -1. */
    public static int find(String text) {
        Matcher json = AMID_TEXT.matcher(text);
        return (text.contains(JsonStudyWriter.FORMAT) || text.contains("\"header\""))
                        && json.find()
                        && !RECORD.matcher(text).region(0, json.start()).find()
                ? json.start(1)
                : -1;
    }

    private static boolean isAtEnd(JsonReader json) {
        try {
            return json.peek() == JsonToken.END_DOCUMENT;
        } catch (IOException moreText) {
            return false;
        }
    }

    static JsonElement value(JsonReader json) throws IOException {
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
        String cause;
        if (message.startsWith("Nesting limit")) {
            cause = Messages.get("reading.json.nesting", FileLimits.JSON_NESTING);
        } else if (error instanceof EOFException || message.startsWith("Unterminated string")) {
            cause = Messages.get("reading.json.cutShort");
        } else {
            cause = Messages.get("reading.json.invalid");
        }
        Matcher place = PLACE.matcher(message);
        return new FormatException(
                place.find()
                        ? Messages.get("reading.place.lineAndColumn", place.group(1), place.group(2), cause)
                        : cause,
                error);
    }
}
