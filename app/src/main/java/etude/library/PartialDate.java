package etude.library;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A date, as far as it is known.
 *
 * @param number written as YYYYMMDD, with zeros for the parts that are not known
 */
public record PartialDate(int number) implements Comparable<PartialDate> {
    public static final PartialDate UNKNOWN = new PartialDate(0);

    private static final String YEAR = "(?<!\\d)((?:19|20)\\d\\d)";
    private static final Pattern NUMERIC =
            Pattern.compile(YEAR + "(?:[-./](\\d\\d?|\\?\\??)(?:[-./](\\d\\d?|\\?\\??))?)?(?!\\d)");
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern MONTH_NAME = Pattern.compile("(?i)\\b(" + String.join("|", MONTHS) + ")");
    private static final Pattern DAY_OF_MONTH = Pattern.compile("(?<![\\d:+-])\\d\\d?(?![\\d:])");

    /** Reads a tag. Of a date such as {@code 03/04/2025}, whose order differs between countries, only the year is taken. */
    static PartialDate ofTag(String text) {
        Matcher numeric = NUMERIC.matcher(text);
        if (!numeric.find()) {
            return UNKNOWN;
        }
        Matcher month = MONTH_NAME.matcher(text);
        if (numeric.group(2) != null || !month.find()) {
            return of(numeric).orElseGet(() -> new PartialDate(10_000 * part(numeric.group(1))));
        }
        Matcher day = DAY_OF_MONTH.matcher(text);
        return of(
                        part(numeric.group(1)),
                        MONTHS.indexOf(month.group(1).toLowerCase(Locale.ROOT)) + 1,
                        day.find() ? part(day.group()) : 0)
                .orElse(UNKNOWN);
    }

    /** Reads what a user has typed: a year, then perhaps a month, then perhaps a day. A blank is {@link #UNKNOWN}. */
    public static Optional<PartialDate> parse(String text) {
        Matcher numeric = NUMERIC.matcher(text.strip());
        return text.isBlank() ? Optional.of(UNKNOWN) : numeric.matches() ? of(numeric) : Optional.empty();
    }

    private static Optional<PartialDate> of(Matcher numeric) {
        return of(part(numeric.group(1)), part(numeric.group(2)), part(numeric.group(3)));
    }

    private static Optional<PartialDate> of(int year, int month, int day) {
        return month > 12 || day > 31
                ? Optional.empty()
                : Optional.of(new PartialDate(10_000 * year + (month == 0 ? 0 : 100 * month + day)));
    }

    private static int part(@Nullable String digits) {
        return digits == null || digits.startsWith("?") ? 0 : Integer.parseInt(digits);
    }

    public boolean isKnown() {
        return number != 0;
    }

    /** Without the day of the month. */
    public PartialDate month() {
        return new PartialDate(number / 100 * 100);
    }

    /** The greatest number of a day within this year, month or day. */
    int last() {
        if (!isKnown()) {
            return Integer.MAX_VALUE;
        }
        return number + (number % 10_000 == 0 ? 9999 : number % 100 == 0 ? 99 : 0);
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
