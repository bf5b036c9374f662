package etude.ui;

import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.widget.AppIcon;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.awt.Image;
import java.util.List;
import java.util.stream.Stream;

/** The theme, the icon, and what macOS needs to hear before the first window. */
final class Appearance {
    private static final String THEME = "window.theme";

    private Appearance() {}

    /** Must run before anything touches AWT. */
    static void prepare() {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Etude");
        System.setProperty("apple.awt.application.appearance", "system");
    }

    static void applyTheme(Settings settings) {
        UiStyles.apply(isDark(settings));
    }

    private static boolean isDark(Settings settings) {
        return settings.get(THEME, "light").equals("dark");
    }

    static List<? extends Image> icons() {
        return Stream.of(16, 32, 64, 128).map(AppIcon::image).toList();
    }

    static Command darkTheme(Settings settings) {
        return new Command("view.dark", Messages.get("menu.darkTheme"), () -> {
                    settings.put(THEME, isDark(settings) ? "light" : "dark");
                    applyTheme(settings);
                })
                .selectedWhen(() -> isDark(settings));
    }
}
