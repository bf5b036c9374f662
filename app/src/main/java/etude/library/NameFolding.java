package etude.library;

import java.text.Normalizer;
import java.util.Locale;

/** Names and words as they are compared. Libraries store folded names, so a change needs a new version of the {@link Schema}. */
final class NameFolding {
    private NameFolding() {}

    /** The same for any letter case, and for both of the ways to write an accent. */
    static String fold(String text) {
        // Lower case alone would tell ß from SS, and upper case alone ß from its capital.
        return Normalizer.normalize(
                text.strip().toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT), Normalizer.Form.NFC);
    }
}
