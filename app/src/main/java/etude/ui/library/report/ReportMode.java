package etude.ui.library.report;

import etude.library.GameEntry;
import etude.library.report.Mistake;
import etude.library.report.PlayerReport;
import etude.library.report.Reporter;
import etude.module.GameModules;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.PlainComboBoxes;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** One player's report, which follows the review of their games as it goes. */
final class ReportMode extends Mode {
    private static final String PLAYER_SETTING = "library.player";

    private static final String READING = Messages.get("library.reportLoading");

    private record Loaded(List<String> players, String player, List<PlayerReport> reports) {}

    private final LibraryUpdater updater;
    private final Modes modes;
    private final Settings settings;
    private final Reporter reporter;
    private final Worker worker = new Worker("Report", SwingUtilities::invokeLater);

    private final JPanel view =
            new JPanel(new MigLayout("insets 0 12 0 12, gap 10, fillx, flowy, hidemode 3", "[grow, fill]"));
    private final JComboBox<String> player = PlainComboBoxes.box("report.player", Messages.get("library.player"));
    private final JComboBox<String> game = PlainComboBoxes.box("report.game", Messages.get("library.game"));
    private final JLabel status = UiStyles.styled(PlainText.label(""), UiStyles.MUTED);
    private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final ReportCards cards = new ReportCards();
    private final MistakesPanel mistakes;
    private List<PlayerReport> reports = List.of();
    private Optional<Mode> origin = Optional.empty();

    ReportMode(
            LibraryUpdater updater,
            GameOpener opener,
            Modes modes,
            GameModules modules,
            SceneFactory looks,
            Settings settings,
            Consumer<List<Mistake>> redoMistakes) {
        this.updater = updater;
        this.modes = modes;
        this.settings = settings;
        reporter = new Reporter(updater.library, modules);
        mistakes = new MistakesPanel(
                looks,
                mistake -> opener.open(
                        mistake.game(), unused -> mistake.turn().after().path()));
        Command review = new Command("report.review", Messages.get("library.reviewGames"), this::toggleReview)
                .enabledWhen(() -> updater.isReviewing() || !unreviewed().isEmpty())
                .labelled(() -> updater.isReviewing()
                        ? Messages.get("library.stopReviewing")
                        : unreviewed().isEmpty()
                                ? Messages.get("library.reviewGames")
                                : Messages.get(
                                        "library.reviewGamesCount", unreviewed().size()))
                .tip(Messages.get("library.reviewGamesTip"))
                .key("menu R");
        Command redo = new Command(
                        "report.redo",
                        Messages.get("practice.mistake.command"),
                        () -> redoMistakes.accept(mistakes.shown()))
                .key("R")
                .enabledWhen(() -> !mistakes.shown().isEmpty())
                .tip(Messages.get("library.redoMistakesTip"));
        commands.addAll(List.of(review, redo));
        player.addActionListener(event -> {
            settings.put(PLAYER_SETTING, PlainComboBoxes.chosen(player));
            status.setText(READING);
            reload();
        });
        game.addActionListener(event -> showReport());
        status.setName("report.status");
        message.setName("report.message");

        JPanel head = new JPanel(new MigLayout("insets 0, gap 8, hidemode 3"));
        head.add(player, "w 220!");
        head.add(game, "w 110!");
        head.add(status, "pushx, wmin 0");
        head.add(Buttons.of(review));
        head.add(Buttons.of(redo));
        view.add(head, "wmin 0");
        view.add(message, "wmin 0, gapleft 4");
        view.add(cards, "wmin 0");
        view.add(mistakes, "wmin 0, h 0:0:, pushy, growy");
        showReport();
        status.setText(READING);
        updater.onChange(this::reload);
    }

    /** Back returns there. */
    void cameFrom(Optional<Mode> mode) {
        origin = mode.equals(Optional.of(this)) ? origin : mode;
    }

    private void reload() {
        if (!modes.current().equals(Optional.of(this))) {
            return;
        }
        String wanted = settings.get(PLAYER_SETTING, "");
        worker.start(
                monitor -> {
                    List<String> players = updater.library.players();
                    String last = updater.library.aliases().playerOf(wanted);
                    String name = players.isEmpty() || players.contains(last) ? last : players.get(0);
                    return new Loaded(players, name, reporter.report(name, monitor));
                },
                this::show,
                failure -> {
                    show(new Loaded(List.of(), "", List.of()));
                    message.setText(failure.message());
                });
    }

    private void show(Loaded loaded) {
        reports = loaded.reports();
        List<String> games =
                reports.stream().map(report -> report.game().name()).toList();
        if (!player.isPopupVisible()) {
            PlainComboBoxes.offer(player, loaded.players(), reports.isEmpty() ? "" : loaded.player());
        }
        PlainComboBoxes.offer(
                game,
                games,
                games.isEmpty() || games.contains(PlainComboBoxes.chosen(game))
                        ? PlainComboBoxes.chosen(game)
                        : games.get(0));
        message.setText(Messages.get("library.reportEmpty"));
        showReport();
    }

    private Optional<PlayerReport> report() {
        return reports.stream()
                .filter(report -> report.game().name().equals(PlainComboBoxes.chosen(game)))
                .findFirst();
    }

    private List<GameEntry> unreviewed() {
        return report().map(PlayerReport::pending).orElse(List.of());
    }

    private void showReport() {
        Optional<PlayerReport> shown = report();
        game.setVisible(reports.size() > 1);
        message.setVisible(shown.isEmpty());
        cards.setVisible(shown.isPresent());
        mistakes.setVisible(shown.isPresent());
        status.setText(shown.map(report -> Messages.get(
                        "library.reportStatus",
                        report.games().size(),
                        report.game().name(),
                        report.reviewed()))
                .orElse(""));
        shown.ifPresent(cards::show);
        mistakes.show(shown);
        commands.refresh();
    }

    private void toggleReview() {
        if (updater.isReviewing()) {
            updater.stopReviewing();
        } else {
            updater.review(unreviewed(), PlainComboBoxes.chosen(player));
        }
    }

    @Override
    public void entered() {
        SwingUtilities.updateComponentTreeUI(view); // The theme may have changed while it was away.
        reload();
    }

    @Override
    public void wentBack() {
        origin.ifPresent(modes::enter);
    }

    @Override
    public String title() {
        return Messages.get("library.playerReport");
    }

    @Override
    public JComponent view() {
        return view;
    }
}
