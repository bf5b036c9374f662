package etude.ui.library;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.review.Review;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.Library;
import etude.library.SampleGames;
import etude.study.Chapter;
import etude.study.Study;
import etude.task.Monitor;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.Test;

class LibraryJourneyTest extends Journey {
    private static final Position START = Ataxx.GAME.parse("x2o/4/4/o2x x 0 1");
    private static final List<Chapter> GAMES = List.of(
            game(START, "b3 b2", "First", "Ann", "Second", "Bob", "Result", "1-0", "Date", "2025.01.01"),
            game(START, "c2 c3", "First", "Bob", "Second", "<html>Cy", "Result", "0-1", "Date", "2025.02.01"),
            game(START, "a3", "First", "Ann", "Second", "Bob", "Date", "2025.03.01"));

    private Library library() {
        return new Library(folder().data().resolve(Library.FILE_NAME), SampleGames.FORMATS);
    }

    private void waitForText(String name, String text) {
        JComponent shown = find(name, JComponent.class);
        waitUntil(
                name + " says " + text,
                () -> (shown instanceof JLabel label ? label.getText() : ((JTextArea) shown).getText()).contains(text));
    }

    private void select(int first, int last) {
        JTable table = find("table", JTable.class);
        waitUntil("the rows can be used", () -> {
            table.setRowSelectionInterval(first, Math.min(last, table.getRowCount() - 1));
            return mode().orElseThrow().commands().all().stream()
                    .anyMatch(command -> command.id().equals("table.open") && command.isEnabled());
        });
    }

    private void follow(String list, int row) {
        JList<?> rows = find(list, JList.class);
        act(() -> {
            rows.setSelectedIndex(row);
            rows.getActionMap().get(list + ".follow").actionPerformed(null);
        });
    }

    @Test
    void theExplorerOpensNothingUntilItShowsAndThenLeadsToMovesAndGames() {
        act(() -> workspace().open(Study.of("Season", GAMES)));
        press("RIGHT");
        press("LEFT");
        assertThat(library().file()).doesNotExist();
        menu("library.explorer");
        waitForText("explorer.summary", "No game in the library");
        menu("library.addStudy");
        waitForText("explorer.summary", "3 games");

        follow("explorer.moves", 0);
        waitForText("explorer.summary", "2 games");
        assertThat(this.<String>study(open -> open.path().toString() + open.isModified()))
                .as("the tree's own move is followed")
                .isEqualTo("[b3]false");
        click("explorer.filter");
        JComboBox<?> players = find("explorer.player", JComboBox.class);
        waitUntil("the players are offered", () -> players.getItemCount() == 4);
        choose("explorer.player", "<html>Cy");
        waitForText("explorer.summary", "1 game");
        choose("explorer.source", "This study");
        waitUntil("the study's game shows", () -> {
            JList<?> games = window.list("explorer.games").target();
            games.setSelectedIndex(0);
            games.getActionMap().get("explorer.games.follow").actionPerformed(null);
            return workspace().study().chapterIndex() == 1;
        });
        assertThat(this.<String>study(open -> open.path().toString())).isEqualTo("[c2]");
    }

    @Test
    void droppedGamesAreListedSearchedCopiedDeletedAndReported() throws IOException {
        File file = SampleGames.save(GAMES, home.resolve("games.pgn")).toFile();
        menu("library.games");
        waitForText("table.message", "no games yet");
        act(() -> {
            JComponent view = mode().orElseThrow().view();
            view.getTransferHandler().importData(new TransferHandler.TransferSupport(view, new DroppedFile(file)));
        });
        waitForText("table.count", "3 games");
        JTextField search = find("table.search", JTextField.class);
        act(() -> search.setText("cy"));
        waitForText("table.count", "1 of 3 games");
        select(0, 0);
        click("table.copy");
        SwingUtilities.invokeLater(find("menu.table.copy.new", JMenuItem.class)::doClick);
        waitUntil("the copy is open", () -> workspace().current().isPresent());
        assertThat(library().entries(GameFilter.NONE)).hasSize(3);
        click("table.delete");
        assertThat(answer("Delete")).contains("cannot be undone");
        waitForText("table.count", "0 of 2 games");
        assertThat(this.<String>study(open -> open.chapter().tags().get("Second")))
                .isEqualTo("<html>Cy");

        click("table.report");
        waitForText("report.status", "2 games of Ataxx, 0 reviewed");
        click("report.review");
        waitForText("report.status", "2 reviewed");
        assertThat(library().entries(GameFilter.NONE)).hasSize(2).noneMatch(GameEntry::awaitsReview);
        press("ESCAPE");
        waitForText("table.count", "0 of 2 games");
    }

