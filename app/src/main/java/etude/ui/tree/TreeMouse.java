package etude.ui.tree;

import etude.study.MovePath;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Menu;
import etude.ui.widget.Click;
import etude.workspace.MoveEdits;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Objects;

/** A click goes to a move or folds variations, and a right-click offers what can be done to the move. */
final class TreeMouse extends MouseAdapter {
    private final VisibleStudy visible;
    private final TreeView view;
    private final Menu moveMenu;

    TreeMouse(VisibleStudy visible, TreeView view, Menu moveMenu) {
        this.moveMenu = moveMenu;
        this.visible = visible;
        this.view = view;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        view.tokenAt(event.getPoint()).ifPresent(token -> {
            MovePath path = Objects.requireNonNull(token.ply()).path();
            if (token.isFold()) {
                MoveEdits.fold(visible.get(), path, token.kind() == TreeToken.Kind.OPEN_FOLD);
            } else {
                visible.get().goTo(path);
                if (Click.of(event) == Click.SECONDARY) {
                    moveMenu.popUp(view, event.getX(), event.getY());
                }
            }
        });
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
