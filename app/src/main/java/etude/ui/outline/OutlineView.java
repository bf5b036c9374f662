package etude.ui.outline;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.game.Line;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.TurnProver;
import etude.puzzle.outline.Outline;
import etude.puzzle.outline.OutlineRequest;
import etude.puzzle.outline.OutlineRow;
import etude.puzzle.outline.OutlineText;
import etude.study.PuzzleSpec.Goal;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.host.BoardHost;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** An {@link Outline} beside a board. A longer win's threats and defences open into outlines of their own, in its place. */
public final class OutlineView extends VerticalStack {
    /** Hears of an outline that is to go into a move tree. */
    public interface Adder {
        /** The lead is the one that was given with the request, and on to the start of an outline that has been opened. */
        void add(Line lead, Outline outline);
    }

    /** @param lead the moves up to its start; empty within a threat, which no legal moves lead to */
    private record Page(String title, Optional<Line> lead, Outline outline) {
        /** A line of the outline, after the moves that lead to it. */
        Line placed(Line line) {
            return lead.filter(moves -> moves.end().equals(line.start()))
                    .map(moves -> moves.then(line.moves()))
                    .orElse(line);
        }
    }

    private final BoardHost board;
    private final HeldLinePlayer player;
    private final Worker worker = new Worker("Outline", SwingUtilities::invokeLater);
    private final JLabel title = UiStyles.styled(PlainText.label(""), "h4");
    private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final VerticalStack rows = new VerticalStack(4);
    private final AbstractButton back =
            Buttons.icon(new Command("outline.back", Messages.get("outline.back"), this::goBack).icon(Icons.BACK));
    private final AbstractButton add =
            Buttons.icon(new Command("outline.add", Messages.get("outline.add"), this::addPage).icon(Icons.ADD));
    private final AbstractButton reveal =
            Buttons.flat(new Command("outline.reveal", Messages.get("outline.showAnswers"), this::showAnswers));

    /** The one that shows comes first, and then those that it was opened from. */
    private final Deque<Page> pages = new ArrayDeque<>();

    private Set<Line> withheld = Set.of();

    private @Nullable Adder adder;

    public OutlineView(BoardHost board) {
        super(2);
        this.board = board;
        player = new HeldLinePlayer(board);
        setName("outline");
        title.setName("outline.title");
        message.setName("outline.message");
        reveal.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 2,6,2,6; foreground: $Etude.link");
        JPanel head = new JPanel(new MigLayout("insets 0, gap 0, fillx, hidemode 3, nogrid"));
        head.setOpaque(false);
        head.add(back);
        head.add(title, "wmin 0, growx, pushx, gapleft 2, h 24!");
        head.add(reveal);
        head.add(add);
        add(head);
        add(message);
        add(rows);
        setVisible(false);
    }

    /** Gives it a button that adds the outline to the moves.  */
    public void offerAdding(Adder wanted) {
        adder = wanted;
    }

    /**
     * Works the outline out in the background, and hides again if the request proves untrue.
     *
     * @param lead the moves up to its start, if legal moves lead there
     */
    public void ask(OutlineRequest request, Optional<Line> lead) {
        clear();
        title.setText(titleOf(request));
        fill();
        open(request, titleOf(request), lead);
    }

    /** The answers to the {@code secret} replies show only when the user asks. */
    public void show(Outline outline, Set<Line> secret) {
        if (pages.isEmpty() || !pages.getLast().outline.equals(outline) || !secret.equals(withheld)) {
            clear();
            withheld = secret;
            pages.push(new Page(
                    titleOf(outline.request()),
                    Optional.of(Line.at(outline.key().start())),
                    outline));
            fill();
        }
    }

    /** Shows nothing, takes no room, and lets go of the board. */
    public void clear() {
        worker.cancel();
        if (!pages.isEmpty()) {
            board.hold(null);
        }
        pages.clear();

        withheld = Set.of();
        removeRows();
        setVisible(false);
    }

