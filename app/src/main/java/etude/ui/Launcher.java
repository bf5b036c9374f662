package etude.ui;

import etude.diagram.BoardTheme;
import etude.diagram.Diagram;
import etude.diagram.Scene;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.text.Messages;
import etude.workspace.DataFolder;
import etude.workspace.ErrorLog;
import etude.workspace.Profile;
import java.nio.file.Path;
import java.util.List;
import javax.swing.SwingUtilities;

/** Starts the window. */
public final class Launcher {
    private static final int WARM_UP_PIXELS = 64;

    private Launcher() {}

    /** Opens the window with these files, and returns. The process ends when the user quits. */
    public static void open(GameModules modules, List<Path> files) {
        // What goes wrong in reading the settings is told in the system's language.
        Messages.translateInto(LanguageChoice.ofSystem());
        Appearance.prepare();
        Profile profile = Profile.load(DataFolder.ofUser());
        LanguageChoice.apply(profile.settings());
        Thread.setDefaultUncaughtExceptionHandler(new ErrorReporter(new ErrorLog(profile.folder()).attach()));
        SwingUtilities.invokeLater(() -> Appearance.applyTheme(profile.settings()));
        // While the event thread sets up the theme, this one gets the games' tables, Java 2D and the fonts ready.
        for (GameModule module : modules.all()) {
            new Diagram(Scene.of(module.painter(), module.game().start()), BoardTheme.LIGHT, WARM_UP_PIXELS).image();
        }
        SwingUtilities.invokeLater(() -> {
            Application application = new Application(modules, profile, () -> System.exit(0));
            application.start(files);
            application.puzzles.readAhead();
        });
    }
}
