package etude.ui.library.report;

import etude.game.Game;
import etude.library.GameEntry;
import etude.library.PlayerNames;
import etude.library.report.PlayerReport;
import etude.task.Failure;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.MyGames;
import etude.ui.library.PlainComboBoxes;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** One player's report, which follows the review of their games as it goes. The user's own adds their practice. */
final class ReportMode extends Mode {
    private static final String PLAYER_SETTING = "library.player";

    private final ReportReader reader;
    private final LibraryUpdater updater;
    private final MyGames myGames;
    private final Modes modes;
    private final Settings settings;
    private final Worker worker = new Worker("Report", SwingUtilities::invokeLater);
    private final JPanel view =
            new JPanel(new MigLayout("insets 0 12 0 12, gap 10, fill, wrap", "[grow, fill]", "[][grow, fill]"));
    private final JPanel body = new JPanel(new MigLayout(
            "insets 0, gap 10, fill", "[220:24%:300, fill][300:33%:440, fill][grow, fill]", "[grow, fill]"));
    private final JComboBox<String> player = PlainComboBoxes.box("report.player", Messages.get("library.player"));
    private final JComboBox<String> game = PlainComboBoxes.box("report.game", Messages.get("library.game"));
    private final JLabel status = UiStyles.styled(PlainText.label(""), UiStyles.MUTED);
    private final AbstractButton claim;
    private final AbstractButton myData;
    private final ReportCards cards;
    private final KindList kinds;

    private Optional<ReportReader.Page> page = Optional.empty();
    private Optional<Game> wantedGame = Optional.empty();
    private Optional<Mode> origin = Optional.empty();

    ReportMode(
            ReportReader reader,
            MyDataMenu myDataMenu,
            GameOpener opener,
            Modes modes,
            SceneFactory looks,
            Settings settings,
            ReportExits exits) {
        this.reader = reader;
        this.modes = modes;
        this.settings = settings;
        updater = myDataMenu.updater();
        myGames = myDataMenu.games();
        cards = new ReportCards(exits, reader.games());
        MistakesPanel mistakes = new MistakesPanel(
                looks,
                exits,
                mistake -> opener.open(
                        mistake.game(), unused -> mistake.turn().after().path()));
        kinds = new KindList(mistakes::show);
        Command review = commands.add(reviewCommand());
        commands.add(mistakes.redo);
        claim = Buttons.of(new Command(
                        "report.claim",
                        Messages.get("coach.claim"),
                        () -> myGames.claim(PlainComboBoxes.chosen(player)))
                .tip(Messages.get("coach.claimTip")));
        myData = Buttons.of(new Command("report.myData", Messages.get("coach.myDataButton"), () -> {}));
        myData.addActionListener(event -> myDataMenu.popUp(myData));
        player.addActionListener(event -> choose(PlainComboBoxes.chosen(player), Optional.empty()));
        game.addActionListener(event -> {
            wantedGame = report().map(PlayerReport::game);
            showReport();
        });
        status.setName("report.status");

        JPanel head = new JPanel(new MigLayout("insets 0, gap 8, hidemode 3"));
        head.add(player, "w 200!");
        head.add(game, "w 110!");
        head.add(status, "pushx, wmin 0");
        List.of(Buttons.of(review), claim, myData).forEach(head::add);
        body.add(Scrolling.bare(cards), "w 0:0:, h 0:0:");
        body.add(kinds, "w 0:0:, h 0:0:");
        body.add(mistakes, "w 0:0:, h 0:0:");
        view.add(head, "wmin 0");
        view.add(body, "wmin 0, hmin 0");
        showReport();
        updater.onChange(this::reload);
        myDataMenu.tasks().onChange(tasks -> commands.refresh());
    }

    private Command reviewCommand() {
        return new Command("report.review", Messages.get("library.reviewGames"), this::toggleReview)
                .enabledWhen(() -> isReviewing() || !pending().isEmpty())
                .labelled(() -> isReviewing()
                        ? Messages.get("library.stopReviewing")
                        : pending().isEmpty()
                                ? Messages.get("library.reviewGames")
                                : Messages.get(
                                        "library.reviewGamesCount", pending().size()))
                .tip(Messages.get("library.reviewGamesTip"))
                .key("menu R");
    }

    /** Back returns there. */
    void cameFrom(Optional<Mode> mode) {
        origin = mode.equals(Optional.of(this)) ? origin : mode;
    }

    void choose(String name, Optional<Game> first) {
        settings.put(PLAYER_SETTING, name);
        wantedGame = first;
        status.setText(Messages.get("library.reportLoading"));
        reload();
    }

    private void reload() {
        if (modes.current().equals(Optional.of(this))) {
            String wanted = settings.get(PLAYER_SETTING, "");
            worker.start(monitor -> reader.read(wanted, monitor), this::show, this::showWithoutLibrary);
        }
    }

    private void showWithoutLibrary(Failure failure) {
        status.setText(failure.message());
        worker.start(
                monitor -> reader.withoutLibrary(),
                rest -> {
                    show(rest);
                    status.setText(failure.message());
                    status.setToolTipText(PlainText.text(failure.message()));
                },
                logged -> {});
    }

    private void show(ReportReader.Page loaded) {
        page = Optional.of(loaded);
        List<String> games =
                loaded.reports().stream().map(report -> report.game().name()).toList();
        if (!player.isPopupVisible()) {
            PlainComboBoxes.offer(player, loaded.players(), loaded.player());
        }
        PlainComboBoxes.offer(
                game,
                games,
                wantedGame.map(Game::name).filter(games::contains).orElse(games.isEmpty() ? "" : games.get(0)));
        showReport();
    }

    private Optional<PlayerReport> report() {
        return page.stream()
                .flatMap(loaded -> loaded.reports().stream())
                .filter(report -> report.game().name().equals(PlainComboBoxes.chosen(game)))
                .findFirst();
    }

    private List<GameEntry> pending() {
        return report().map(PlayerReport::pending).orElse(List.of());
    }

    private void showReport() {
        Optional<PlayerReport> shown = report();
        Optional<ReportReader.Practised> practised = page.flatMap(ReportReader.Page::practised);
        game.setVisible(game.getItemCount() > 1);
        body.setVisible(shown.isPresent());
        myData.setVisible(practised.isPresent());
        claim.setVisible(practised.isEmpty()
                && shown.filter(report -> PlayerNames.levelOf(report.player()).isEmpty())
                        .isPresent());
        status.setToolTipText(null);
        status.setText(shown.map(report -> Messages.get(
                        "library.reportStatus",
                        report.games().size(),
                        report.game().name(),
                        report.reviewed()))
                .orElse(Messages.get("library.reportLoading")));
        shown.ifPresent(report -> {
            cards.show(report, practised.map(ReportReader.Practised::progress));
            kinds.show(report, reader.ideasOf(report.game()), practised.map(ReportReader.Practised::puzzles));
        });
        commands.refresh();
    }

    private boolean isReviewing() {
        return updater.isReviewing() || myGames.isReviewing();
    }

    private void toggleReview() {
        if (isReviewing()) {
            updater.stopReviewing();
            myGames.stopReviewing();
        } else {
            updater.review(pending(), PlainComboBoxes.chosen(player));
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
    public HelpTopic helpTopic() {
        return HelpTopic.REPORT;
    }

    @Override
    public JComponent view() {
        return view;
    }
}
