package etude.analysis.explain;

import etude.game.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Words in parts, so that the cells that each part names can be shown. Joined, the parts are the text. */
public record Sentence(List<Phrase> parts) {
    public static final Sentence NONE = new Sentence(List.of());

    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    public Sentence {
        parts = List.copyOf(parts);
    }

    /** Puts a {@link Phrase}, another sentence or any text in the place of each {@code {}}. */
    public static Sentence of(String pattern, Object... fillings) {
        String[] between = pattern.split("\\{}", -1);
        if (between.length != fillings.length + 1) {
            throw new IllegalArgumentException(fillings.length + " fillings do not fit \"" + pattern + '"');
        }
        List<Phrase> parts = new ArrayList<>();
        for (int i = 0; i < between.length; i++) {
            append(parts, between[i]);
            append(parts, i < fillings.length ? fillings[i] : "");
        }
        return new Sentence(parts);
    }

    private static void append(List<Phrase> parts, Object filling) {
        if (filling instanceof Sentence sentence) {
            sentence.parts.forEach(part -> append(parts, part));
            return;
        }
        Phrase phrase = filling instanceof Phrase given ? given : new Phrase(filling.toString(), List.of());
        int last = parts.size() - 1;
        if (last >= 0 && phrase.cells().isEmpty() && parts.get(last).cells().isEmpty()) {
            parts.set(last, new Phrase(parts.get(last).text() + phrase.text(), List.of()));
        } else if (!phrase.text().isEmpty()) {
            parts.add(phrase);
        }
    }

    /** Such as "a, b and c". */
    public static Sentence listing(List<?> items) {
        Sentence all = NONE;
        for (int i = 0; i < items.size(); i++) {
            all = of("{}{}{}", all, i == 0 ? "" : i == items.size() - 1 ? " and " : ", ", items.get(i));
        }
        return all;
    }

    /** A count that stands alone: "none", "three" or "14". */
    public static String number(int count) {
        return count == 0 ? "none" : count < NUMBERS.size() ? NUMBERS.get(count) : Integer.toString(count);
    }

    /** Such as "no clones", "one clone" or "three clones". */
    public static String counted(int count, String noun) {
        return (count == 0 ? NUMBERS.get(0) : number(count)) + " " + noun + (count == 1 ? "" : "s");
    }

    /** With a capital and a full stop. A move or cell that stands first keeps its spelling. */
    Sentence finished() {
        List<Phrase> all = new ArrayList<>(of("{}.", this).parts);
        String opening = all.get(0).text();
        if (!opening.matches("[a-z]\\d.*")) {
            all.set(
                    0,
                    new Phrase(
                            Character.toUpperCase(opening.charAt(0)) + opening.substring(1),
                            all.get(0).cells()));
        }
        return new Sentence(all);
    }

    public String text() {
        return parts.stream().map(Phrase::text).collect(Collectors.joining());
    }

    /** All that it names, in order. */
    public List<Cell> cells() {
        return parts.stream().flatMap(part -> part.cells().stream()).distinct().toList();
    }

    @Override
    public String toString() {
        return text();
    }
}
