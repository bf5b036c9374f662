package etude.ui;

import etude.Games;
import etude.study.Chapter;
import etude.study.Study;
import etude.ui.frame.MainWindow;
import etude.ui.play.PlayFeature;
import etude.ui.puzzle.PuzzleFeature;
import etude.ui.review.ReviewFeature;
import etude.ui.setup.SetupFeature;
import etude.ui.share.ShareFeature;
import etude.ui.shell.Feature;
import etude.ui.shell.Shell;
import etude.ui.solver.SolverFeature;
import etude.ui.study.BoardFeature;
import etude.ui.widget.Theme;
import etude.workspace.DataFolder;
import etude.workspace.Profile;
import java.nio.file.Path;
import java.util.List;
import javax.swing.SwingUtilities;

/** Starts the window. */
public final class Launcher {
    private Launcher() {}

    /** Opens the window with these files, and returns. The process ends when the user quits. */
    public static void open(List<Path> files) {
        Profile profile = Profile.load(DataFolder.ofUser());
        SwingUtilities.invokeLater(() -> start(profile, files));
    }

    static Shell start(Profile profile, List<Path> files) {
        Theme.apply(false);
        MainWindow window = new MainWindow(profile.settings(), profile.folder());
        List<Feature> features = List.of(
                new BoardFeature(), new EditFeature(), new StepFeature(), new TreeFeature(), new ChaptersFeature(),
                new SetupFeature(),
                new ShareFeature(),
                new SolverFeature(),
                new ReviewFeature(),
                new PlayFeature(),
                new PuzzleFeature());
        features.forEach(feature -> feature.install(window));
        window.workspace()
                .open(Study.of(
                        "",
                        Games.ALL.stream()
                                .map(game -> Chapter.of(game.name(), game.start()))
                                .toList()));
        window.open();
        return window;
    }
}
