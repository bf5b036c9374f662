package etude.ui;

import etude.ui.chapters.ChaptersFeature;
import etude.ui.files.FilesFeature;
import etude.ui.files.Safekeeping;
import etude.ui.frame.MainWindow;
import etude.ui.help.HelpFeature;
import etude.ui.play.PlayFeature;
import etude.ui.puzzle.PuzzleFeature;
import etude.ui.review.ReviewFeature;
import etude.ui.setup.SetupFeature;
import etude.ui.share.ShareFeature;
import etude.ui.shell.Feature;
import etude.ui.shell.Shell;
import etude.ui.solver.SolverFeature;
import etude.ui.study.BoardFeature;
import etude.ui.study.EditFeature;
import etude.ui.study.StepFeature;
import etude.ui.tree.TreeFeature;
import etude.workspace.DataFolder;
import etude.workspace.ErrorLog;
import etude.workspace.Profile;
import java.nio.file.Path;
import java.util.List;
import javax.swing.SwingUtilities;

/** Starts the window. */
public final class Launcher {
    private Launcher() {}

    /** Opens the window with these files, and returns. The process ends when the user quits. */
    public static void open(List<Path> files) {
        Appearance.prepare();
        Profile profile = Profile.load(DataFolder.ofUser());
        Thread.setDefaultUncaughtExceptionHandler(new ErrorReporter(new ErrorLog(profile.folder())));
        SwingUtilities.invokeLater(() -> start(profile, files).onClose(() -> System.exit(0)));
    }

    /** The order of the features is that of their items in the menus and their panels in the slots. */
    static Shell start(Profile profile, List<Path> files) {
        Appearance.applyTheme(profile.settings());
        MainWindow window = new MainWindow(profile.settings(), profile.folder());
        List<Feature> features = List.of(
                new BoardFeature(),
                new StepFeature(),
                new TreeFeature(),
                new EditFeature(),
                new ChaptersFeature(),
                new FilesFeature(files),
                new SetupFeature(),
                new ShareFeature(),
                new SolverFeature(),
                new ReviewFeature(),
                new PlayFeature(),
                new PuzzleFeature(),
                new HelpFeature(),
                new Appearance(),
                new Safekeeping(profile));
        features.forEach(feature -> feature.install(window));
        window.open();
        return window;
    }
}
