package etude.ui.library.table;

import etude.library.GameCollection;
import etude.library.GameEntry;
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
import java.util.function.Supplier;

/** The library, whose games are opened as copies and deleted for good. */
record LibrarySource(LibraryUpdater updater, Workspace workspace, Dialogs dialogs, AliasDialog aliases, Command report)
        implements TableSource {
    @Override
    public String title() {
        return Messages.get("library.title");
    }

    @Override
    public GameCollection games() {
        return updater.library;
    }

    @Override
    public Optional<OpenStudy> study() {
        return Optional.empty();
    }

    @Override
    public List<Command> tools(Supplier<List<GameEntry>> selected) {
        return List.of(
                new Command("table.alias", Messages.get("library.joinNames"), () -> aliases.show(selected.get()))
                        .tip(Messages.get("library.joinNamesTip")),
                report.retitled("table.report", Messages.get("library.playerReport")),
                updater.addFiles.retitled("table.add", Messages.get("library.addGames")));
    }

    @Override
    public void review(Selection selection) {
        updater.review(selection.entries(), "");
    }

    @Override
    public void show(String editName, List<Chapter> chapters) {
        workspace.openUnsaved(Study.of(chapters.get(0).name(), chapters));
    }

    @Override
    public void delete(Selection selection) {
        if (dialogs.confirm(
                Messages.get("library.deleteTitle"),
                Messages.get("library.deleteQuestion", selection.size()),
                Messages.get("common.delete"))) {
            updater.delete(selection.entries());
        }
    }
}