    @Test
    void twoSpellingsAreSuggestedJoinedAndSeparated() throws IOException {
        library()
                .add(
                        List.of(game(START, "b3", "First", "Ada Quill"), game(START, "c2", "First", "Quill, Ada")),
                        Monitor.NONE);
        menu("library.games");
        JTable table = find("table", JTable.class);
        waitForText("table.count", "2 games");
        select(0, 0);
        click("table.alias");
        answer("Apply");
        waitUntil("the rows show one name", () -> table.getValueAt(0, 0).equals("Ada Quill"));
        assertThat(library().players()).containsExactly("Ada Quill");

        click("table.alias");
        dialog().checkBox("alias.joined.0").uncheck();
        answer("Apply");
        waitUntil("the rows show both names", () -> table.getValueAt(0, 0).equals("Quill, Ada"));
    }

    @Test
    void aLaterCopyThatIsPastedOrOpenedContinuesItsChapter() throws IOException {
        library().joinNames("Ann", List.of("Annie"));
        Study post = Study.of("Post", GAMES);
        act(() -> workspace().open(post));
        Path later = SampleGames.save(
                List.of(game(START, "a3 c4 b3", "First", "Annie", "Second", "Bob")), home.resolve("later.pgn"));
        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new StringSelection(Files.readString(later)), null);

        menu("edit.paste");
        assertThat(answer("Add as New Chapter")).contains("2 more moves");
        waitUntil("it is a new chapter", () -> workspace().study().chapterIndex() == 3);
        menu("edit.undo");

        act(() -> {
            JComponent root = frame().getRootPane();
            frame().getTransferHandler()
                    .importData(new TransferHandler.TransferSupport(root, new DroppedFile(later.toFile())));
        });
        answer("Continue");
        waitUntil("the chapter goes on", () -> workspace().study().path().length() == 3);
        assertThat(this.<List<Chapter>>study(open -> open.study().chapters())).hasSize(3);
        assertThat(ask(() -> workspace().studies())).hasSize(1);
        menu("edit.undo");
        assertThat(study(OpenStudy::study)).isEqualTo(post);
    }

    @Test
    void whatIsDoneToManyChaptersIsOneUndoStep() {
        Study season = Study.of("Season", GAMES);
        act(() -> workspace().open(season));
        for (String action : List.of("delete", "merge", "review")) {
            menu("chapter.table");
            waitForText("table.count", "3 games");
            select(1, 2);
            click("table." + action);
            waitUntil(
                    action + " is done",
                    () -> workspace().study().isModified() && tasks().newest().isEmpty());
            List<Chapter> after = study(open -> open.study().chapters());
            assertThat(after)
                    .hasSize(Map.of("delete", 1, "merge", 4, "review", 3).get(action));
            assertThat(after.stream().flatMap(chapter -> Review.storedIn(chapter).stream()))
                    .hasSize(action.equals("review") ? 2 : 0);
            press("menu Z");
            assertThat(study(OpenStudy::study)).isEqualTo(season);
            act(this::leaveMode);
        }
    }

    private record DroppedFile(File file) implements Transferable {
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
            return List.of(file);
        }
    }
}
