package etude.ui.practice;

import etude.practice.progress.Card;
import etude.practice.progress.Progress;
import etude.practice.progress.PuzzleHistory;
import etude.practice.progress.ThemeScore;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;

/** The progress page: what is due, the rating, and the themes that go worst. */
final class ProgressMode extends Mode {
    private final JPanel view = new JPanel(
            new MigLayout("insets 0 10 0 10, fill, gap 10", "[grow, fill][440!, fill]", "[fill][grow, fill]"));

    ProgressMode(
            Progress progress,
            List<ThemeScore> themes,
            Runnable revise,
            Consumer<ThemeScore> solveTheme,
            Runnable browse) {
        view.add(rating(progress.puzzles(), browse), "spany 2, wmin 0, hmin 0");
        view.add(queue(progress, revise), "wrap");
        view.add(themes(themes, solveTheme), "hmin 0");
    }

    private static JPanel card(String title, String note, String columns) {
        JPanel card = UiStyles.styled(new JPanel(new MigLayout("insets 16, fillx, gapy 5", columns)), UiStyles.CARD);
        card.add(UiStyles.styled(PlainText.label(title), "h3"), "span");
        card.add(UiStyles.styled(PlainText.paragraph(note), UiStyles.MUTED), "span, growx, wmin 0, gapbottom 6");
        return card;
    }

    private static JPanel rating(PuzzleHistory history, Runnable browse) {
        Collection<Boolean> first = history.firstAttempts().values();
        String note = first.isEmpty()
                ? Messages.get("practice.progress.ratingPurpose")
                : Messages.get("practice.progress.solvedFirst", Collections.frequency(first, true), first.size());
        JPanel card = card(Messages.get("practice.progress.rating", history.rating()), note, "[grow, fill]");
        card.add(new RatingGraph(history.ratings()), "pushy, grow, wrap");
        if (first.isEmpty()) {
            Command solve = new Command("progress.solve", Messages.get("practice.progress.solve"), browse);
            card.add(UiStyles.styled(Buttons.of(solve), UiStyles.PRIMARY), "growx 0, left, h 30!");
        }
        return card;
    }

    private JPanel queue(Progress progress, Runnable revise) {
        String next = progress.untilNext().map(ProgressMode::inWords).orElse(Messages.get("practice.queue.purpose"));
        String learnt = progress.learnt() == 0 ? "" : Messages.get("practice.queue.learnt", progress.learnt());
        JPanel card = card(Messages.get("practice.queue.title"), (next + " " + learnt).strip(), "[grow][]");
        List<Card> due = progress.due();
        List<Card> waiting = progress.waiting();
        for (Card.Kind kind : Card.Kind.values()) {
            long now = due.stream().filter(one -> one.kind() == kind).count();
            long later = waiting.stream().filter(one -> one.kind() == kind).count() - now;
            JLabel count = new JLabel(
                    later > 0
                            ? Messages.get("practice.queue.dueAndLater", now, later)
                            : Messages.get("practice.queue.due", now));
            count.setName("progress." + kind.name().toLowerCase(Locale.ROOT) + ".count");
            card.add(new JLabel(title(kind)));
            card.add(UiStyles.styled(count, now == 0 ? UiStyles.MUTED : ""), "right, wrap");
        }
        String title =
                due.isEmpty() ? Messages.get("practice.revise.early") : Messages.get("practice.revise.due", due.size());
        Command start = commands.add(
                new Command("progress.revise", title, revise).key("R").enabledWhen(() -> !waiting.isEmpty()));
        if (!waiting.isEmpty()) {
            card.add(
                    UiStyles.styled(Buttons.of(start), due.isEmpty() ? "" : UiStyles.PRIMARY),
                    "span, growx, h 32!, gaptop 8");
        }
        return card;
    }

    private static String title(Card.Kind kind) {
        return switch (kind) {
            case PUZZLE -> Messages.get("practice.queue.puzzles");
            case LINE -> Messages.get("practice.queue.lines");
            case MISTAKE -> Messages.get("practice.queue.mistakes");
        };
    }

    private static String inWords(Duration wait) {
        if (wait.toHours() == 0) {
            return Messages.get("practice.queue.nextInMinutes", wait.toMinutes() + 1);
        }
        return wait.toDays() == 0
                ? Messages.get("practice.queue.nextInHours", wait.toHours())
                : Messages.get("practice.queue.nextInDays", wait.toDays() + 1);
    }

    private static JPanel themes(List<ThemeScore> scores, Consumer<ThemeScore> solveTheme) {
        String note = scores.isEmpty()
                ? Messages.get("practice.progress.noThemes", ThemeScore.LEAST_TRIED)
                : Messages.get("practice.progress.themesPurpose");
        JPanel card = card(Messages.get("practice.progress.themes"), note, "[grow]");
        VerticalStack rows = new VerticalStack(0);
        for (ThemeScore score : scores) {
            String title = Messages.get(
                    "practice.progress.theme",
                    score.game().name(),
                    score.theme().name());
            JProgressBar bar = new JProgressBar(0, score.tried());
            bar.setValue(score.solved());
            JPanel row = new JPanel(new MigLayout("insets 0, fillx", "[grow][56!][64!, right]"));
            row.setOpaque(false);
            row.add(
                    UiStyles.styled(
                            Buttons.flat(new Command(
                                    "progress.theme." + score.theme().id(), title, () -> solveTheme.accept(score))),
                            "link"),
                    "wmin 0");
            bar.getAccessibleContext().setAccessibleName(title);
            row.add(bar, "wmin 0");
            row.add(new JLabel(Messages.get("common.of", score.solved(), score.tried())));
            rows.add(row);
        }
        card.add(Scrolling.bare(rows), "grow, pushy, wmin 0, h 0:0:");
        return card;
    }

    @Override
    public String title() {
        return Messages.get("practice.progress.title");
    }

    @Override
    public JComponent view() {
        return view;
    }
}
