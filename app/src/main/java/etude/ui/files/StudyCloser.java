package etude.ui.files;

import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.widget.Dialogs;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.awt.desktop.QuitEvent;
import java.awt.desktop.QuitHandler;
import java.awt.desktop.QuitResponse;
import java.util.List;
import java.util.function.Consumer;

/** Closing a study and quitting, each of which asks before it loses anything. */
public final class StudyCloser implements QuitHandler {
    private static final int SAVE = 0;
    private static final int DISCARD = 1;

    public final Command close;
    public final Command quit =
            new Command("file.quit", Messages.get("files.quit"), () -> quit(done -> {})).key("menu Q");

    private final Workspace workspace;
    private final Modes modes;
    private final StudySaver saver;
    private final Dialogs dialogs;
    private final Runnable shutDown;

    /** {@code shutDown} closes the window, and returns once all that it keeps is on disk */
    public StudyCloser(Workspace workspace, Modes modes, StudySaver saver, Dialogs dialogs, Runnable shutDown) {
        this.workspace = workspace;
        this.modes = modes;
        this.saver = saver;
        this.dialogs = dialogs;
        this.shutDown = shutDown;
        close = new Command("file.close", Messages.get("files.closeStudy"), this::closeCurrent)
                .key("menu W")
                .enabledWhen(
                        () -> modes.current().isEmpty() && workspace.current().isPresent());
    }

    /** macOS asks this at Quit and at a log-out, and waits for the answer. To decline cancels the log-out. */
    @Override
    public void handleQuitRequestWith(QuitEvent event, QuitResponse response) {
        quit(done -> {
            if (done) {
                response.performQuit();
            } else {
                response.cancelQuit();
            }
        });
    }

    private void closeCurrent() {
        OpenStudy study = workspace.study();
        saveOrDiscard(List.of(study), done -> {
            if (done) {
                workspace.close(study);
            }
        });
    }

    /** No study is closed until all are saved or discarded, so that Cancel at the last leaves everything as it was. */
    private void quit(Consumer<Boolean> outcome) {
        if (!modes.tryLeave()) {
            outcome.accept(false);
            return;
        }
        List<OpenStudy> studies = workspace.studies();
        saveOrDiscard(studies, done -> {
            if (done) {
                studies.forEach(workspace::close);
                shutDown.run();
            }
            outcome.accept(done);
        });
    }

    /** Has each study saved or given up. The outcome is false if the user cancels or a save fails. */
    private void saveOrDiscard(List<OpenStudy> studies, Consumer<Boolean> outcome) {
        saver.whenIdle(() -> {
            if (studies.isEmpty()) {
                outcome.accept(true);
                return;
            }
            OpenStudy study = studies.get(0);
            switch (study.isModified() ? ask(study) : DISCARD) {
                // It is asked about again if it was edited while it was being saved.
                case SAVE ->
                    saver.save(study, saved -> {
                        if (saved) {
                            saveOrDiscard(studies, outcome);
                        } else {
                            outcome.accept(false);
                        }
                    });
                case DISCARD -> saveOrDiscard(studies.subList(1, studies.size()), outcome);
                default -> outcome.accept(false);
            }
        });
    }

    private int ask(OpenStudy study) {
        workspace.select(study);
        return dialogs.choose(
                Messages.get("files.unsavedTitle"),
                Messages.get("files.unsavedQuestion", study.name()),
                Messages.get("files.save"),
                Messages.get("files.dontSave"),
                Messages.get("common.cancel"));
    }
}
