package etude.workspace;

import etude.format.ReadResult;
import etude.format.StudyFormat;
import etude.format.StudyReader;
import etude.study.Study;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Reads and writes the files behind open studies. It blocks, and is for any thread. */
public final class StudyFiles {
    /** A file's content, and its origin, by which a later change to it is noticed. */
    public record Loaded(ReadResult reading, StudyOrigin origin) {}

    private StudyFiles() {}

    public static Loaded load(Path file, StudyReader reader) throws IOException {
        Path path = file.toAbsolutePath().normalize();
        long before = path.toFile().lastModified();
        ReadResult reading = reader.read(path);
        String fingerprint = fingerprint(path);
        // What changed while it was being read matches no fingerprint.
        boolean steady = before == path.toFile().lastModified();
        return new Loaded(reading, new StudyOrigin(path, !reading.studyFile(), steady ? fingerprint : ""));
    }

    public static StudyOrigin save(Study study, Path file) throws IOException {
        Path path = file.toAbsolutePath().normalize();
        StudyFormat.JSON.save(study, path);
        return new StudyOrigin(path, false, fingerprint(path));
    }

    /** Whether saving to the origin's file would overwrite something else's change. A deleted file has none to lose. */
    public static boolean changedOnDisk(StudyOrigin origin) throws IOException {
        Path file = origin.file();
        return file != null && Files.isRegularFile(file) && !fingerprint(file).equals(origin.fingerprint());
    }

    private static String fingerprint(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-256", impossible);
        }
    }
}
