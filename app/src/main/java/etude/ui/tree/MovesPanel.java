package etude.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import etude.game.Position;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.widget.Scrolling;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JViewport;
import javax.swing.border.EmptyBorder;
import net.miginfocom.swing.MigLayout;

/** The move tree of the study in front, and the comment on its current move. */
public final class MovesPanel {
    public final Command comment;
    public final Command transposition;

    private final VisibleStudy visible;
    private final TreeView tree;
    private final JScrollPane moves;
    private final CommentBox commentBox;

    /** {@code blank} is shown until a study is open. */
    public MovesPanel(VisibleStudy visible, Position blank) {
        this.visible = visible;
        tree = new TreeView(blank);
        commentBox = new CommentBox(text -> visible.get().setComment(text), tree::requestFocusInWindow);
        comment = visible.command("move.comment", Messages.get("tree.comment"), study -> commentBox.startTyping())
                .key("C");
        transposition = visible.command(
                        "go.transposition",
                        Messages.get("tree.goToTransposition"),
                        study -> tree.transposition().ifPresent(study::goTo))
                .enabledWhen(() -> tree.transposition().isPresent())
                .key("T");
        moves = Scrolling.bare(tree);
        // A bar that came and went would change the width, and with it the wrapping.
        moves.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_ALWAYS);
        // Rows at the edges come and go whole, so what was painted cannot simply be shifted.
        moves.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        // Not FlatLaf's scaled border, which a change of theme would take for its own and replace.
        moves.setBorder(new EmptyBorder(UIScale.scale(new Insets(4, 8, 4, 0))));
        moves.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                tree.scrollToCurrent();
            }
        });
        visible.follow(study -> {
            tree.show(study);
            commentBox.show(study);
        });
    }

    /** The tree, with the menu that a right-click on a move offers. */
    public JComponent tree(Menu moveMenu) {
        TreeMouse mouse = new TreeMouse(visible, tree, moveMenu);
        tree.addMouseListener(mouse);
        tree.addMouseMotionListener(mouse);
        new Command("tree.menu", Messages.get("tree.moveMenu"), () -> {
                    Rectangle move = tree.boundsOf(visible.get().path()).orElseGet(Rectangle::new);
                    moveMenu.popUp(tree, move.x, move.y + move.height);
                })
                .key("CONTEXT_MENU")
                .key("shift F10")
                .bindTo(tree);
        return moves;
    }

    /** A row of buttons, and the comment. */
    public JComponent foot(List<Command> buttons) {
        JPanel foot = new JPanel(new MigLayout("insets 0 8 4 8, gap 2 4, fillx", "[fill]"));
        foot.setOpaque(false);
        foot.add(new JSeparator(), "span, growx");
        buttons.forEach(command -> foot.add(Buttons.icon(command), "h 30!, growx, pushx"));
        foot.add(commentBox.component(), "newline, span, growx, wmin 0, hmin pref");
        return foot;
    }
}
