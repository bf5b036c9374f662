package etude.ui.library.table;

import etude.library.GameCollection;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.library.LibraryUpdater;
import etude.ui.widget.Dialogs;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Optional;

/** The library, whose games are opened as copies and deleted for good. */
record LibrarySource(LibraryUpdater desk, Workspace workspace, Dialogs dialogs, List<Command> tools)
        implements TableSource {
    @Override
    public String title() {
        return Messages.get("library.library");
    }

    @Override
    public GameCollection games() {
        return desk.library;
    }

    @Override
    public Optional<OpenStudy> study() {
        return Optional.empty();
    }

    @Override
    public void review(Selection selection) {
        desk.review(selection.entries());
    }

    @Override
    public void show(String editName, List<Chapter> chapters) {
        workspace.openUnsaved(Study.of(chapters.get(0).name(), chapters));
    }

    @Override
    public boolean mayRemove(Selection selection, String verb) {
        return dialogs.confirm(
                Messages.get("library.gamesNamed", verb),
                Messages.get("library.thisTakesOutOfLibrary", selection.counted()),
                verb);
    }

    @Override
    public void remove(Selection selection, String editName, String notice) {
        desk.delete(selection.entries(), notice);
    }
}
