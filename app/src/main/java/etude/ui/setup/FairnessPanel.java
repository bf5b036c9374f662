package etude.ui.setup;

import etude.analysis.fairness.FairnessComparison;
import etude.analysis.fairness.FairnessRunner;
import etude.analysis.fairness.FairnessTally;
import etude.analysis.fairness.FirstMoves;
import etude.game.Side;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.compose.FairnessLog;
import etude.workspace.compose.SetupSession;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** "Is it fair?": self-play from the draft, with its results as they come in, and the list of the drafts tested before. */
final class FairnessPanel {
    static final int THUMBNAIL = 84;

    private static final String METHOD = Messages.get("setup.results.tip");

    final Command toggle;
    final Command openGames;

    private final JPanel results = SetupControls.panel("fillx, wrap 2, gap 4 2", "[grow][right]");
    private final JTextArea conclusion = SetupControls.named(
            UiStyles.styled(PlainText.paragraph(""), "h4"), "fairness.conclusion", Messages.get("setup.test.start"));
    private final JLabel first =
            SetupControls.named(new JLabel(), "fairness.first", Messages.get("setup.results.firstShare"));
    private final JLabel second = new JLabel();
    private final ScoreBar bar = new ScoreBar();
    private final JPanel standard = SetupControls.panel("fillx, wrap 2, gap 4 2", "[grow][right]");
    private final JLabel standardShare =
            SetupControls.named(new JLabel(), "fairness.standard", Messages.get("setup.results.standard"));
    private final ScoreBar standardBar = new ScoreBar();
    private final JLabel games;
    private final JLabel length;
    private final JLabel draws;
    private final JLabel firstMoves;
    private final JPanel history = SetupControls.panel("fill, wrap 1", "[grow, fill]");
    private final JComponent noHistory =
            UiStyles.styled(PlainText.paragraph(Messages.get("setup.tested.empty")), UiStyles.MUTED);
    private final BoardList tested;
    private final SceneFactory looks;
    private final Tasks.Lane lane;
    private final SetupSession draft;
    private final FairnessLog log;
    private final Runnable showHistory;

    FairnessPanel(
            SceneFactory looks,
            Tasks.Lane lane,
            SetupSession draft,
            FairnessLog log,
            Runnable showHistory,
            Consumer<FairnessTally> opener) {
        this.looks = looks;
        this.lane = lane;
        this.draft = draft;
        this.log = log;
        this.showHistory = showHistory;
        toggle = new Command("setup.fairness", Messages.get("setup.test.start"), this::toggle)
                .labelled(() -> lane.isRunning()
                        ? Messages.get("setup.test.stop")
                        : withGames().isPresent()
                                ? Messages.get("setup.test.continue")
                                : Messages.get("setup.test.start"))
                .enabledWhen(() -> test().filter(test -> !compared(test).isComplete(FairnessTally.USUAL_GAMES))
                        .isPresent())
                .tip(Messages.get("setup.test.startTip", FairnessTally.USUAL_GAMES));
        openGames = new Command(
                        "setup.games",
                        Messages.get("setup.test.openGames"),
                        () -> opener.accept(withGames().orElseThrow()))
                .enabledWhen(() -> withGames().isPresent())
                .tip(Messages.get("setup.test.openGamesTip"));
        tested = new BoardList("fairness.history", Messages.get("setup.tested.list"), looks, THUMBNAIL, draft::load);
        history.add(noHistory, "wmin 0");
        history.add(tested.component(), "grow, push, wmin 0, hmin 0");
        results.setToolTipText(METHOD);
        results.add(conclusion, "span, growx, wmin 0");
        results.add(bar, "span, growx, height 14!");
        results.add(first, "gapbottom 4");
        results.add(second, "gapbottom 4");
        standard.add(standardBar, "span, growx, height 10!");
        standard.add(SetupControls.label(Messages.get("setup.results.standard")));
        standard.add(standardShare);
        results.add(standard, "span, growx, gapbottom 4, hidemode 3");
        games = addFigure("games", Messages.get("setup.results.games"));
        length = addFigure("length", Messages.get("setup.results.length"));
        draws = addFigure("draws", Messages.get("setup.results.draws"));
        firstMoves = addFigure("firstMoves", Messages.get("setup.results.firstMoves"));
        results.add(Buttons.of(openGames), "span, growx, gaptop 4");
    }

