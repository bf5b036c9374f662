package etude.ui.chapters;

import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Menu;
import etude.ui.widget.Click;
import etude.workspace.ChapterEdits;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;

/**
 * The mouse on the chapter list, in the place of the list's own handling: a press goes to a chapter, a drag moves it, a
 * double click edits it and a right-click offers the rest.
 */
final class ChapterMouse extends MouseAdapter {
    private final VisibleStudy visible;

    private final ChapterList list;
    private final ChapterCommands commands;
    private boolean held;

    ChapterMouse(VisibleStudy visible, ChapterList list, ChapterCommands commands) {
        this.commands = commands;
        this.visible = visible;

        this.list = list;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        Optional<Integer> chapter = list.chapterAt(event);
        boolean menu = Click.of(event) == Click.SECONDARY;
        held = chapter.isPresent() && !menu;
        chapter.ifPresent(list::goTo);
        if (chapter.isPresent() && menu) {
            new Menu(Messages.get("chapters.chapterMenu"))
                    .group(commands.edit, commands.duplicate)
                    .group(commands.moveUp, commands.moveDown)
                    .group(commands.delete)
                    .popUp(list, event.getX(), event.getY());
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
            ChapterEdits.moveTo(visible.get(), list.getModel().getElementAt(row));
        } else if (held && event.getClickCount() == 2) {
            commands.edit.run();
        }
        held = false;
    }
}
