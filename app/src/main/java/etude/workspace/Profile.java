package etude.workspace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A user's folders and settings.
 *
 * @param notices what went wrong in loading it, for the user
 */
public record Profile(DataFolder folder, Settings settings, List<String> notices) {
    /** Reads the disk. It always succeeds, if need be with the default settings. */
    public static Profile load(DataFolder folder) {
        List<String> notices = new ArrayList<>();
        Settings settings = new Settings(new SettingsFile(folder.config()).load(notices::add));
        return new Profile(folder, settings, List.copyOf(notices));
    }

    /** Writes the settings that have changed, and leaves the others as any other window has stored them. */
    public void storeSettings() throws IOException {
        Map<String, Optional<String>> changes = settings.takeChanges();
        try {
            if (!changes.isEmpty()) {
                new SettingsFile(folder.config()).merge(changes);
            }
        } catch (IOException failure) {
            settings.putBack(changes);
            throw failure;
        }
    }
}
