package etude.ui.chapters;

import etude.module.Start;
import etude.study.Cursor;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.workspace.ChapterEdits;
import etude.workspace.ChapterFilter;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** The commands on chapters. Those that concern a neighbour follow the list's filter. */
public final class ChapterCommands {
    public final Command fromHere;
    public final Command duplicate;
    public final Command delete;
    public final Command edit;
    public final Command renameStudy;
    public final Command moveUp;
    public final Command moveDown;
    public final Command previous;
    public final Command next;

    private final VisibleStudy visible;
    private final List<Command> create;
    private ChapterFilter filter = ChapterFilter.NONE;

    public ChapterCommands(VisibleStudy visible, List<Start> starts, Dialogs dialogs, Notices notices) {
        this.visible = visible;
        create = starts.stream()
                .map(start -> visible.command(
                        "chapter.new." + start.id(),
                        start.newChapterTitle(),
                        study -> ChapterEdits.add(study, start.position().get())))
                .toList();
        fromHere = visible.command(
                        "chapter.fromHere", Messages.get("chapters.newChapterFromHere"), ChapterEdits::addFromHere)
                .key("menu shift N");
        duplicate = visible.command(
                "chapter.duplicate", Messages.get("chapters.duplicateChapter"), ChapterEdits::duplicate);
        delete = visible.command("chapter.delete", Messages.get("chapters.deleteChapter"), study -> {
            ChapterEdits.delete(study);
            notices.say(Messages.get("chapters.deleted"));
        });
        edit = visible.command(
                        "chapter.edit", Messages.get("chapters.editChapter"), study -> TagsForm.edit(study, dialogs))
                .key("F2")
                .icon(Icons.EDIT);
        renameStudy = visible.command(
                "study.rename",
                Messages.get("chapters.renameStudy"),
                study -> dialogs.input(
                                Messages.get("chapters.renameStudyTitle"),
                                Messages.get("common.title"),
                                study.study().title())
                        .ifPresent(title -> study.edit(
                                Messages.get("chapters.renameStudyTitle"),
                                study.study().withTitle(title),
                                study.cursor())));
        moveUp = towards("chapter.up", Messages.get("chapters.moveChapterUp"), -1, ChapterEdits::moveTo)
                .key("shift PAGE_UP");
        moveDown = towards("chapter.down", Messages.get("chapters.moveChapterDown"), 1, ChapterEdits::moveTo)
                .key("shift PAGE_DOWN");
        BiConsumer<OpenStudy, Integer> go = (study, index) -> study.goTo(Cursor.startOf(index));
        previous = towards("go.previousChapter", Messages.get("chapters.previousChapter"), -1, go)
                .key("PAGE_UP");
        next = towards("go.nextChapter", Messages.get("chapters.nextChapter"), 1, go)
                .key("PAGE_DOWN");
    }

    public Menu newMenu() {
        return new Menu(Messages.get("common.newChapter")).group(fromHere).group(create);
    }

    public ChapterFilter filter() {
        return filter;
    }

    void setFilter(ChapterFilter changed) {
        filter = changed;
    }

    private Command towards(String id, String title, int step, BiConsumer<OpenStudy, Integer> effect) {
        Supplier<OptionalInt> neighbour = () ->
                filter.neighbour(visible.get().study().chapters(), visible.get().chapterIndex(), step);
        return visible.command(id, title, study -> neighbour.get().ifPresent(index -> effect.accept(study, index)))
                .enabledWhen(() -> neighbour.get().isPresent());
    }
}
