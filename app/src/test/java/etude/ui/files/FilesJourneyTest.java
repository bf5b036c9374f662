package etude.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import etude.TestGames;
import etude.format.StudyFormat;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Study;
import etude.study.Trees;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.desktop.QuitResponse;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.Test;

class FilesJourneyTest extends Journey {
    private static final Study OTHER = Study.of("Other", List.of(Trees.chapter(Ataxx.GAME.start(), "g2")));

    private Path studyFile() throws IOException {
        Path file = home.resolve("mine.etude.json");
        StudyFormat.JSON.save(Study.of("", List.of(Trees.chapter(Ataxx.GAME.start()))), file);
        return file;
    }

    private void openAndEdit(Path file) {
        menu("file.open");
        chooseFile(file);
        waitUntil("it is open", this::showsStudy);
        act(() -> workspace().study().setComment("edited"));
    }

    private void waitUntilSaved() {
        waitUntil("it is saved", () -> !workspace().study().isModified());
    }

    private static Study read(Path file) throws IOException {
        return TestGames.MODULES.formats().reader().read(file).study();
    }

    private void paste(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        press("menu V");
    }

    @Test
    void aRecordOpensUpToItsIllegalMoveAndSaveLeavesItAlone() throws IOException {
        String text = "[Event \"Club\"]\n\n1. f2 a2 2. d4 *\n";
        Path record = Files.writeString(home.resolve("game.pgn"), text);
        menu("file.open");
        chooseFile(record);
        assertThat(answer("OK")).contains("d4");

        menu("file.save");
        chooseFile(record);
        waitUntil("it is saved", () -> !workspace().study().origin().imported());
        assertThat(record).hasContent(text);
        assertThat(Trees.lines(read(home.resolve("game.pgn.etude.json"))
                        .chapters()
                        .get(0)
                        .root()))
                .containsExactly("f2 a2");
    }

    @Test
    void aChangeOnDiskIsNoticedBeforeItIsOverwritten() throws IOException {
        Path file = studyFile();
        openAndEdit(file);
        StudyFormat.JSON.save(OTHER, file);

        menu("file.save");
        assertThat(answer("Cancel")).contains("Something else has changed");
        assertThat(read(file)).isEqualTo(OTHER);
        menu("file.save");
        answer("Overwrite");
        waitUntilSaved();
        assertThat(read(file)).isEqualTo(study(OpenStudy::study));

        act(() -> {
            workspace().study().setComment("again");
            command("file.save").run();
            workspace().study().setComment("and at once again");
            command("file.save").run();
        });
        waitUntilSaved();
        assertThat(file).content().contains("and at once again");
    }

    @Test
    void aFailedSaveStopsQuittingAndKeepsTheStudy() throws IOException {
        Path file = studyFile();
        openAndEdit(file);
        Files.delete(file);
        Files.createDirectory(file);

        window.close();
        answer("Save");
        assertThat(answer("Cancel")).contains("it is a folder", "still open");
        assertThat(study(OpenStudy::isModified)).isTrue();
        window.requireVisible();

        menu("file.close");
        answer("Don't Save");
        waitUntil("it is closed", () -> workspace().studies().isEmpty());
        find("welcome", JPanel.class);
    }

    @Test
    void unsavedWorkAndTheThemeComeBackAfterACrash() {
        click("welcome.file.new.ataxx");
        clickCells("g1", "f2");
        menu("view.dark");
        Study unsaved = study(OpenStudy::study);
        waitUntil("a copy is kept while the window runs", () -> {
            File[] windows = home.resolve("etude/recovery").toFile().listFiles(File::isDirectory);
            return windows != null
                    && windows.length == 1
                    && windows[0].list((folder, name) -> name.endsWith(".json")).length == 1;
        });

        restart();
        waitUntil("it is recovered", this::showsStudy);
        assertThat(study(OpenStudy::study)).isEqualTo(unsaved);
        assertThat(study(OpenStudy::isModified)).isTrue();
        assertThat(ask(FlatLaf::isLafDark)).isTrue();
    }

    @Test
    void aFileThatIsOpenedAfterACrashIsOneTabWithItsRecoveredEdits() throws IOException {
        Path file = studyFile();
        openAndEdit(file);
        restart(file);
        waitUntil(
                "it is recovered",
                () -> showsStudy()
                        && workspace().study().isModified()
                        && tasks().newest().isEmpty());
        assertThat(ask(workspace()::studies)).hasSize(1);
        assertThat(study(OpenStudy::node).notes().comment()).isEqualTo("edited");
    }

    @Test
    void aLogOutGoesOnOnceAllIsSavedAndIsCancelledOnlyByTheUser() throws IOException {
        Path file = studyFile();
        openAndEdit(file);
        CompletableFuture<Boolean> cancelled = logOut();
        answer("Cancel");
        assertThat(cancelled.join()).isFalse();

        CompletableFuture<Boolean> agreed = logOut();
        answer("Save");
        assertThat(agreed.join()).isTrue();
        assertThat(file).content().contains("edited");

        restart(file);
        waitUntil("it is open", this::showsStudy);
        assertThat(logOut().join()).isTrue();
    }

    private CompletableFuture<Boolean> logOut() {
        CompletableFuture<Boolean> goesOn = new CompletableFuture<Boolean>().orTimeout(1, TimeUnit.MINUTES);
        SwingUtilities.invokeLater(() -> quitHandler().handleQuitRequestWith(null, new QuitResponse() {
            @Override
            public void performQuit() {
                goesOn.complete(true);
            }

            @Override
            public void cancelQuit() {
                goesOn.complete(false);
            }
        }));
        return goesOn;
    }

    @Test
    void aLongTaskShowsItsProgressAndCanBeCancelled() {
        CountDownLatch release = new CountDownLatch(1);
        CompletableFuture<Boolean> sawCancel = new CompletableFuture<>();
        act(() -> tasks().run(
                        "Opening",
                        monitor -> {
                            monitor.progress(0.5);
                            release.await();
                            sawCancel.complete(monitor.isCancelled());
                            return OTHER;
                        },
                        workspace()::open));
        find("task.cancel", AbstractButton.class);
        waitUntil(
                "half is done",
                () -> robot.finder().findByType(JProgressBar.class).getPercentComplete() == 0.5);
        click("task.cancel");
        release.countDown();
        assertThat(sawCancel.join()).isTrue();
    }

    @Test
    void positionsAndMovesArePastedAndFilesDropped() throws IOException {
        paste("x2o/4/4/o2x x 0 1");
        waitUntil("the position is a study", this::showsStudy);
        paste("1. b4 c4");
        waitUntil("the moves are played", () -> workspace().study().path().length() == 2);
        paste("neither a game nor a position");
        answer("OK");
        assertThat(study((OpenStudy open) -> open.study().chapters())).hasSize(1);

        List<File> dropped = List.of(studyFile().toFile());
        Transferable data = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return dropped;
            }
        };
        act(() -> frame().getTransferHandler().importData(new TransferHandler.TransferSupport(frame(), data)));
        waitUntil("the file is open", () -> frame().getTitle().equals("mine – Etude"));
        window.tabbedPane("studies").requireTabTitles("• Untitled", "mine");
    }
}
