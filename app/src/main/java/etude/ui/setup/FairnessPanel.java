package etude.ui.setup;

import etude.analysis.fairness.Fairness;
import etude.analysis.fairness.FairnessTrial;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Styles;
import etude.workspace.compose.Draft;
import java.util.Optional;
import java.util.Random;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** "Is it fair?": self-play from the draft, with its results as they come in. A change to the draft ends it. */
final class FairnessPanel {
    private static final String METHOD =
            "Each side's share of the points in quick, varied games of the solver against itself, with a 95% margin of error";

    private final JPanel panel = Form.panel("fillx, wrap 1, gapy 4", "[grow, fill]");
    private final JPanel results = Form.panel("fillx, wrap 2, gap 4 2", "[grow][right]");
    private final JLabel conclusion = Styles.styled(new JLabel(), "h4");
    private final JLabel first = new JLabel();
    private final JLabel second = new JLabel();
    private final JLabel sample = Styles.styled(new JLabel(), Styles.MUTED + " small");
    private final ShareBar bar = new ShareBar();
    private final Command toggle;
    private final BoardLooks looks;
    private final Tasks.Lane trial;

    private final Draft draft;

    FairnessPanel(BoardLooks looks, Tasks.Lane trial, Draft draft) {
        this.looks = looks;
        this.trial = trial;

        this.draft = draft;
        toggle = new Command("setup.fairness", "Is It Fair?", this::toggle)
                .labelled(() -> trial.isRunning() ? "Stop Playing" : "Is It Fair?")
                .enabledWhen(() -> playable().isPresent())
                .tip("Let the solver play itself from this position");
        first.setName("fairness.first");
        sample.setName("fairness.games");
        results.setToolTipText(METHOD);
        results.add(conclusion, "span, wmin 0");
        results.add(bar, "span, growx, height 14!");
        results.add(first);
        results.add(second);
        results.add(sample, "span, wmin 0");
        results.setVisible(false);
        panel.add(Buttons.of(toggle));
        panel.add(results);
    }

    JComponent component() {
        return panel;
    }

    Command command() {
        return toggle;
    }

    /** Stops the games and forgets their results. */
    void reset() {

        results.setVisible(false);
        trial.cancel();
    }

    private Optional<Position> playable() {
        return draft.position().filter(position -> !position.isOver());
    }

    private void toggle() {
        if (trial.isRunning()) {
            trial.cancel();
            return;
        }
        reset();
        Position start = playable().orElseThrow();

        show(start.game(), Fairness.NONE);
        trial.run(
                "Playing games",
                monitor -> new FairnessTrial(start, FairnessTrial.NODES_A_TURN, new Random(), monitor::isCancelled)
                        .play(FairnessTrial.GAMES, soFar -> {
                            monitor.progress(soFar.games() / (double) FairnessTrial.GAMES);
                            monitor.post(() -> show(start.game(), soFar));
                        }),
                all -> show(start.game(), all));
    }

    private void show(Game game, Fairness fairness) {

        conclusion.setText(fairness.conclusion(game));
        first.setText(share(game, Side.FIRST, fairness));
        second.setText(share(game, Side.SECOND, fairness));
        sample.setText("Games: " + fairness.games() + " (" + fairness.distinct() + " different, "
                + fairness.of(Side.FIRST).draws() + " drawn)");
        bar.show(looks.painter(game), fairness);
        results.setVisible(true);
    }

    private static String share(Game game, Side side, Fairness fairness) {
        long firstPercent = Math.round(100 * fairness.of(Side.FIRST).score());
        String figures = " " + (side == Side.FIRST ? firstPercent : 100 - firstPercent) + "% ± "
                + (int) Math.ceil(100 * fairness.of(side).error());
        return game.sideName(side) + (fairness.games() == 0 ? "" : figures);
    }
}
