package etude.ui.tree;

import etude.study.Glyph;
import etude.study.MovePath;
import etude.ui.shell.Buttons;
import etude.ui.shell.Shell;
import etude.workspace.MoveEdits;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Objects;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;

/** A click goes to a move or works a fold, and a right-click offers what can be done to the move. */
final class TreeMouse extends MouseAdapter {
    private final Shell shell;
    private final TreeView view;

    TreeMouse(Shell shell, TreeView view) {
        this.shell = shell;
        this.view = view;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        view.tokenAt(event.getPoint()).ifPresent(token -> {
            MovePath path = Objects.requireNonNull(token.ply()).path();
            if (token.isFold()) {
                MoveEdits.fold(shell.workspace().study(), path, token.kind() == Token.Kind.OPEN_FOLD);
            } else {
                shell.workspace().study().goTo(path);
                if (event.isPopupTrigger() || SwingUtilities.isRightMouseButton(event)) {
                    showMenu(event.getPoint());
                }
            }
        });
    }

    void showMenu(Point at) {
        JPopupMenu menu = Buttons.popup(
                shell,
                "move.comment",
                "",
                "move.promote",
                "move.mainLine",
                "move.fold",
                "go.transposition",
                "",
                "move.replace",
                "edit.copyLine",
                "chapter.fromHere",
                "",
                "move.delete");
        JMenu glyphs = new JMenu("Glyph");
        for (Glyph glyph : Glyph.values()) {
            glyphs.add(Buttons.menuItem(shell.command("glyph." + glyph.code())));
        }
        menu.insert(glyphs, 0);
        menu.show(view, at.x, at.y);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        view.hover(view.tokenAt(event.getPoint()).orElse(null));
    }

    @Override
    public void mouseExited(MouseEvent event) {
        view.hover(null);
    }
}
