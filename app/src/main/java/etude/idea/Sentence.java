package etude.idea;

import etude.game.Cell;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words in parts, so that the cells that each part names can be shown. Joined, the parts are the text. */
public record Sentence(List<Phrase> parts) {
    public static final Sentence NONE = new Sentence(List.of());

    /** Characters for private use hold the places of phrases while a message is formatted. */
    private static final char FIRST_MARK = '\uE000';

    public Sentence {
        parts = List.copyOf(parts);
    }

    /** Each {@link Phrase}, sentence or text after the other, with nothing between. */
    static Sentence of(Object... items) {
        List<Phrase> parts = new ArrayList<>();
        for (Object item : items) {
            append(parts, item);
        }
        return new Sentence(parts);
    }

    /**
     * A bundle's message. A {@link Phrase} or a sentence among the values keeps its cells.
     *
     * @see Messages#get
     */
    public static Sentence message(String key, Object... values) {
        Object[] marked = IntStream.range(0, values.length)
                .mapToObj(index -> values[index] instanceof Phrase || values[index] instanceof Sentence
                        ? String.valueOf((char) (FIRST_MARK + index))
                        : values[index])
                .toArray();
        List<Phrase> parts = new ArrayList<>();
        for (char letter : Messages.get(key, marked).toCharArray()) {
            int index = letter - FIRST_MARK;
            append(parts, index >= 0 && index < values.length ? values[index] : letter);
        }
        return new Sentence(parts);
    }

    /** Both, with a space between. */
    public Sentence then(Sentence next) {
        List<Phrase> all = new ArrayList<>(parts);
        append(all, parts.isEmpty() || next.parts.isEmpty() ? "" : " ");
        append(all, next);
        return new Sentence(all);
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
            Object item = items.get(i);
            all = i == 0
                    ? of(item)
                    : i < items.size() - 1
                            ? message("common.list.middle", all, item)
                            : message("common.list.last", all, item);
        }
        return all;
    }

    /** A count that stands alone: "none", "three" or "14". */
    public static String number(int count) {
        return Messages.get("idea.number", count);
    }

    /** With a capital and a full stop. A move or cell that stands first keeps its spelling. */
    public Sentence finished() {
        if (parts.isEmpty()) {
            return this;
        }
        List<Phrase> all = new ArrayList<>(parts);
        append(all, text().endsWith(".") ? "" : ".");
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
