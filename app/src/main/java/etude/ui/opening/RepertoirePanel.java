package etude.ui.opening;

import etude.analysis.opening.OpeningTree;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Side;
import etude.library.GameTally;
import etude.library.Library;
import etude.practice.Grader;
import etude.practice.OpeningTrees;
import etude.practice.repertoire.RepertoireCheck;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Ply;
import etude.task.Monitor;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.host.BoardHost;
import etude.ui.library.ClickList;
import etude.ui.library.GameOpener;
import etude.ui.library.TwoLineRow;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import etude.workspace.EditTarget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The chapter in front as one side's repertoire: its gaps, its mistakes, and where the user's games left it. */
public final class RepertoirePanel extends JPanel {
    private static final int MOST_ROWS = 100;
    private static final int MOVES_SHOWN = 5;

    /** @param shown on the board while the row is pointed at */
    private record Row(String title, String details, Line shown, Runnable follow) {}

    private record Question(Chapter chapter, Side side) {}

    private final VisibleStudy visible;
    private final OpeningTrees trees;
    private final Library library;
    private final GameOpener opener;
    private final Grader grader;
    private final Tasks tasks;
    private final Worker worker = new Worker("Repertoire", SwingUtilities::invokeLater);
    private final Section gaps;
    private final Section mistakes;
    private final Section departures;
    private @Nullable Question asked;
    private @Nullable Question shown;

    public RepertoirePanel(
            VisibleStudy visible,
            OpeningTrees trees,
            Library library,
            GameOpener opener,
            Grader grader,
            Tasks tasks,
            BoardHost board) {
        super(new MigLayout("insets 0, gap 2, fillx, flowy, hidemode 3", "[grow, fill]"));
        this.visible = visible;
        this.trees = trees;
        this.library = library;
        this.opener = opener;
        this.grader = grader;
        this.tasks = tasks;
        setOpaque(false);
        gaps = new Section("repertoire.gaps", Messages.get("opening.gaps"), 8, board);
        mistakes = new Section("repertoire.mistakes", Messages.get("opening.mistakes"), 3, board);
        departures = new Section("repertoire.departures", Messages.get("opening.departures"), 3, board);
    }

    /** Stops working, and has the next question answered even if it is the same. */
    public void forget() {
        worker.cancel();
        asked = null;
    }

    public void check(Side side) {
        Question question = new Question(visible.get().chapter(), side);
        if (!question.equals(asked)) {
            asked = question;
            List<Chapter> study = visible.get().study().chapters();
            // The rows of the same chapter stay, so that a change of the library does not make them flicker.
            if (!question.equals(shown)) {
                showOnly(Messages.get("opening.checking"));
            }
            shown = question;
            worker.start(
                    monitor -> answer(question, study, monitor),
                    found -> mistakes.show(found, found.isEmpty() ? Messages.get("opening.noMistakes") : ""),
                    failure -> showOnly(failure.message()));
        }
    }

    private void showOnly(String words) {
        List.of(gaps, mistakes, departures).forEach(part -> part.show(List.of(), words));
    }

    /** Shows each part as it is found, and gives the mistakes, which take longest. */
    private List<Row> answer(Question question, List<Chapter> study, Monitor monitor) throws IOException {
        Chapter chapter = question.chapter;
        OpeningTree tree = trees.of(chapter.game(), study);
        RepertoireCheck check = new RepertoireCheck(chapter, question.side, tree, library, monitor);
        Ply start = Ply.start(chapter.start());
        List<Row> open = check.gaps().stream()
                .limit(MOST_ROWS)
                .map(gap -> row(start, gap, tree))
                .toList();
        monitor.post(() ->
                gaps.show(open, open.isEmpty() ? Messages.get("opening.noGaps") : Messages.get("opening.gapsHint")));
        List<Row> left = check.departures().stream().map(this::row).toList();
        monitor.post(() -> departures.show(left, left.isEmpty() ? Messages.get("opening.noDepartures") : ""));
        List<Row> weak = new ArrayList<>();
        check.findWeakTurns(grader, turn -> {
            weak.add(row(start, turn));
            List<Row> soFar = List.copyOf(weak);
            monitor.post(() -> mistakes.show(soFar, Messages.get("opening.checking")));
        });
        return weak;
    }

