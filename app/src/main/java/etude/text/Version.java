package etude.text;

import java.util.Locale;
import java.util.ResourceBundle;

/** Etude's version. Its one source is {@code revision} in the top pom, which the build copies into a resource. */
public final class Version {
    /** Such as "Etude 1.2.0". */
    public static final String TITLE =
            "Etude " + ResourceBundle.getBundle("etude.version", Locale.ROOT).getString("version");

    private Version() {}
}
