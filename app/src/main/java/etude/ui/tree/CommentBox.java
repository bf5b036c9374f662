package etude.ui.tree;

import com.formdev.flatlaf.ui.FlatUIUtils;
import etude.game.Move;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.widget.CommentEditor;
import etude.ui.widget.UiStyles;
import etude.workspace.OpenStudy;
import java.awt.Graphics;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextArea;

/** The comment on the current move. What is typed goes straight into the study. */
final class CommentBox {
    private final JTextArea area = new JTextArea(3, 0) {
        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            if (getDocument().getLength() == 0) {
                g.setColor(UiStyles.color("muted"));
                int baseline = getInsets().top + getFontMetrics(getFont()).getAscent();
                FlatUIUtils.drawString(this, g, hint, getInsets().left, baseline);
            }
        }
    };
    private final CommentEditor editor = new CommentEditor(area, this::edited);
    private final Consumer<String> typed;
    private String hint = "";

    CommentBox(Consumer<String> typed, Runnable leave) {
        this.typed = typed;
        area.setName("comment");
        area.getAccessibleContext().setAccessibleName(Messages.get("tree.comment"));
        new Command("comment.leave", Messages.get("tree.comment.leave"), leave)
                .key("ESCAPE")
                .bindTo(area);
    }

    JComponent component() {
        return editor;
    }

    private void edited() {
        typed.accept(editor.text());
    }

    void show(OpenStudy study) {
        Move move = study.path().last();
        hint = move == null
                ? Messages.get("tree.comment.hintAtStart")
                : Messages.get(
                        "tree.comment.hintAtMove", study.previousPosition().display(move));
        String comment = study.node().notes().comment();
        if (!comment.equals(editor.text())) {
            editor.setText(comment);
        }
        area.repaint();
    }

    void startTyping() {
        editor.goToEnd();
        area.requestFocusInWindow();
    }
}
