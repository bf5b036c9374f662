package etude.ui.frame;

import etude.ui.command.CommandListing;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds commands by what is typed: each word must be in the title or in its menus, in any order. */
final class CommandSearch {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** A shorter word must begin one. A longer may be part of a compound, as in German. */
    private static final int LEAST_INSIDE = 4;

    private CommandSearch() {}

    /** Enabled commands come first, and among them those whose title alone matches. */
    static List<CommandListing> find(List<CommandListing> all, String typed) {
        String wanted = words(typed);
        Set<String> usable = all.stream()
                .filter(listing -> listing.command().isEnabled())
                .map(CommandListing::title)
                .collect(Collectors.toSet());
        return all.stream()
                // A mode has some of the menus' commands again, and only one of the two works at a time.
                .filter(listing -> listing.command().isEnabled() || !usable.contains(listing.title()))
                .filter(listing -> fits(wanted, listing.title() + " " + listing.path(), true))
                .sorted(Comparator.comparing(
                                (CommandListing listing) -> !listing.command().isEnabled())
                        .thenComparing(listing -> !words(listing.title()).equals(wanted))
                        .thenComparing(listing -> !words(listing.title()).startsWith(wanted))
                        .thenComparing(listing -> !fits(wanted, listing.title(), false))
                        .thenComparing(listing -> !fits(wanted, listing.title() + " " + listing.path(), false)))
                .toList();
    }

    private static boolean fits(String wanted, String text, boolean inside) {
        String words = " " + words(text);
        return BETWEEN_WORDS
                .splitAsStream(wanted)
                .allMatch(word -> words.contains(inside && word.length() >= LEAST_INSIDE ? word : " " + word));
    }

    private static String words(String text) {
        String bare =
                ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
        return BETWEEN_WORDS
                .matcher(bare.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
    }
}