    private Row row(Ply start, RepertoireCheck.Gap gap, OpeningTree tree) {
        Line line = new Line(start.position(), gap.path().moves());
        String share = gap.likelihood() < 0.005
                ? Messages.get("opening.rare")
                : Messages.get("opening.likelihood", Math.min(100, Math.round(100 * gap.likelihood())));
        return new Row(
                line.isEmpty() ? Messages.get("opening.firstTurn") : lastTurns(line),
                gap.games() == 0 ? share : share + " · " + GameTally.counted(gap.games()),
                line,
                () -> {
                    EditTarget target = visible.editTarget();
                    tasks.run(
                            Messages.get("opening.answering"),
                            monitor -> tree.turnsAt(gap.position()).stream()
                                    .findFirst()
                                    .map(ValuedLine::turn)
                                    .orElseGet(() -> grader.bestTurn(gap.position(), monitor)),
                            answer -> target.returnTo()
                                    .ifPresent(study -> study.extend(
                                            Messages.get("study.addLine"),
                                            gap.path().then(answer.moves()))));
                });
    }

    private Row row(Ply start, RepertoireCheck.WeakTurn weak) {
        Line line =
                new Line(start.position(), weak.path().then(weak.turn().moves()).moves());
        return new Row(
                lastTurns(line),
                Messages.get(
                        "opening.loses", Math.round(weak.loss()), weak.better().display()),
                line,
                () -> replace(
                        MovePath.of(line.moves()),
                        weak.path().then(weak.better().moves())));
    }

    /** The mistake stays as a warning, and marked it is no longer part of the repertoire. */
    private void replace(MovePath mistake, MovePath better) {
        UnaryOperator<Node> marking = node -> node.withNotes(Glyph.MISTAKE.toggle(node.notes()));
        visible.get()
                .editChapter(
                        Messages.get("study.addLine"),
                        better,
                        chapter -> chapter.withRoot(
                                chapter.root().update(mistake, marking).withLine(better)));
    }

    private Row row(RepertoireCheck.Departure left) {
        Line line = left.lead().then(left.turn().moves());
        return new Row(
                lastTurns(line),
                left.expected().isEmpty()
                        ? Messages.get("opening.opponentLeft", left.games())
                        : Messages.get(
                                "opening.userLeft",
                                left.games(),
                                left.expected().get(0).display()),
                line,
                () -> opener.open(left.latest(), game -> MovePath.of(line.moves())));
    }

    /** A row is narrow, and the end of a line is what tells it from the others. */
    private static String lastTurns(Line line) {
        List<Line> turns = line.turns();
        int skipped = turns.size();
        for (int moves = 0;
                skipped > 0 && moves + turns.get(skipped - 1).moves().size() <= MOVES_SHOWN;
                skipped--) {
            moves += turns.get(skipped - 1).moves().size();
        }
        int lead = line.firstTurns(skipped).moves().size();
        return Ply.start(line.start())
                .then(line.moves().subList(0, lead))
                .lineText(line.moves().subList(lead, line.moves().size()));
    }

    private final class Section {
        private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), "small " + UiStyles.MUTED);
        private final ClickList<Row> list;
        private final JScrollPane scroller;

        Section(String name, String title, int tallest, BoardHost board) {
            list = new ClickList<>(name, title, row -> "", row -> row.follow.run());
            list.setCellRenderer(new TwoLineRow<>(Row::title, Row::details));
            list.setVisibleRowCount(tallest);
            list.onPoint(row -> board.preview(row.map(Row::shown).orElse(null)));
            message.setName(name + ".message");
            scroller = Scrolling.bare(list);
            JLabel heading = UiStyles.styled(PlainText.label(title), "h4");
            add(heading, "wmin 0, gap 6 6 8 0");
            add(message, "wmin 0, gap 6 6");
            add(scroller, "wmin 0, h 40:pref:pref");
        }

        void show(List<Row> rows, String words) {
            message.setText(words);
            message.setVisible(!words.isEmpty());
            list.show(rows);
            scroller.setVisible(!rows.isEmpty());
            revalidate();
            repaint();
        }
    }
}
