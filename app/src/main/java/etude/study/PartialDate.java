package etude.study;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A date, as far as it is known.
 *
 * @param number written as YYYYMMDD, with zeros for the parts that are not known
 */
public record PartialDate(int number) implements Comparable<PartialDate> {
    public static final PartialDate UNKNOWN = new PartialDate(0);

    /** What is certain of a tag. Of {@code 03/04/2025}, whose order differs between countries, that is the year. */
    public static PartialDate ofTag(String text) {
        return DateText.read(text).date();
    }

    /** Reads what a user has typed; empty if it is ambiguous or no date. A blank is {@link #UNKNOWN}. */
    public static Optional<PartialDate> parse(String text) {
        DateText read = DateText.read(text);
        return read.isUnderstood() ? Optional.of(read.date()) : Optional.empty();
    }

    public boolean isKnown() {
        return number != 0;
    }

    public boolean hasDay() {
        return number % 100 != 0;
    }

    /** Without the day of the month. */
    public PartialDate month() {
        return new PartialDate(number / 100 * 100);
    }

    /** The greatest number of a day within this year, month or day. */
    public int last() {
        if (!isKnown()) {
            return Integer.MAX_VALUE;
        }
        return number + (number % 10_000 == 0 ? 9999 : hasDay() ? 0 : 99);
    }

    @Override
    public int compareTo(PartialDate other) {
        return Integer.compare(number, other.number);
    }

    /** Such as {@code 2025.03.09} or {@code 2025}; empty if unknown. */
    @Override
    public String toString() {
        return IntStream.of(number / 10_000, number / 100 % 100, number % 100)
                .takeWhile(part -> part > 0)
                .mapToObj(part -> (part < 10 ? "0" : "") + part)
                .collect(Collectors.joining("."));
    }
}
