package etude.ui.drill;

import etude.puzzle.PuzzleProgress;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Deck;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Styles;
import etude.workspace.drill.Repetition;
import etude.workspace.puzzle.ThemeScore;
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

    /** @param revise goes through cards of one kind */
    ProgressMode(
            Repetition.Overview overview, Consumer<List<Card>> revise, Consumer<ThemeScore> train, Command puzzles) {
        view.add(rating(overview.progress(), puzzles), "spany 2, wmin 0, hmin 0");
        view.add(due(overview.deck(), revise), "wrap");
        view.add(themes(overview.themes(), train), "hmin 0");
    }

    private static JPanel card(String title, String note, String columns) {
        JPanel card = Styles.styled(new JPanel(new MigLayout("insets 16, fillx, gapy 5", columns)), Styles.CARD);
        card.add(Styles.styled(PlainText.label(title), "h3"), "span");
        card.add(Styles.styled(PlainText.paragraph(note), Styles.MUTED), "span, growx, wmin 0, gapbottom 6");
        return card;
    }

    private static JPanel rating(PuzzleProgress progress, Command puzzles) {
        Collection<Boolean> first = progress.firstAttempts().values();
        String note = first.isEmpty()
                ? Messages.get("drill.itMovesWithYourFirst")
                : Messages.get("drill.ofSolvedAtFirstAttempt", Collections.frequency(first, true), first.size());
        JPanel card = card(Messages.get("drill.puzzleRating", String.valueOf(progress.rating())), note, "[grow, fill]");
        card.add(new RatingGraph(progress.ratings()), "pushy, grow, wrap");
        if (first.isEmpty()) {
            Command solve = puzzles.retitled("progress.solve", Messages.get("files.solvePuzzles"));
            card.add(Styles.styled(Buttons.of(solve), Styles.PRIMARY), "growx 0, left, h 30!");
        }
        return card;
    }

    private JPanel due(Deck deck, Consumer<List<Card>> revise) {
        String next = deck.untilNext()
                .map(wait -> Messages.get("drill.nextComesBackIn", inWords(wait)))
                .orElse(Messages.get("drill.whatYouMissComes"));
        JPanel card = card(
                Messages.get("drill.toRevise"),
                deck.learnt() == 0 ? next : Messages.get("drill.learntSoFar", next, deck.learnt()),
                "[grow][][100!, fill]");
        for (Card.Miss kind : Card.Miss.values()) {
            List<Card> due =
                    deck.due().stream().filter(one -> one.kind() == kind).toList();
            List<Card> all =
                    deck.cards().stream().filter(one -> one.kind() == kind).toList();
            String id = kind.name().toLowerCase(Locale.ROOT);
            JLabel count = new JLabel(
                    all.size() > due.size()
                            ? Messages.get("drill.dueLater", due.size(), all.size() - due.size())
                            : Messages.get("drill.due", due.size()));
            count.setName("progress." + id + ".count");
            Command start = commands.add(new Command(
                            "progress." + id,
                            due.isEmpty() && !all.isEmpty()
                                    ? Messages.get("drill.tryNow")
                                    : Messages.get("drill.revise"),
                            () -> revise.accept(due.isEmpty() ? all : due))
                    .enabledWhen(() -> !all.isEmpty()));
            card.add(new JLabel(title(kind)));
            card.add(Styles.styled(count, due.isEmpty() ? Styles.MUTED : ""), "right, gapright 8");
            card.add(
                    named(
                            Styles.styled(Buttons.of(start), due.isEmpty() ? "" : Styles.PRIMARY),
                            Messages.get("drill.reviseNamed", title(kind))),
                    "h 30!, wrap");
        }
        return card;
    }

    private static String title(Card.Miss kind) {
        return switch (kind) {
            case PUZZLE -> Messages.get("drill.puzzles");
            case LINE -> Messages.get("drill.lines");
            case MISTAKE -> Messages.get("drill.mistakes");
        };
    }

    private static String inWords(Duration wait) {
        if (wait.toHours() == 0) {
            return Messages.get("drill.minutes", wait.toMinutes() + 1);
        }
        return wait.toDays() == 0
                ? Messages.get("drill.hours", wait.toHours())
                : Messages.get("drill.days", wait.toDays() + 1);
    }

    private static JPanel themes(List<ThemeScore> scores, Consumer<ThemeScore> train) {
        String note = scores.isEmpty()
                ? Messages.get("drill.themeShowsHereOnce", ThemeScore.LEAST_TRIED)
                : Messages.get("drill.solvedAtFirstAttempt");
        JPanel card = card(Messages.get("drill.weakestThemes"), note, "[grow]");
        VerticalStack rows = new VerticalStack(0);
        for (ThemeScore score : scores) {
            String title = score.game().name() + ": " + score.theme().title();
            JProgressBar bar = new JProgressBar(0, score.tried());
            bar.setValue(score.solved());
            JPanel row = new JPanel(new MigLayout("insets 0, fillx", "[grow][56!][64!, right]"));
            row.setOpaque(false);
            row.add(
                    Styles.styled(
                            Buttons.flat(new Command(
                                    "progress.theme." + score.theme().id(), title, () -> train.accept(score))),
                            "link"),
                    "wmin 0");
            row.add(named(bar, title), "wmin 0");
            row.add(new JLabel(Messages.get("common.of", score.solved(), score.tried())));
            rows.add(row);
        }
        card.add(Scrolling.bare(rows), "grow, pushy, wmin 0, h 0:0:");
        return card;
    }

    private static JComponent named(JComponent control, String name) {
        control.getAccessibleContext().setAccessibleName(name);
        return control;
    }

    @Override
    public String title() {
        return Messages.get("drill.progress");
    }

    @Override
    public JComponent view() {
        return view;
    }
}
