package etude.text;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A language that the bundles are complete in. */
public enum Language {
    ENGLISH(Locale.ENGLISH, "English"),
    GERMAN(Locale.GERMAN, "Deutsch"),
    FRENCH(Locale.FRENCH, "Français");

    private final Locale locale;
    private final String ownName;

    Language(Locale locale, String ownName) {
        this.locale = locale;
        this.ownName = ownName;
    }

    /** That of any of its countries, or else English. */
    public static Language of(Locale locale) {
        return withCode(locale.getLanguage()).orElse(ENGLISH);
    }

    public static Optional<Language> withCode(String code) {
        return Stream.of(values())
                .filter(language -> language.code().equals(code))
                .findFirst();
    }

    /** Such as {@code de}. */
    public String code() {
        return locale.getLanguage();
    }

    public Locale locale() {
        return locale;
    }

    /** Never translated, so that users find their own language in any other. */
    public String ownName() {
        return ownName;
    }
}
