package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import etude.study.Study;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The formats that Etude writes. */
public enum StudyFormat {
    /** The study file, which holds everything. */
    JSON;

    /** How the name of a study file ends. */
    public static final String STUDY_ENDING = ".etude.json";

    public static Optional<StudyFormat> ofEnding(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.ending()))
                .findFirst();
    }

    /** With its dot. */
    public String ending() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Writes a file through {@link SafeFiles}. */
    public void save(Study study, Path file) throws FormatException {
        SafeFiles.write(file, stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
            write(study, out);
            out.flush();
        });
    }

    public String text(Study study) throws FormatException {
        StringWriter out = new StringWriter();
        try {
            write(study, out);
        } catch (IOException error) {
            throw new FormatException(FileErrors.cause(error), error);
        }
        return out.toString();
    }

    private void write(Study study, Writer out) throws IOException {
        JsonStudyWriter.write(study, out);
    }
}