    private JLabel addFigure(String id, String title) {
        JLabel figure = SetupControls.named(new JLabel(), "fairness." + id, title);
        results.add(SetupControls.label(title), "span, split 2, growx");
        results.add(figure, "wmin 0");
        return figure;
    }

    JComponent component() {
        return results;
    }

    JComponent history() {
        return history;
    }

    /** The draft's test as far as it has got; empty if the draft cannot be played. */
    Optional<FairnessTally> test() {
        return draft.position()
                .filter(position -> !position.isOver())
                .map(start -> log.of(start).orElseGet(() -> FairnessTally.untested(start)));
    }

    private FairnessComparison compared(FairnessTally test) {
        return FairnessComparison.of(test, log::of);
    }

    private Optional<FairnessTally> withGames() {
        return test().filter(test -> test.played() > 0);
    }

    /** To be called after each change of the draft, which stops its games. They stay in the history. */
    void refresh() {
        stop();
        show();
    }

    void stop() {
        lane.cancel();
    }

    void put(FairnessTally test) {
        log.put(test);
        show();
    }

    private void putBoth(FairnessComparison both) {
        both.standard().ifPresent(log::put);
        put(both.draft());
    }

    private void toggle() {
        if (lane.isRunning()) {
            stop();
            return;
        }
        FairnessComparison soFar = compared(test().orElseThrow());
        putBoth(soFar);
        showHistory.run();
        lane.run(
                Messages.get("setup.test.running"),
                monitor -> new FairnessRunner(monitor::isCancelled)
                        .compare(soFar, FairnessTally.USUAL_GAMES, further -> {
                            monitor.progress(further.draft().played() / (double) FairnessTally.USUAL_GAMES);
                            monitor.post(() -> putBoth(further));
                        }),
                this::putBoth);
    }

    private void show() {
        Optional<FairnessTally> shown = draft.position().flatMap(log::of);
        results.setVisible(shown.isPresent());
        shown.ifPresent(this::showFigures);
        noHistory.setVisible(log.tests().isEmpty());
        tested.show(
                log.tests().stream().map(FairnessPanel::row).toList(),
                draft.position().orElse(null));
        toggle.refresh();
        openGames.refresh();
    }

    private static BoardList.BoardRow row(FairnessTally test) {
        FirstMoves moves = test.firstMoves();
        boolean isStandard =
                test.start().setup().equals(test.start().game().start().setup());
        String last = isStandard
                ? Messages.get("setup.results.standard")
                : moves == null ? "" : Messages.get("setup.tested.firstMoves", moves.inWords());
        String detail = test.played() == 0
                ? Messages.get("setup.tested.noGames")
                : Messages.get(
                                "setup.tested.summary",
                                test.played(),
                                test.first().draws(),
                                test.length(0.5))
                        + (last.isEmpty() ? "" : "\n" + last);
        return new BoardList.BoardRow(test.start(), List.of(), test.share(Side.FIRST), detail, test);
    }

    private void showFigures(FairnessTally test) {
        FirstMoves moves = test.firstMoves();
        boolean none = test.played() == 0;
        FairnessComparison both = compared(test);
        conclusion.setText(both.conclusion());
        standard.setVisible(both.standard().isPresent());
        both.standard().ifPresent(usual -> {
            standardShare.setText(usual.played() == 0 ? Messages.get("setup.tested.noGames") : usual.share(Side.FIRST));
            standardBar.show(looks.painter(usual.start().game()), usual.first());
        });
        first.setText(test.share(Side.FIRST));
        second.setText(test.share(Side.SECOND));
        bar.show(looks.painter(test.start().game()), test.first());
        games.setText(
                test.distinct() < test.played()
                        ? Messages.get("setup.results.gamesWithRepeats", test.played(), test.distinct())
                        : Integer.toString(test.played()));
        length.setText(none ? "…" : test.lengthInWords());
        draws.setText(
                none
                        ? "…"
                        : Messages.get(
                                "setup.results.drawsValue",
                                test.first().draws(),
                                Math.round(100.0 * test.first().draws() / test.played())));
        firstMoves.setText(moves == null ? "…" : moves.inWords());
        firstMoves.setToolTipText(
                moves == null
                        ? null
                        : moves.playable().stream().map(test.start()::display).collect(Collectors.joining(" ")));
    }
}
