package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import etude.format.io.FileErrors;
import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import etude.format.json.JsonStudyWriter;
import etude.format.lists.PositionTextReader;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A format that Etude writes. {@link Formats} has those that depend on the games. Equal by name. */
public final class StudyFormat {
    /** The study file, which holds everything. */
    public static final StudyFormat JSON = new StudyFormat("JSON", JsonStudyWriter::write);

    /** Lists of the chapters' starts, under both of their usual endings. */
    public static final List<StudyFormat> POSITION_LISTS = List.of(
            new StudyFormat("EPD", PositionTextReader::writeList),
            new StudyFormat("FEN", PositionTextReader::writeList));

    /** How the name of a study file ends. */
    public static final String STUDY_ENDING = ".etude.json";

    @FunctionalInterface
    interface StudyWriter {
        void write(Study study, Writer out) throws IOException;
    }

    private final String name;
    private final StudyWriter writer;

    StudyFormat(String name, StudyWriter writer) {
        this.name = name;
        this.writer = writer;
    }

    /** With its dot. */
    public String ending() {
        return "." + name.toLowerCase(Locale.ROOT);
    }

    /** Whether a file's name has this format's ending, in any letter case. */
    public boolean fits(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending());
    }

    /** The format for programs that read bare games only: tags and main lines, with no notes or variations. */
    public StudyFormat plain() {
        return new StudyFormat(
                name,
                (study, out) -> writer.write(
                        study.withChapters(study.chapters().stream()
                                .map(StudyFormat::plain)
                                .toList()),
                        out));
    }

    private static Chapter plain(Chapter chapter) {
        return chapter.withRoot(Node.EMPTY.withLine(MovePath.of(chapter.root().mainLine())))
                .withPuzzle(null);
    }

    /** Writes a file through {@link SafeFiles}. */
    public void save(Study study, Path file) throws FormatException {
        SafeFiles.write(file, stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(new Bounded(stream), UTF_8));
            writer.write(study, out);
            out.flush();
        });
    }

    public String text(Study study) throws FormatException {
        StringWriter out = new StringWriter();
        try {
            writer.write(study, out);
        } catch (IOException error) {
            throw new FormatException(FileErrors.cause(error), error);
        }
        return out.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StudyFormat format && name.equals(format.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Refuses to write a file that could not be opened again. */
    private static final class Bounded extends FilterOutputStream {
        private long written;

        Bounded(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            written += length;
            if (written > FileLimits.BYTES) {
                throw FileLimits.tooLarge();
            }
            out.write(bytes, offset, length);
        }
    }
}
