package etude.ui.chapters;

import etude.ui.shell.Buttons;
import etude.ui.shell.Shell;
import etude.workspace.ChapterEdits;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.SwingUtilities;

/**
 * The mouse on the chapter list, in the place of the list's own handling: a press goes to a chapter, a drag moves it, a
 * double click edits it and a right-click offers the rest.
 */
final class ChapterMouse extends MouseAdapter {
    private final Shell shell;
    private final ChapterList list;
    private boolean held;

    ChapterMouse(Shell shell, ChapterList list) {
        this.shell = shell;
        this.list = list;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        Optional<Integer> chapter = list.chapterAt(event);
        boolean menu = event.isPopupTrigger() || SwingUtilities.isRightMouseButton(event);
        held = chapter.isPresent() && !menu;
        chapter.ifPresent(list::goTo);
        if (chapter.isPresent() && menu) {
            Buttons.popup(
                            shell,
                            "chapter.edit",
                            "chapter.duplicate",
                            "",
                            "chapter.up",
                            "chapter.down",
                            "",
                            "chapter.delete")
                    .show(list, event.getX(), event.getY());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (held) {
            list.showDrop(list.locationToIndex(event.getPoint()));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        int row = list.locationToIndex(event.getPoint());
        list.showDrop(-1);
        if (held && row >= 0 && row != list.getSelectedIndex()) {
            ChapterEdits.moveTo(shell.workspace().study(), list.getModel().getElementAt(row));
        } else if (held && event.getClickCount() == 2) {
            shell.command("chapter.edit").run();
        }
        held = false;
    }
}
