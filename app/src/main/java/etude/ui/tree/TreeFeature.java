package etude.ui.tree;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;
import etude.ui.widget.Scrolling;
import etude.workspace.Workspace;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JViewport;
import net.miginfocom.swing.MigLayout;

/** The right column: the moves, the buttons that step through them, and the comment. */
public final class TreeFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Workspace workspace = shell.workspace();
        TreeView tree = new TreeView();
        TreeMouse mouse = new TreeMouse(shell, tree);
        tree.addMouseListener(mouse);
        tree.addMouseMotionListener(mouse);
        new Command(
                        "tree.menu",
                        "Move Menu",
                        () -> mouse.showMenu(tree.boundsOf(workspace.study().path())
                                .map(move -> new Point(move.x, move.y + move.height))
                                .orElseGet(Point::new)))
                .key("CONTEXT_MENU")
                .key("shift F10")
                .bindTo(tree);
        CommentBox comment = new CommentBox(text -> workspace.study().setComment(text), tree::requestFocusInWindow);
        shell.onChange(() -> workspace.current().ifPresent(study -> {
            tree.show(study.chapter(), study.path());
            comment.show(study);
        }));
        shell.addCommands(Menu.MOVE, new Command("move.comment", "Comment", comment::startTyping).key("C"));
        shell.addCommands(
                Menu.GO,
                new Command(
                                "go.transposition",
                                "Go to Transposition",
                                () -> tree.transposition().ifPresent(workspace.study()::goTo))
                        .enabledWhen(() -> tree.transposition().isPresent())
                        .key("T"));

        JScrollPane moves = Scrolling.bare(tree);
        // A bar that came and went would change the width, and with it the wrapping.
        moves.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_ALWAYS);
        // Rows at the edges come and go whole, so what was painted cannot simply be shifted.
        moves.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        moves.setBorder(new FlatEmptyBorder(4, 8, 4, 0));
        moves.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                tree.scrollToCurrent();
            }
        });
        shell.addPanel(Slot.TREE, moves);
        JPanel foot = new JPanel(new MigLayout("insets 0 8 4 8, gap 4, fillx, flowy", "[fill]"));
        foot.setOpaque(false);
        foot.add(new JSeparator());
        foot.add(steps(shell));
        foot.add(comment, "wmin 0, hmin pref");
        shell.addPanel(Slot.UNDER_TREE, foot);
    }

    private static JPanel steps(Shell shell) {
        JPanel row = new JPanel(new MigLayout("insets 0, gap 2, fillx", "[fill]"));
        row.setOpaque(false);
        for (String id : List.of("view.flip", "go.start", "go.previous", "go.next", "go.end", "go.autoplay")) {
            row.add(Buttons.icon(shell.command(id)), "h 30!, growx, pushx");
        }
        return row;
    }
}
