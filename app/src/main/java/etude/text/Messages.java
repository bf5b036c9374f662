package etude.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Looks up the window's words. Each area has a bundle in this package, and each game one in its own. */
public final class Messages {
    private static final Map<String, String> BUNDLES = new ConcurrentHashMap<>();

    /** Programs read what the commands print, so only the window asks for another language than English. */
    private static volatile Language language = Language.ENGLISH;

    private Messages() {}

    /** Words that have been looked up before stay as they are. */
    public static void translateInto(Language wanted) {
        language = wanted;
    }

    public static Language language() {
        return language;
    }

    /**
     * The words, with the values in the places that {@link MessageFormat} gives them.
     *
     * @param key an area or a game's id, a dot, and a name
     */
    public static String get(String key, @Nullable Object... values) {
        // English is in the root bundles. Asked for by name, it would fall back to the system's language first.
        Locale locale = language == Language.ENGLISH ? Locale.ROOT : language.locale();
        ResourceBundle bundle = ResourceBundle.getBundle(bundleOf(key.substring(0, key.indexOf('.'))), locale);
        String pattern = bundle.getString(key);
        // To MessageFormat an apostrophe is a quotation mark, which no translator should have to know.
        return values.length == 0 ? pattern : new MessageFormat(pattern.replace("'", "''"), locale).format(values);
    }

    /** Such as "a, b and c". There must be an item. */
    public static String list(List<String> items) {
        String text = items.get(0);
        for (int i = 1; i < items.size(); i++) {
            text = i < items.size() - 1
                    ? Messages.get("common.list.middle", text, items.get(i))
                    : Messages.get("common.list.last", text, items.get(i));
        }
        return text;
    }

    /** Such as "a and b and c". */
    public static String allOf(List<String> items) {
        return items.stream()
                .reduce((text, item) -> Messages.get("common.list.last", text, item))
                .orElse("");
    }

    /** Such as "a or b or c". */
    public static String anyOf(List<String> items) {
        return items.stream()
                .reduce((text, item) -> Messages.get("common.list.either", text, item))
                .orElse("");
    }

    private static String bundleOf(String area) {
        return BUNDLES.computeIfAbsent(
                area,
                name -> Messages.class.getResource(name + ".properties") != null
                        ? "etude.text." + name
                        : "etude.games." + name + ".messages");
    }
}
