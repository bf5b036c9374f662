package etude.library;

import etude.analysis.ScoreText;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** A column of the game table, and the order that it sorts by. */
public enum GameColumn {
    NUMBER,
    NAME,
    FIRST,
    FIRST_RATING,
    FIRST_ACCURACY,
    SECOND,
    SECOND_RATING,
    SECOND_ACCURACY,
    RESULT,
    DATE,
    EVENT,
    ROUND,
    GAME,
    MOVES;

    /** What its cell shows; empty if that is not known. */
    public String text(GameEntry entry) {
        return switch (this) {
            case NUMBER -> Long.toString(entry.id() + 1);
            case NAME -> entry.name();
            case FIRST -> entry.first().name();
            case SECOND -> entry.second().name();
            case RESULT -> entry.result().display();
            case DATE -> entry.date().toString();
            case EVENT -> entry.event();
            case ROUND -> entry.round();
            case GAME -> entry.game().name();
            case MOVES -> Integer.toString(entry.moves());
            case FIRST_RATING -> number(entry.first().rating());
            case SECOND_RATING -> number(entry.second().rating());
            case FIRST_ACCURACY -> percent(entry.first().accuracy());
            case SECOND_ACCURACY -> percent(entry.second().accuracy());
        };
    }

    private static String number(OptionalInt rating) {
        return rating.isPresent() ? Integer.toString(rating.getAsInt()) : "";
    }

    private static String percent(OptionalDouble accuracy) {
        return ScoreText.accuracy(accuracy, "");
    }

    /**
     * The entries that have every word of a search in their name, game or tags, sorted by this column. Blank cells come
     * last either way.
     */
    public List<GameEntry> arrange(List<GameEntry> entries, String search, boolean descending) {
        String[] words = NameFolding.fold(search).split("\\s+");
        List<GameEntry> found =
                entries.stream().filter(entry -> hasAll(entry.words(), words)).toList();
        ToLongFunction<GameEntry> ranks = ranksAmong(found);
        // Rank and place in one number, which sorts several times as fast as an object.
        long flip = descending ? Integer.MAX_VALUE : 0;
        return IntStream.range(0, found.size())
                .mapToLong(place -> {
                    long rank = ranks.applyAsLong(found.get(place));
                    return (rank == 0 ? Integer.MAX_VALUE : rank ^ flip) << Integer.SIZE | (place ^ flip);
                })
                .sorted()
                .mapToObj(key -> found.get((int) (key ^ flip)))
                .toList();
    }

    private static boolean hasAll(String text, String[] words) {
        for (String word : words) {
            if (!text.contains(word)) {
                return false;
            }
        }
        return true;
    }

    /** A blank cell has rank 0. */
    private ToLongFunction<GameEntry> ranksAmong(List<GameEntry> entries) {
        return switch (this) {
            case NUMBER -> entry -> entry.id() + 1;
            case RESULT -> entry -> entry.result().code;
            case DATE -> entry -> entry.date().number();
            case MOVES -> entry -> entry.moves() + 1;
            case FIRST_RATING -> entry -> rankOf(entry.first().rating());
            case SECOND_RATING -> entry -> rankOf(entry.second().rating());
            case FIRST_ACCURACY -> entry -> rankOf(entry.first().accuracy());
            case SECOND_ACCURACY -> entry -> rankOf(entry.second().accuracy());
            case NAME, FIRST, SECOND, EVENT, ROUND, GAME -> textRanksAmong(entries);
        };
    }

    /** A rating has four digits at most, and an engine's may be negative. */
    private static long rankOf(OptionalInt rating) {
        return rating.isPresent() ? 10_000L + rating.getAsInt() : 0;
    }

    private static long rankOf(OptionalDouble accuracy) {
        return accuracy.isPresent() ? 1 + Math.round(1000 * accuracy.getAsDouble()) : 0;
    }

    private ToLongFunction<GameEntry> textRanksAmong(List<GameEntry> entries) {
        List<Map.Entry<String, String>> texts = entries.stream()
                .map(this::text)
                .distinct()
                .filter(text -> !text.isEmpty())
                .map(text -> Map.entry(text, sortKey(text)))
                .sorted(Map.Entry.comparingByValue())
                .toList();
        Map<String, Integer> ranks = new HashMap<>();
        texts.forEach(text -> ranks.put(text.getKey(), ranks.size() + 1));
        return entry -> ranks.getOrDefault(text(entry), 0);
    }

    /** Without case or accents, and with each number's length before it, so that round 9 comes before round 10. */
    private static String sortKey(String text) {
        String plain = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        StringBuilder key = new StringBuilder();
        int lengthAt = -1;
        for (int i = 0; i < plain.length(); i++) {
            char letter = plain.charAt(i);
            if (!Character.isDigit(letter)) {
                lengthAt = -1;
            } else if (lengthAt < 0) {
                lengthAt = key.length();
                key.append('0');
            } else {
                key.setCharAt(lengthAt, (char) (key.charAt(lengthAt) + 1));
            }
            if (Character.getType(letter) != Character.NON_SPACING_MARK) {
                key.append(letter);
            }
        }
        return key.toString();
    }
}