    private static String titleOf(OutlineRequest request) {
        return request.goal() == Goal.WIN
                ? Messages.get(
                        "outline.title.win",
                        request.key().start().game().sideName(request.key().mover()))
                : Messages.get("outline.title.defence");
    }

    private void open(OutlineRequest request, String heading, Optional<Line> lead) {
        say(Messages.get("outline.working"));
        worker.start(
                monitor ->
                        TurnProver.ifCheap(() -> Optional.of(request.search(new PuzzleSearch(monitor::isCancelled)))),
                decided -> decided.ifPresentOrElse(
                        found -> {
                            found.ifPresent(outline -> pages.push(new Page(heading, lead, outline)));
                            fill();
                            setVisible(!pages.isEmpty());
                            scrollToTop();
                        },
                        () -> say(Messages.get("outline.tooDeep"))),
                failure -> say(failure.message()));
    }

    private void openSequel(Page from, OutlineRow row, OutlineRequest sequel) {
        boolean threat = row.part() == OutlineRow.Part.THREATS;
        Line reply = row.subject().turns().get(row.subject().turns().size() - 1);
        board.hold(threat ? Line.at(sequel.key().start()) : from.placed(row.subject()));
        open(
                sequel,
                threat ? Messages.get("outline.title.threat") : Messages.get("outline.title.after", reply.display()),
                from.lead
                        .filter(lead -> !threat)
                        .map(lead -> lead.then(row.subject().moves())));
    }

    private void goBack() {
        worker.cancel();
        pages.pop();
        Page page = pages.element();
        board.hold(page.placed(Line.at(page.outline.key().start())));
        fill();
    }

    private void showAnswers() {
        withheld = Set.of();
        fill();
    }

    private void addPage() {
        Page page = pages.element();
        Objects.requireNonNull(adder).add(page.lead.orElseThrow(), page.outline);
    }

    /** Only an opened outline, since the first may be the end of a longer text. */
    private void scrollToTop() {
        if (pages.size() > 1) {
            scrollRectToVisible(title.getBounds());
        }
    }

    private void say(String words) {
        message.setText(words);
        message.setVisible(true);
        revalidate();
    }

    private void fill() {
        removeRows();
        Page page = pages.peek();
        message.setVisible(false);
        back.setVisible(pages.size() > 1);
        reveal.setVisible(pages.size() == 1 && !withheld.isEmpty());
        add.setVisible(page != null && adder != null && page.lead.isPresent());
        if (page != null) {
            title.setText(page.title);
            addRows(page);
        }
        setVisible(true);
        revalidate();
        repaint();
    }

    private void removeRows() {
        player.stop();
        for (Component row : rows.getComponents()) {
            if (row instanceof OutlineRowView view) {
                view.letGo();
            }
        }
        rows.removeAll();
    }

    private void addRows(Page page) {
        OutlineRow.Part part = OutlineRow.Part.KEY;
        List<OutlineRow> all = OutlineText.rows(page.outline, withheld);
        for (int i = 0; i < all.size(); i++) {
            OutlineRow row = all.get(i);
            if (row.part() != part) {
                part = row.part();
                JLabel heading = UiStyles.styled(PlainText.label(part.title()), "semibold " + UiStyles.MUTED);
                heading.setBorder(BorderFactory.createEmptyBorder(UIScale.scale(4), UIScale.scale(2), 0, 0));
                rows.add(heading);
            }
            String name = "outline.row." + (i + 1);
            rows.add(new OutlineRowView(name, row, page::placed, board, commands(name, page, row)));
        }
    }

    private List<Command> commands(String name, Page page, OutlineRow row) {
        List<Command> commands = new ArrayList<>();
        if (!row.line().isEmpty()) {
            commands.add(new Command(
                            name + ".play",
                            Messages.get("outline.play"),
                            () -> player.play(
                                    page.placed(row.line()), row.line().moves().size()))
                    .icon(Icons.PLAY));
        }
        row.sequel()
                .ifPresent(sequel -> commands.add(
                        new Command(name + ".open", Messages.get("outline.open"), () -> openSequel(page, row, sequel))
                                .icon(Icons.SEARCH)));
        return commands;
    }
}
