package etude.analysis.engine;

import static etude.game.NotationException.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A protocol line, read a word at a time. The byte-order mark that some shells send first counts as a space. */
final class ProtocolLine {
    private static final Pattern SPACE = Pattern.compile("[\\s\\uFEFF]+");

    private final List<String> words;
    private int index;

    ProtocolLine(String line) {
        words = SPACE.splitAsStream(line).filter(word -> !word.isEmpty()).toList();
    }

    boolean hasNext() {
        return index < words.size();
    }

    /** The next word, or nothing at the end of the line. */
    String next() {
        return hasNext() ? words.get(index++) : "";
    }

    /** The next word, which stays to be read. */
    String peek() {
        return hasNext() ? words.get(index) : "";
    }

    /** The next word in lower case. */
    String keyword() {
        return next().toLowerCase(Locale.ROOT);
    }

    /** The words up to the keyword, which is consumed, or up to the end. */
    String until(String keyword) {
        List<String> taken = new ArrayList<>();
        for (String word = next(); !word.isEmpty() && !word.equalsIgnoreCase(keyword); word = next()) {
            taken.add(word);
        }
        return String.join(" ", taken);
    }

    String rest() {
        return until("");
    }

    /** The next word as the value of {@code name}. */
    long number(String name) {
        String word = next();
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw new BadCommandException(
                    name + " needs a whole number" + (word.isEmpty() ? "" : ", not " + quote(word)));
        }
    }
}
