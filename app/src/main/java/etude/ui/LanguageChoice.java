package etude.ui;

import etude.text.Language;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.widget.Dialogs;
import etude.workspace.Settings;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The window's language: the system's, unless the user has chosen another. */
final class LanguageChoice {
    private static final String KEY = "window.language";

    private final Settings settings;
    private final Dialogs dialogs;

    LanguageChoice(Settings settings, Dialogs dialogs) {
        this.settings = settings;
        this.dialogs = dialogs;
    }

    static Language ofSystem() {
        return Language.of(Locale.getDefault(Locale.Category.DISPLAY));
    }

    /** Must run before the window is built, since its parts keep the words that they have looked up. */
    static void apply(Settings settings) {
        Language language = chosen(settings).orElseGet(LanguageChoice::ofSystem);
        Messages.translateInto(language);
        // Swing's own words, as in the file chooser, follow the default.
        if (!Locale.getDefault().getLanguage().equals(language.code())) {
            Locale.setDefault(language.locale());
        }
    }

    private static Optional<Language> chosen(Settings settings) {
        return Language.withCode(settings.get(KEY, ""));
    }

    Menu menu() {
        return new Menu(Messages.get("menu.language"))
                .group(choice("system", Messages.get("menu.language.system"), Optional.empty()))
                .group(Stream.of(Language.values())
                        .map(language -> choice(language.code(), name(language), Optional.of(language)))
                        .toList());
    }

    private static String name(Language language) {
        return language == Language.ENGLISH
                ? language.ownName()
                : Messages.get("menu.language.translated", language.ownName());
    }

    private Command choice(String id, String title, Optional<Language> language) {
        return new Command("view.language." + id, title, () -> {
                    if (!language.equals(chosen(settings))) {
                        settings.put(KEY, id);
                        dialogs.inform(Messages.get("menu.language"), Messages.get("menu.language.nextStart"));
                    }
                })
                .selectedWhen(() -> language.equals(chosen(settings)));
    }
}
