package etude.ui;

import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.widget.AppIcon;
import etude.ui.widget.Theme;
import etude.workspace.Settings;
import java.util.stream.Stream;

/** The theme, the icon, and what macOS needs to hear before the first window. */
final class Appearance implements Feature {
    private static final String THEME = "window.theme";

    /** Must run before anything touches AWT. */
    static void prepare() {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Etude");
        System.setProperty("apple.awt.application.appearance", "system");
    }

    static void applyTheme(Settings settings) {
        Theme.apply(isDark(settings));
    }

    private static boolean isDark(Settings settings) {
        return settings.get(THEME, "light").equals("dark");
    }

    @Override
    public void install(Shell shell) {
        Settings settings = shell.settings();
        shell.window()
                .setIconImages(Stream.of(16, 32, 64, 128).map(AppIcon::image).toList());
        shell.addLastCommands(
                Menu.VIEW,
                new Command("view.dark", "Dark Theme", () -> {
                            settings.put(THEME, isDark(settings) ? "light" : "dark");
                            applyTheme(settings);
                        })
                        .selectedWhen(() -> isDark(settings))
                        .anywhere());
    }
}
