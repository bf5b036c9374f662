package etude.ui.drill;

import etude.diagram.Scene;
import etude.game.Line;
import etude.game.Move;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.feedback.ButtonRow;
import etude.ui.feedback.FeedbackPane;
import etude.ui.host.BoardHost;
import etude.ui.host.BoardLooks;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Styles;
import etude.workspace.drill.Drill;
import etude.workspace.drill.Drill.Offer;
import etude.workspace.drill.Prompt;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Any drill or lesson: a board, the task, the word on the user's turn, and the buttons that the drill offers. */
final class DrillMode extends Mode {
    private final String title;
    private final BoardLooks looks;
    private final Worker worker = new Worker("Drill", SwingUtilities::invokeLater);

    private final Map<Offer, Command> offers = new EnumMap<>(Offer.class);
    private final JLabel heading = Styles.styled(PlainText.label(""), "h3");
    private final JLabel tally = Styles.styled(PlainText.label(""), Styles.MUTED);
    private final JTextArea task = PlainText.paragraph("");
    private final Drill drill;
    private final Playback playback;
    private final BoardHost board;
    private final FeedbackPane feedback;
    private final Command done;
    private final ButtonRow main;
    private final ButtonRow others;
    private final JComponent view;
    private final Runnable back;

    /** Up to the last action of the user, which bears the verdict's badge. */
    private @Nullable Line answered;

    /** @param maker is handed the mode's worker, and what to run when the drill has changed by itself */
    DrillMode(String title, BiFunction<Worker, Runnable, Drill> maker, Modes modes, BoardLooks looks, Runnable back) {
        this.title = title;
        this.looks = looks;
        this.back = back;
        drill = maker.apply(worker, this::follow);
        playback = new Playback(drill.prompt().line(), this::show);
        board = new BoardHost(looks, playback.shown().end());
        board.view().onMove(this::play);
        feedback = new FeedbackPane("drill", board);
        done = commands.add(new Command("drill.done", Messages.get("drill.done"), modes::goBack)
                .key("N")
                .enabledWhen(drill::isFinished));
        main = new ButtonRow(List.of(
                offer(Offer.RETRY, Messages.get("common.tryAgain")).key("LEFT").key("BACK_SPACE"),
                offer(Offer.HINT, Messages.get("common.hint")).key("H"),
                offer(Offer.REVEAL, Messages.get("common.giveUp")).key("G"),
                offer(Offer.PUZZLES, Messages.get("drill.itsPuzzles")).key("T"),
                offer(Offer.NEXT, Messages.get("common.next")).key("N"),
                done));
        others = new ButtonRow(List.of(
                offer(Offer.PREVIOUS, Messages.get("common.previous")).key("shift N"),
                offer(Offer.SWITCH_SIDES, Messages.get("common.switchSides")).key("S"),
                offer(Offer.FORGET, Messages.get("drill.forget")).tip(Messages.get("drill.doNotBringThisBack")),
                offer(Offer.SKIP, Messages.get("common.skip")).key("N")));
        commands.addAll(feedback.commands());
        commands.addAll(board.commands());
        view = board.beside(card());
        show();
    }

    private Command offer(Offer offer, String label) {
        Command command = commands.add(new Command("drill." + offer.name().toLowerCase(Locale.ROOT), label, () -> {
                    drill.offers().getOrDefault(offer, () -> {}).run();
                    answered = null;
                    follow();
                })
                .enabledWhen(() -> drill.offers().containsKey(offer)));
        offers.put(offer, command);
        return command;
    }

    private JPanel card() {
        JPanel card = new JPanel(new MigLayout("insets 16, fillx, wrap, hidemode 3", "[grow, fill]"));
        heading.setName("drill.heading");
        tally.setName("drill.tally");
        task.setName("drill.task");
        task.getAccessibleContext().setAccessibleName(Messages.get("drill.task"));
        VerticalStack text = new VerticalStack(0);
        text.add(task);
        card.add(tally, "wmin 0");
        card.add(heading, "wmin 0");
        card.add(Scrolling.bare(text), "wmin 0, hmin 0, hmax 50%");
        card.add(new JSeparator(), "gaptop 4, gapbottom 4");
        card.add(feedback.view(), "wmin 0, h 0:0:, pushy, growy");
        card.add(others, "wmin 0");
        card.add(main, "wmin 0");
        return card;
    }

    private void play(Move move) {
        if (isAsking()) {
            playback.add(move);
            answered = playback.shown();
            drill.play(move);
            follow();
        }
    }

    private boolean isAsking() {
        return drill.prompt().asking() && playback.hasArrived();
    }

    private void follow() {
        playback.aimAt(drill.prompt().line());
    }

    private void show() {
        Prompt prompt = drill.prompt();
        Line line = playback.shown();
        Scene scene = isAsking() ? looks.playableAfter(line) : looks.after(line);
        Line own = answered;
        board.show(
                line.end(),
                scene.withShapes(playback.hasArrived() ? prompt.shapes() : List.of())
                        .withMarks(
                                own != null && own.end().equals(line.end())
                                        ? FeedbackPane.marks(prompt.feedback().tone(), own)
                                        : List.of()));
        tally.setText(prompt.tally());
        heading.setText(prompt.heading());
        task.setText(prompt.task());
        feedback.show(prompt.feedback());
        commands.refresh();
        List<Command> enabled =
                commands.all().stream().filter(Command::isEnabled).toList();
        Command onward = drill.isFinished()
                ? done
                : offers.get(drill.offers().containsKey(Offer.NEXT) ? Offer.NEXT : Offer.RETRY);
        main.show(enabled, prompt.asking() ? null : onward);
        others.show(enabled, null);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public JComponent view() {
        return view;
    }

    /** A lesson comes back from its puzzles as it was. */
    @Override
    public void entered() {
        SwingUtilities.updateComponentTreeUI(view);
        follow();
    }

    @Override
    public void wentBack() {
        back.run();
    }

    @Override
    public void left() {
        playback.stop();
        worker.cancel();
    }
}
