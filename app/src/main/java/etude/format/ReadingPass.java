package etude.format;

import etude.format.io.Archives;
import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.io.TextFiles;
import etude.format.json.JsonInput;
import etude.format.json.JsonRecordReader;
import etude.format.lists.PositionTextReader;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordReader;
import etude.format.record.SourceText;
import etude.format.sgf.SgfReader;
import etude.format.typed.GameSplitter;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One pass over one input: it unpacks and decodes it, and hands each part to the reader of its format. */
final class ReadingPass implements Archives.Contents {
    private static final Pattern MAIL_QUOTE = Pattern.compile("(?m)^\\h*+>[> ]*+");
    private static final Pattern UNQUOTED_RECORD = Pattern.compile("(?m)^\\h*+(?:\\[\\w++ \"|\\(\\s*+;|\\{\\s*+\")");

    private final PositionTextReader positions;
    private final List<RecordReader> readers = new ArrayList<>();
    private final List<JsonRecordReader> jsonReaders = new ArrayList<>();
    private final ChapterCollector collector;
    private final @Nullable Position current;
    private final DoubleConsumer progress;
    private Map<String, String> unknownFields = Map.of();
    private boolean studyFile;
    private boolean packed;
    private double share;

    // How far the current file has been read.
    private int size;
    private int offset;
    private int line;

    ReadingPass(
            List<GameRecords> records,
            Consumer<Chapter> consumer,
            @Nullable Position current,
            DoubleConsumer progress) {
        this.positions = new PositionTextReader(records);
        this.collector = new ChapterCollector(consumer, current != null);
        this.current = current;
        this.progress = progress;
        readers.add(new SgfReader(
                records.stream().flatMap(game -> game.sgf().stream()).toList(), positions.games()));
        records.forEach(game -> readers.addAll(game.readers()));
        records.forEach(game -> jsonReaders.addAll(game.jsonReaders()));
    }

    void read(byte[] bytes) throws IOException {
        packed = Archives.isArchive(bytes);
        Archives.unpack(bytes, this);
        requireChapters();
    }

    void read(String text) throws IOException {
        if (text.length() > FileLimits.BYTES) {
            throw FileLimits.tooLarge();
        }
        begin("", text.length());
        readPiece(text);
        collector.endFile();
        requireChapters();
    }

    /** One file of an archive that cannot be read does not keep the others from being read. */
    @Override
    public void file(String name, byte[] bytes) throws IOException {
        begin(name, bytes.length);
        int met = collector.games() + collector.chapters();
        try {
            RecordDecoder.decode(bytes, this::readPiece);
            if (met == collector.games() + collector.chapters()) {
                throw new FormatException(nothingFound());
            }
        } catch (FormatException error) {
            if (name.isEmpty() || collector.chapters() > FileLimits.CHAPTERS) {
                throw error;
            }
            collector.warn(String.valueOf(error.getMessage()));
        }
        collector.endFile();
    }

    @Override
    public void damaged(String name, String cause) {
        collector.beginFile(name);
        collector.warn(cause);
    }

    List<String> warnings() {
        return collector.warnings();
    }

    ReadResult toResult(String title, List<Chapter> chapters) {
        Study study = new Study(collector.title().orElse(title), chapters, unknownFields);
        return new ReadResult(
                study, warnings(), studyFile && !packed && warnings().isEmpty());
    }

    private void begin(String name, int length) {
        collector.beginFile(name);
        size = length;
        offset = 0;
        line = 1;
    }

    private void readPiece(String piece) throws FormatException {
        String text = TextFiles.normalise(piece);
        if (text.isBlank()) {
            throw new FormatException(Messages.get("reading.empty"));
        }
        boolean json = JsonInput.recognises(text);
        SourceText source = new SourceText(json ? text : unquote(text), line, this::reached);
        int jsonStart = json ? 0 : JsonInput.find(source.text());
        if (jsonStart >= 0) {
            Optional<Map<String, String>> study =
                    new JsonInput(source, positions.games(), jsonReaders, collector).read(jsonStart);
            unknownFields = study.orElse(unknownFields);
            studyFile = json && study.isPresent();
        } else {
            new GameSplitter(source, positions, readers, collector, current).read();
        }
        offset += piece.length();
        line = source.lineAt(source.text().length());
    }

    /** The share never falls, though an archive's files are counted one by one. */
    private void reached(int inPiece) {
        share = Math.max(share, Math.min(1, (offset + inPiece) / (double) Math.max(1, size)));
        progress.accept(share);
    }

    /** The text without the {@code >} marks of a mail reply, unless they may be part of a record that began before. */
    private static String unquote(String text) {
        Matcher quote = MAIL_QUOTE.matcher(text);
        boolean quoted = text.indexOf('>') >= 0
                && quote.find()
                && !UNQUOTED_RECORD.matcher(text).region(0, quote.start()).find();
        return quoted ? quote.replaceAll("") : text;
    }

    private void requireChapters() throws FormatException {
        if (collector.chapters() == 0) {
            throw new FormatException(collector.failure().orElse(nothingFound()));
        }
    }

    private String nothingFound() {
        return Messages.get(
                "reading.nothingFound", Messages.anyOf(positions.games().names()));
    }
}
