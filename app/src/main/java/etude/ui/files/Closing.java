package etude.ui.files;

import etude.ui.shell.Command;
import etude.ui.shell.MacMenu;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.workspace.OpenStudy;
import java.awt.Desktop;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;

/** Closing a study and quitting, each of which asks before it loses anything. */
final class Closing {
    private static final int SAVE = 0;
    private static final int DISCARD = 1;

    private final Shell shell;
    private final Saver saver;

    Closing(Shell shell, Saver saver) {
        this.shell = shell;
        this.saver = saver;
    }

    void install() {
        Command close = new Command("file.close", "Close Study", this::closeCurrent).key("menu W");
        Optional<Desktop> mac = MacMenu.desktop();
        if (mac.isPresent()) {
            // The system's own menu has Quit. Saving takes time, so the program declines, and then ends by itself.
            mac.get().setQuitHandler((event, response) -> {
                response.cancelQuit();
                quit();
            });
            shell.addLastCommands(Menu.FILE, close);
        } else {
            shell.addLastCommands(
                    Menu.FILE,
                    close,
                    new Command("file.quit", "Quit", this::quit).key("menu Q").anywhere());
        }
        shell.window().addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
    }

    private void closeCurrent() {
        OpenStudy study = shell.workspace().study();
        settle(List.of(study), () -> shell.workspace().close(study));
    }

    /** No study is closed until all are settled, so that Cancel at the last leaves everything as it was. */
    private void quit() {
        if (shell.tryLeaveMode()) {
            List<OpenStudy> studies = shell.workspace().studies();
            settle(studies, () -> {
                studies.forEach(shell.workspace()::close);
                shell.window().dispose();
            });
        }
    }

    /** Has each study saved or given up, and then goes on; or stops, if the user cancels or a save fails. */
    private void settle(List<OpenStudy> studies, Runnable then) {
        saver.whenIdle(() -> {
            if (studies.isEmpty()) {
                then.run();
                return;
            }
            OpenStudy study = studies.get(0);
            int choice = study.isModified() ? ask(study) : DISCARD;
            if (choice == SAVE) {
                // It is asked about again if it was edited while it was being saved.
                saver.save(study, () -> settle(studies, then));
            } else if (choice == DISCARD) {
                settle(studies.subList(1, studies.size()), then);
            }
        });
    }

    private int ask(OpenStudy study) {
        shell.workspace().select(study);
        String question = "Save the changes to “" + study.name() + "” before closing it?";
        return Dialogs.choose(shell.window(), "Unsaved Changes", question, "Save", "Don't Save", "Cancel");
    }
}
