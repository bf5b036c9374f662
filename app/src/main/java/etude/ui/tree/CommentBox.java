package etude.ui.tree;

import com.formdev.flatlaf.ui.FlatUIUtils;
import etude.game.Move;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.widget.Styles;
import etude.ui.widget.TextChanges;
import etude.workspace.OpenStudy;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.util.function.Consumer;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** The comment on the current move. What is typed goes straight into the study. */
final class CommentBox extends JScrollPane {
    private final JTextArea text = new JTextArea(3, 0) {
        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            if (getDocument().getLength() == 0) {
                g.setColor(Styles.color("muted"));
                int baseline = getInsets().top + getFontMetrics(getFont()).getAscent();
                FlatUIUtils.drawString(this, g, hint, getInsets().left, baseline);
            }
        }
    };
    private String hint = "";
    private boolean showing;

    CommentBox(Consumer<String> typed, Runnable leave) {
        setViewportView(text);
        text.setName("comment");
        text.getAccessibleContext().setAccessibleName(Messages.get("tree.comment"));
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        // Tab moves on, as it does everywhere else.
        text.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        text.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        new Command("comment.leave", Messages.get("tree.leaveTheComment"), leave)
                .key("ESCAPE")
                .bindTo(text);
        TextChanges.listen(text, () -> {
            if (!showing) {
                typed.accept(text.getText());
            }
        });
    }

    void show(OpenStudy study) {
        Move move = study.path().last();
        hint = move == null
                ? Messages.get("tree.commentOnStart")
                : Messages.get("tree.commentOn", study.previousPosition().display(move));
        String comment = study.node().notes().comment();
        if (!comment.equals(text.getText())) {
            showing = true;
            text.setText(comment);
            text.setCaretPosition(0);
            showing = false;
        }
        text.repaint();
    }

    void startTyping() {
        text.setCaretPosition(text.getDocument().getLength());
        text.requestFocusInWindow();
    }
}
