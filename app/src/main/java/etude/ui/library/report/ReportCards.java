package etude.ui.library.report;

import etude.analysis.ScoreText;
import etude.game.Game;
import etude.game.Side;
import etude.library.GameTally;
import etude.library.report.GamePhase;
import etude.library.report.PlayerReport;
import etude.practice.progress.Progress;
import etude.practice.progress.PuzzleHistory;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.library.ResultBar;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The report's figures, in a column: results, the user's puzzles and cards, and accuracy. */
final class ReportCards extends VerticalStack {
    private final ReportExits exits;
    private final List<Game> games;

    /** @param games those that share the puzzle rating */
    ReportCards(ReportExits exits, List<Game> games) {
        super(10);
        this.games = games;
        this.exits = exits;
    }

    /** @param progress empty unless the player is the user */
    void show(PlayerReport report, Optional<Progress> progress) {
        removeAll();
        if (!report.games().isEmpty()) {
            add(results(report, progress.isPresent()));
        }
        progress.ifPresent(mine -> add(practice(mine)));
        if (!report.performances().isEmpty()) {
            add(accuracy(report));
        }
        revalidate();
        repaint();
    }

    private static JPanel card(String columns, String title, String figure) {
        JPanel card = UiStyles.styled(
                new JPanel(new MigLayout("insets 10 12 10 12, gap 8 4, fillx", columns)), UiStyles.CARD);
        card.add(UiStyles.styled(PlainText.label(title), "h4"), "span, split 2, growx, wmin 0");
        card.add(UiStyles.styled(PlainText.label(figure), "h4"), "wrap");
        return card;
    }

    private static <C extends JComponent> C small(C text) {
        return UiStyles.styled(text, "small " + UiStyles.MUTED);
    }

    private JPanel results(PlayerReport report, boolean mine) {
        JPanel card = card("[][grow, fill, sg][grow, fill, sg]", Messages.get("library.resultsTitle"), "");
        card.add(new JLabel());
        for (Side side : Side.values()) {
            card.add(
                    small(PlainText.label(
                            Messages.get("library.asSide", report.game().sideName(side)))),
                    "wmin 0");
        }
        addResults(card, Messages.get("library.allGames"), report::score);
        report.levels().forEach(level -> addResults(card, level.toString(), side -> report.score(side, level)));
        card.add(key(Messages.get("coach.results.won"), "good"), "newline, span, split 3, gapleft push");
        card.add(key(Messages.get("coach.results.drawn"), "guide"));
        card.add(key(Messages.get("coach.results.lost"), "bad"));
        report.nextLevel()
                .filter(level -> mine)
                .ifPresent(level -> card.add(
                        Buttons.of(new Command(
                                        "report.level",
                                        Messages.get("coach.playAt", level),
                                        () -> exits.play().accept(report.game(), level))
                                .tip(Messages.get("coach.today.outgrown"))),
                        "newline, span, growx, wmin 0, gaptop 4"));
        return card;
    }

    private static JLabel key(String result, String colour) {
        JLabel key = small(PlainText.label(result));
        key.setIcon(ResultBar.swatch(colour));
        return key;
    }

    private static void addResults(JPanel card, String title, Function<Side, GameTally> score) {
        card.add(PlainText.label(title), "newline");
        for (Side side : Side.values()) {
            GameTally tally = score.apply(side);
            ResultBar bar = new ResultBar();
            bar.showCounts(tally.results());
            bar.setToolTipText(tally.describe());
            bar.getAccessibleContext().setAccessibleName(tally.describe());
            card.add(bar, "w 0:0:");
        }
    }

    private JPanel practice(Progress progress) {
        PuzzleHistory history = progress.puzzles();
        Collection<Boolean> first = history.firstAttempts().values();
        JPanel card = card("[grow, fill]", Messages.get("coach.rating"), Integer.toString(history.rating()));
        String solved = first.isEmpty()
                ? Messages.get("coach.rating.purpose")
                : Messages.get(
                        "coach.rating.solved",
                        Collections.frequency(first, true),
                        first.size(),
                        Messages.list(games.stream().map(Game::name).toList()));
        card.add(small(PlainText.paragraph(solved)), "wmin 0, wrap");
        if (history.ratings().size() > 1) {
            card.add(new RatingGraph(history.ratings()), "h 72!, wmin 0, wrap");
        }
        int due = progress.due().size();
        int later = progress.waiting().size() - due;
        if (due + later + progress.learnt() > 0) {
            JTextArea queue = small(PlainText.paragraph(Messages.get("coach.cards", due, later, progress.learnt())));
            queue.setName("report.cards");
            progress.untilNext().map(ReportCards::inWords).ifPresent(wait -> queue.append(" " + wait));
            card.add(queue, "wmin 0, wrap");
        }
        Command next = due + later == 0
                ? new Command("report.solve", Messages.get("coach.solvePuzzles"), exits.puzzles())
                : new Command(
                        "report.revise",
                        due == 0 ? Messages.get("practice.revise.early") : Messages.get("practice.revise.due", due),
                        exits.revise());
        card.add(Buttons.of(next), "wmin 0, gaptop 2");
        return card;
    }

    private static String inWords(Duration wait) {
        if (wait.toHours() == 0) {
            return Messages.get("coach.cards.nextInMinutes", wait.toMinutes() + 1);
        }
        return wait.toDays() == 0
                ? Messages.get("coach.cards.nextInHours", wait.toHours())
                : Messages.get("coach.cards.nextInDays", wait.toDays() + 1);
    }

    private static JPanel accuracy(PlayerReport report) {
        JPanel card = card("[][grow, fill][right]", Messages.get("library.accuracy"), percent(report.accuracy()));
        for (GamePhase phase : GamePhase.values()) {
            JProgressBar bar = new JProgressBar(0, 100);
            bar.setValue((int) Math.round(report.accuracy(phase).orElse(0)));
            bar.getAccessibleContext().setAccessibleName(Messages.get("library.phaseAccuracy", phase.title()));
            card.add(PlainText.label(phase.title()));
            card.add(bar, "w 0:0:");
            card.add(PlainText.label(percent(report.accuracy(phase))), "wrap");
        }
        if (report.performances().size() > 1) {
            AccuracyGraph graph = new AccuracyGraph();
            graph.show(report.performances());
            card.add(graph, "span, growx, wmin 0, gaptop 4");
        }
        return card;
    }

    private static String percent(OptionalDouble accuracy) {
        return ScoreText.accuracy(accuracy, "–");
    }
}
