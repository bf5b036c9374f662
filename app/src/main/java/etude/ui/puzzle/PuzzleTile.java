package etude.ui.puzzle;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.diagram.Scene;
import etude.practice.PuzzleEntry;
import etude.practice.progress.Progress;
import etude.practice.progress.PuzzleHistory;
import etude.puzzle.Difficulty;
import etude.puzzle.Puzzle;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import net.miginfocom.swing.MigLayout;

/** A puzzle in the browser: its board, goal and name, and whether it is solved. */
final class PuzzleTile extends JPanel implements ListCellRenderer<PuzzleEntry> {
    static final int WIDTH = 206;
    static final int HEIGHT = 250;

    private static final int THUMBNAIL = 174;
    private static final int MARGIN = 5;
    private static final int ARC = 12;

    private final SceneFactory looks;
    private final Supplier<Progress> progress;
    private final JLabel picture = new JLabel();
    private final JLabel goal = UiStyles.styled(PlainText.label(""), "h4");
    private final JLabel status = UiStyles.styled(PlainText.label(""), "small");
    private final JLabel details = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private boolean selected;

    PuzzleTile(SceneFactory looks, Supplier<Progress> progress) {
        super(new MigLayout("insets 16 16 12 16, fillx, gapy 0", "[grow][]", "[]8[][]"));
        this.looks = looks;
        this.progress = progress;
        setOpaque(false);
        add(picture, "span, center, wrap");
        add(goal, "wmin 0");
        add(status, "wrap");
        add(details, "span, wmin 0");
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends PuzzleEntry> list, PuzzleEntry entry, int index, boolean isSelected, boolean hasFocus) {
        Puzzle puzzle = entry.puzzle();
        PuzzleHistory history = progress.get().puzzles();
        boolean solved = history.isSolved(entry.id());
        selected = isSelected;
        Scene scene = looks.scene(puzzle.start());
        picture.setIcon(BoardIcons.thumbnail(scene, THUMBNAIL));
        goal.setText(
                Messages.get("puzzle.browser.sideAndGoal", puzzle.game().sideName(puzzle.hero()), puzzle.shortGoal()));
        status.setText(
                solved
                        ? Messages.get("puzzle.status.solved")
                        : history.isMissed(entry.id()) ? Messages.get("puzzle.status.missed") : "");
        status.setForeground(UiStyles.color(solved ? "good" : "warning"));
        details.setText(puzzle.chapter().name()
                + (entry.difficulty() == 0
                        ? ""
                        : " · " + Difficulty.of(entry.difficulty()).title()));
        getAccessibleContext().setAccessibleName(details.getText() + ", " + goal.getText() + " " + status.getText());
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        int margin = UIScale.scale(MARGIN);
        if (selected) {
            g.setColor(UiStyles.color("accent"));
            fillInside(g, margin - UIScale.scale(2));
        }
        g.setColor(UiStyles.color("card"));
        fillInside(g, margin);
        g.dispose();
    }

    private void fillInside(Graphics2D g, int margin) {
        int arc = UIScale.scale(ARC);
        g.fillRoundRect(margin, margin, getWidth() - 2 * margin, getHeight() - 2 * margin, arc, arc);
    }
}
