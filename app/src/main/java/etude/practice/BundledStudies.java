package etude.practice;

import etude.format.StudyFormat;
import etude.format.StudyReader;
import etude.format.io.FormatException;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The studies that come with Etude: packs, courses and samples. A name is a file's, without its ending. */
public final class BundledStudies {
    private BundledStudies() {}

    public static boolean has(String name) {
        return BundledStudies.class.getResource(pathOf(name)) != null;
    }

    public static Study read(String name, StudyReader reader) throws IOException {
        try (InputStream file = BundledStudies.class.getResourceAsStream(pathOf(name))) {
            if (file == null) {
                throw new FormatException(Messages.get("files.bundledStudyMissing", name));
            }
            return reader.read(file.readAllBytes(), name).study();
        }
    }

    /** None if there is no such study. */
    public static List<Chapter> chapters(String name, StudyReader reader) throws IOException {
        return has(name) ? read(name, reader).chapters() : List.of();
    }

    private static String pathOf(String name) {
        return "/etude/bundled/" + name + StudyFormat.STUDY_ENDING;
    }
}
