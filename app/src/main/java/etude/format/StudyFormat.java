package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import etude.format.io.FileErrors;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import etude.game.Game;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Study;
import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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
    JSON,
    /** For Ataxx. */
    PGN,
    /** For TZAAR. */
    SGF;

    /** How the name of a study file ends. */
    public static final String STUDY_ENDING = ".etude.json";

    public static Optional<StudyFormat> ofEnding(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.ending()))
                .findFirst();
    }

    /** The format in which a game's records are shared. */
    public static StudyFormat recordOf(Game game) {
        return game.equals(Ataxx.GAME) ? PGN : SGF;
    }

    /** With its dot. */
    public String ending() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** The format for programs that read bare games only: main lines, with no comments, glyphs or variations. */
    public StudyFormat plain() {
        return this;
    }

    /** Writes a file through {@link SafeFiles}. */
    public void save(Study study, Path file) throws FormatException {
        SafeFiles.write(file, stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(new Bounded(stream), UTF_8));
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
        requireFittingGames(study);
        switch (this) {
            case JSON -> JsonStudyWriter.write(study, out);
            case PGN -> PgnWriter.write(study, out);
            case SGF -> SgfWriter.write(study, out);
        }
    }

    private void requireFittingGames(Study study) throws FormatException {
        for (int i = 0; this != JSON && i < study.chapters().size(); i++) {
            Game game = study.chapters().get(i).game();
            if (recordOf(game) != this) {
                throw new FormatException(
                        "chapter " + (i + 1) + " is " + game.name() + ", which " + this + " cannot hold; " + game.name()
                                + " goes into " + recordOf(game).ending() + ", and any study into " + JSON.ending());
            }
        }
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
