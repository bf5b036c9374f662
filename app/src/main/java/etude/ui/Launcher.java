package etude.ui;

import etude.ui.frame.MainWindow;
import etude.ui.play.PlayFeature;
import etude.ui.puzzle.PuzzleFeature;
import etude.ui.review.ReviewFeature;
import etude.ui.setup.SetupFeature;
import etude.ui.share.ShareFeature;
import etude.ui.shell.Feature;
import etude.ui.shell.Shell;
import etude.ui.solver.SolverFeature;
import etude.ui.widget.Theme;
import etude.workspace.DataFolder;
import etude.workspace.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.SwingUtilities;

/** Starts the window. */
public final class Launcher {
    private Launcher() {}

    /** Opens the window with these files, and returns. The process ends when the user quits. */
    public static void open(List<Path> files) {
        SwingUtilities.invokeLater(() -> start(DataFolder.ofUser(), files));
    }

    static Shell start(DataFolder folder, List<Path> files) {
        Theme.apply(false);
        MainWindow window = new MainWindow(new Settings(Map.of()), folder);
        List<Feature> features = List.of(
                new SetupFeature(),
                new ShareFeature(),
                new SolverFeature(),
                new ReviewFeature(),
                new PlayFeature(),
                new PuzzleFeature());
        features.forEach(feature -> feature.install(window));
        window.open();
        return window;
    }
}
