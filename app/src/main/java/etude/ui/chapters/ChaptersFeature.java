package etude.ui.chapters;

import etude.study.Cursor;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.workspace.ChapterEdits;
import etude.workspace.OpenStudy;
import etude.workspace.Start;
import etude.workspace.Workspace;
import java.util.function.BiConsumer;

/** The chapter list and the commands on chapters. */
public final class ChaptersFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Workspace workspace = shell.workspace();
        shell.addSubmenu(
                Menu.CHAPTER,
                "New",
                Start.ALL.stream()
                        .map(start -> new Command(
                                "chapter.new." + start.id(),
                                start.title("Chapter"),
                                () -> ChapterEdits.add(
                                        workspace.study(), start.position().get())))
                        .toArray(Command[]::new));
        shell.addCommands(
                Menu.CHAPTER,
                new Command(
                                "chapter.fromHere",
                                "New Chapter from Here",
                                () -> ChapterEdits.addFromHere(workspace.study()))
                        .key("menu shift N"),
                new Command("chapter.duplicate", "Duplicate Chapter", () -> ChapterEdits.duplicate(workspace.study())),
                new Command("chapter.delete", "Delete Chapter", () -> {
                    ChapterEdits.delete(workspace.study());
                    shell.say("Deleted the chapter. Undo brings it back.");
                }));
        shell.addCommands(
                Menu.CHAPTER,
                new Command("chapter.edit", "Edit Name and Tags…", () -> TagsForm.edit(shell))
                        .key("F2")
                        .icon(Icons.EDIT),
                new Command("study.rename", "Rename Study…", () -> renameStudy(shell)).icon(Icons.EDIT),
                towards(workspace, "chapter.up", "Move Chapter Up", -1, ChapterEdits::moveTo)
                        .key("shift PAGE_UP"),
                towards(workspace, "chapter.down", "Move Chapter Down", 1, ChapterEdits::moveTo)
                        .key("shift PAGE_DOWN"));
        BiConsumer<OpenStudy, Integer> go = (study, index) -> study.goTo(Cursor.startOf(index));
        shell.addCommands(
                Menu.GO,
                towards(workspace, "go.previousChapter", "Previous Chapter", -1, go)
                        .key("PAGE_UP"),
                towards(workspace, "go.nextChapter", "Next Chapter", 1, go).key("PAGE_DOWN"));

        ChaptersPanel panel = new ChaptersPanel(shell);
        Search search = new Search(shell);
        shell.addPanel(Slot.CHAPTERS, panel);
        shell.addCommands(
                Menu.CHAPTER,
                new Command("chapter.filter", "Filter Chapters", panel::startFiltering).key("menu L"),
                new Command("find.comments", "Find in Comments…", search::inComments).key("menu F"),
                new Command("find.position", "Find This Position…", search::forPosition).key("menu shift F"));
    }

    /** A command that concerns the chapter above or below. */
    private static Command towards(
            Workspace workspace, String id, String title, int step, BiConsumer<OpenStudy, Integer> effect) {
        return new Command(
                        id,
                        title,
                        () -> effect.accept(workspace.study(), workspace.study().chapterIndex() + step))
                .enabledWhen(() -> {
                    int index = workspace.study().chapterIndex() + step;
                    return index >= 0
                            && index < workspace.study().study().chapters().size();
                });
    }

    private static void renameStudy(Shell shell) {
        OpenStudy study = shell.workspace().study();
        Dialogs.input(shell.window(), "Rename Study", "Title", study.study().title())
                .ifPresent(title -> study.edit("Rename Study", study.study().withTitle(title), study.cursor()));
    }
}
