package etude.ui.chapters;

import etude.module.Start;
import etude.study.Cursor;
import etude.ui.activity.FrontStudy;
import etude.ui.activity.Notices;
import etude.ui.command.Command;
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
    public final List<Command> create;
    public final Command fromHere;
    public final Command duplicate;
    public final Command delete;
    public final Command edit;
    public final Command renameStudy;
    public final Command moveUp;
    public final Command moveDown;
    public final Command previous;
    public final Command next;

    private final FrontStudy front;
    private ChapterFilter filter = ChapterFilter.NONE;

    public ChapterCommands(FrontStudy front, List<Start> starts, Dialogs dialogs, Notices notices) {
        this.front = front;
        create = starts.stream()
                .map(start -> front.command(
                        "chapter.new." + start.id(),
                        start.title("Chapter"),
                        study -> ChapterEdits.add(study, start.position().get())))
                .toList();
        fromHere = front.command("chapter.fromHere", "New Chapter from Here", ChapterEdits::addFromHere)
                .key("menu shift N");
        duplicate = front.command("chapter.duplicate", "Duplicate Chapter", ChapterEdits::duplicate);
        delete = front.command("chapter.delete", "Delete Chapter", study -> {
            ChapterEdits.delete(study);
            notices.say("Deleted the chapter. Undo brings it back.");
        });
        edit = front.command("chapter.edit", "Edit Name and Tags…", study -> TagsForm.edit(study, dialogs))
                .key("F2")
                .icon(Icons.EDIT);
        renameStudy = front.command(
                "study.rename",
                "Rename Study…",
                study -> dialogs.input("Rename Study", "Title", study.study().title())
                        .ifPresent(title ->
                                study.edit("Rename Study", study.study().withTitle(title), study.cursor())));
        moveUp = towards("chapter.up", "Move Chapter Up", -1, ChapterEdits::moveTo)
                .key("shift PAGE_UP");
        moveDown = towards("chapter.down", "Move Chapter Down", 1, ChapterEdits::moveTo)
                .key("shift PAGE_DOWN");
        BiConsumer<OpenStudy, Integer> go = (study, index) -> study.goTo(Cursor.startOf(index));
        previous = towards("go.previousChapter", "Previous Chapter", -1, go).key("PAGE_UP");
        next = towards("go.nextChapter", "Next Chapter", 1, go).key("PAGE_DOWN");
    }

    public ChapterFilter filter() {
        return filter;
    }

    void setFilter(ChapterFilter changed) {
        filter = changed;
    }

    private Command towards(String id, String title, int step, BiConsumer<OpenStudy, Integer> effect) {
        Supplier<OptionalInt> neighbour = () ->
                filter.neighbour(front.get().study().chapters(), front.get().chapterIndex(), step);
        return front.command(id, title, study -> neighbour.get().ifPresent(index -> effect.accept(study, index)))
                .enabledWhen(() -> neighbour.get().isPresent());
    }
}
