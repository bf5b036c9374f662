package etude.ui;

import etude.format.Formats;
import etude.practice.PuzzleCatalogue;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.share.CopyCommands;
import etude.ui.share.ExportLauncher;
import etude.ui.share.Exporter;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.workspace.ChapterFilter;
import java.util.function.Supplier;

/** Wires exporting and copying. */
final class SharingWiring {
    final Command export;
    final CopyCommands copies;

    /** @param filter says which chapters are listed, and so exported */
    SharingWiring(
            Formats formats,
            PuzzleCatalogue puzzles,
            VisibleStudy visible,
            Tasks tasks,
            Dialogs dialogs,
            FileDialogs fileDialogs,
            Notices notices,
            SceneFactory looks,
            BoardHost board,
            Supplier<ChapterFilter> filter,
            Runnable help) {
        Exporter exporter = new Exporter(fileDialogs, tasks, notices);
        copies = new CopyCommands(visible, board::scene, formats, exporter);
        export = new ExportLauncher(visible, board::scene, filter, puzzles, formats, looks, dialogs, exporter, help)
                .command;
    }
}
