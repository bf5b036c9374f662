package etude.workspace;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that a study came from or was last saved to.
 *
 * @param imported whether the file is another program's record, which Save must leave alone
 * @param fingerprint of the file's content at that time, to notice a change by something else
 */
public record StudyOrigin(@Nullable Path file, boolean imported, String fingerprint) {
    public static final StudyOrigin NONE = new StudyOrigin(null, false, "");

    /** Where Save writes without asking for a name. */
    public Optional<Path> saveTarget() {
        return imported ? Optional.empty() : Optional.ofNullable(file);
    }
}
