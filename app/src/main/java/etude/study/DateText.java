package etude.study;

import java.text.Normalizer;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A date as people and programs write it. It never guesses the order of day and month, nor a century.
 *
 * @param date the part of it that is certain
 */
public record DateText(PartialDate date, Kind kind) {
    public enum Kind {
        /** The text says no more than the date does. */
        DATE,
        /** It says more, such as the time of day or a second date. */
        DATE_AND_MORE,
        /** Day and month could be either way round. */
        AMBIGUOUS,
        UNREADABLE
    }

    private static final int LONGEST = 200;
    private static final Pattern TIME = Pattern.compile(
            "(?<!\\d)T?\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d++)?)?(?:\\s*+[A-Z]{0,5}+[+-]\\d\\d:?\\d\\d)?");
    private static final Pattern ACCENT = Pattern.compile("\\p{M}");
    private static final Pattern PART =
            Pattern.compile("(?<number>\\d{1,8}+)(?:(?:st|nd|rd|th|er)\\b)?|(?<unknown>\\?++)|(?<word>\\p{L}++)");

    /** In English, German, French, Spanish, Italian, Dutch and Portuguese, without accents. */
    private static final List<String> MONTHS = List.of(
            " january januar janner janvier enero gennaio januari janeiro",
            " february februar fevrier febrero febbraio februari fevereiro",
            " march marz maerz mrz mars marzo maart mrt marco",
            " april avril abril aprile",
            " may mai mayo maggio mei maio",
            " june juni juin junio giugno junho",
            " july juli juillet julio luglio julho",
            " august aout agosto augustus",
            " september septembre septiembre settembre setembro",
            " october oktober octobre octubre ottobre outubro",
            " november novembre noviembre novembro",
            " december dezember decembre diciembre dicembre dezembro");

    public static DateText read(String text) {
        if (text.length() > LONGEST) {
            return new DateText(PartialDate.UNKNOWN, Kind.UNREADABLE);
        }
        String withoutTime = TIME.matcher(text).replaceAll(" ");
        String plain = ACCENT.matcher(Normalizer.normalize(withoutTime, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        List<Integer> numbers = new ArrayList<>();
        int month = 0;
        int words = 0;
        for (Matcher part = PART.matcher(plain); part.find(); ) {
            if (part.group("word") == null) {
                numbers.addAll(part.group("number") == null ? List.of(0) : split(part.group("number")));
            } else {
                words++;
                // The last such word counts, since "mar" before it is a Tuesday in three of the languages.
                month = monthNamed(part.group("word")).orElse(month);
            }
        }
        DateText read = month == 0 ? ofNumbers(numbers) : ofNamedMonth(month, numbers);
        boolean otherWords = words > (month == 0 ? 0 : 1);
        if (read.kind != Kind.DATE || (!otherWords && withoutTime.equals(text))) {
            return read;
        }
        return new DateText(read.date, read.date.hasDay() ? Kind.DATE_AND_MORE : Kind.UNREADABLE);
    }

    public boolean isUnderstood() {
        return kind == Kind.DATE || kind == Kind.DATE_AND_MORE;
    }

    /** Eight digits are a whole date. No month is 19 or 20, so the year cannot be at both ends. */
    private static List<Integer> split(String digits) {
        int number = Integer.parseInt(digits);
        if (digits.length() < 8) {
            return List.of(number);
        }
        return isYear(number % 10_000)
                ? List.of(number / 1_000_000, number / 10_000 % 100, number % 10_000)
                : List.of(number / 10_000, number / 100 % 100, number % 100);
    }

    private static Optional<Integer> monthNamed(String word) {
        List<String> named = MONTHS.stream()
                .filter(names -> word.length() >= 3 && names.contains(" " + word))
                .toList();
        return named.size() == 1 ? Optional.of(MONTHS.indexOf(named.get(0)) + 1) : Optional.empty();
    }

    private static DateText ofNamedMonth(int month, List<Integer> numbers) {
        List<Integer> days = numbers.stream().filter(number -> !isYear(number)).toList();
        if (numbers.size() != days.size() + 1) {
            return unreadable(numbers);
        }
        DateText first = of(yearIn(numbers), month, days.isEmpty() ? 0 : days.get(0));
        return days.size() > 1 ? first.withMore() : first;
    }

    /** A 0 stands for a part that is not known, which PGN writes as question marks. */
    private static DateText ofNumbers(List<Integer> numbers) {
        int count = numbers.size();
        if (count == 0 || (numbers.get(0) == 0 && yearIn(numbers) == 0)) {
            return new DateText(PartialDate.UNKNOWN, Kind.DATE);
        }
        if (isYear(numbers.get(0))) {
            DateText first = of(numbers.get(0), count > 1 ? numbers.get(1) : 0, count > 2 ? numbers.get(2) : 0);
            return count > 3 ? first.withMore() : first;
        }
        if (count == 2 && isYear(numbers.get(1))) {
            return of(numbers.get(1), numbers.get(0), 0);
        }
        if (count != 3 || !isYear(numbers.get(2))) {
            return unreadable(numbers);
        }
        DateText dayFirst = of(numbers.get(2), numbers.get(1), numbers.get(0));
        DateText monthFirst = of(numbers.get(2), numbers.get(0), numbers.get(1));
        if (dayFirst.date.hasDay() && monthFirst.date.hasDay() && !dayFirst.equals(monthFirst)) {
            return new DateText(unreadable(numbers).date, Kind.AMBIGUOUS);
        }
        return dayFirst.isUnderstood() ? dayFirst : monthFirst;
    }

    private static DateText of(int year, int month, int day) {
        if (month > 12 || day > (month == 0 ? 31 : YearMonth.of(year, month).lengthOfMonth())) {
            return unreadable(List.of(year));
        }
        return new DateText(new PartialDate(10_000 * year + (month == 0 ? 0 : 100 * month + day)), Kind.DATE);
    }

    private DateText withMore() {
        return kind == Kind.DATE ? new DateText(date, Kind.DATE_AND_MORE) : this;
    }

    private static DateText unreadable(List<Integer> numbers) {
        return new DateText(new PartialDate(10_000 * yearIn(numbers)), Kind.UNREADABLE);
    }

    private static int yearIn(List<Integer> numbers) {
        return numbers.stream().filter(DateText::isYear).findFirst().orElse(0);
    }

    private static boolean isYear(int number) {
        return number >= 1900 && number < 2100;
    }
}
