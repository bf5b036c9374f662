package etude.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Looks up words in {@code messages.properties}: the shared one of this package, or the one of a game's package. */
public final class Messages {
    /** Programs read what the commands print, so only the window asks for another language than English. */
    private static volatile Locale language = Locale.ROOT;

    private Messages() {}

    /** Words that have been looked up before stay as they are. */
    public static void translateInto(Locale wanted) {
        language = wanted;
    }

    /**
     * The words, with the values in the places that {@link MessageFormat} gives them.
     *
     * @param key an area or a game's id, a dot, and a name
     */
    public static String get(String key, @Nullable Object... values) {
        ResourceBundle bundle = ResourceBundle.getBundle("etude.text.messages", language);
        if (!bundle.containsKey(key)) {
            bundle = ResourceBundle.getBundle(
                    "etude.games." + key.substring(0, key.indexOf('.')) + ".messages", language);
        }
        String pattern = bundle.getString(key);
        // To MessageFormat an apostrophe is a quotation mark, which no translator should have to know.
        return values.length == 0
                ? pattern
                : new MessageFormat(pattern.replace("'", "''"), bundle.getLocale()).format(values);
    }
}
