package etude.ui.library.report;

import etude.practice.progress.ProgressStore;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.MyGames;
import etude.ui.widget.Dialogs;
import java.awt.Component;
import java.util.List;

/** The menu by which the user gives up a name, or deletes all that Etude knows of them. */
public record MyDataMenu(
        MyGames games, LibraryUpdater updater, ProgressStore store, Tasks tasks, Dialogs dialogs, Notices notices) {

    void popUp(Component under) {
        new Menu(Messages.get("coach.myData"))
                .group(games.myNames().stream()
                        .map(name -> new Command(
                                "report.notMe",
                                Messages.get("coach.notMe", name),
                                () -> updater.changeAliases(List.of(name), "", "")))
                        .toList())
                .group(new Command("report.deleteMine", Messages.get("coach.delete"), this::delete))
                .popUp(under, 0, under.getHeight());
    }

    private void delete() {
        if (dialogs.confirm(
                Messages.get("coach.myData"), Messages.get("coach.deleteQuestion"), Messages.get("common.delete"))) {
            games.stopReviewing();
            tasks.run(
                    Messages.get("library.deleting"),
                    monitor -> {
                        store.deleteAll();
                        games.deleteAll();
                        return Messages.get("coach.deleted");
                    },
                    notices::say);
        }
    }
}
