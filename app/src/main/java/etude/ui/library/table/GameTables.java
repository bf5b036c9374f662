package etude.ui.library.table;

import etude.format.Formats;
import etude.format.StudyFormat;
import etude.library.GameEntry;
import etude.library.GameExport;
import etude.library.GameTally;
import etude.library.TreeMerger;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Opens the tables, and does what is asked of their rows in the same way for both kinds. */
public final class GameTables {
    /** A study of more games than this would be slow, and might not fit in memory. */
    private static final int MOST_AT_ONCE = 10_000;

    public final Command ofLibrary;
    public final Command ofStudy;

    private final LibraryUpdater desk;
    private final GameOpener opener;
    private final Workspace workspace;
    private final Modes modes;
    private final Tasks tasks;
    private final Notices notices;
    private final FileDialogs files;
    private final Formats formats;
    private @Nullable TableMode libraryTable;

    /** {@code report} shows a player's report. */
    public GameTables(
            VisibleStudy front,
            LibraryUpdater desk,
            GameOpener opener,
            Command report,
            FileDialogs files,
            Dialogs dialogs,
            Formats formats) {
        this.desk = desk;
        this.opener = opener;
        this.files = files;
        this.formats = formats;
        workspace = opener.workspace();
        modes = opener.modes();
        tasks = opener.tasks();
        notices = opener.notices();
        ofLibrary = new Command("library.games", Messages.get("library.libraryGames"), () -> {
                    if (libraryTable == null) {
                        List<Command> tools = List.of(
                                report.retitled("table.report", Messages.get("library.playerReport")),
                                desk.addFiles.retitled("table.add", Messages.get("library.addGames")));
                        libraryTable = new TableMode(new LibrarySource(desk, workspace, dialogs, tools), this);
                        libraryTable.acceptDrops(new FileDrop(desk::addFiles, notices));
                    }
                    modes.enter(libraryTable);
                })
                .key("menu B");
        ofStudy = front.command(
                        "chapter.table",
                        Messages.get("library.tableOfChapters"),
                        study -> modes.enter(new TableMode(new StudySource(study, workspace, tasks, notices), this)))
                .key("menu shift B");
        desk.onChange(() -> reload(false));
        workspace.addListener(() -> reload(true));
    }

    private void reload(boolean ofAStudy) {
        if (modes.current().orElse(null) instanceof TableMode table
                && table.source.study().isPresent() == ofAStudy) {
            table.reload();
        }
    }

    /** One chapter of a study is gone to; anything else opens as a study of its own. */
    void open(TableSource source, Selection selection) {
        GameEntry first = selection.entries().get(0);
        if (selection.entries().size() > 1) {
            load(
                    selection,
                    Messages.get("library.opening"),
                    games -> games,
                    games -> opener.show(Study.of(selection.counted(), games), MovePath.ROOT));
        } else if (source.study().isPresent()) {
            modes.leave();
            source.study().get().goTo(Cursor.startOf((int) first.id()));
        } else {
            opener.open(first, game -> MovePath.ROOT);
        }
    }

    void merge(TableSource source, Selection selection) {
        load(selection, Messages.get("library.merging"), TreeMerger::merge, trees -> {
            if (trees.size() == selection.entries().size()) {
                notices.warn(Messages.get("library.noTwoOfThese"));
            } else if (modes.tryLeave()) {
                source.show(Messages.get("library.mergeGames"), trees);
                notices.say(
                        trees.size() == 1
                                ? Messages.get("library.merged", selection.counted())
                                : Messages.get("library.mergedIntoChapters", selection.counted(), trees.size()));
            }
        });
    }

    /** A command for each place that the games could go to. */
    List<Command> targets(TableSource source, Selection selection, boolean move) {
        String id = move ? "table.move." : "table.copy.";
        List<Command> targets = new ArrayList<>();
        targets.add(
                new Command(id + "new", Messages.get("library.aNewStudy"), () -> send(source, selection, null, move)));
        for (OpenStudy study : workspace.studies()) {
            if (!source.study().equals(Optional.of(study))) {
                targets.add(new Command(id + targets.size(), study.name(), () -> send(source, selection, study, move)));
            }
        }
        if (!move && source.study().isPresent()) {
            targets.add(new Command(
                    id + "library",
                    Messages.get("library.theLibrary"),
                    () -> tasks.run(Messages.get("library.copying"), monitor -> selection.chapters(), desk::add)));
        }
        return targets;
    }

    /** @param target null for a new study, which also takes the place of one that is closed meanwhile */
    private void send(TableSource source, Selection selection, @Nullable OpenStudy target, boolean move) {
        if (move
                && selection.entries().size() <= MOST_AT_ONCE
                && !source.mayRemove(selection, Messages.get("library.move"))) {
            return;
        }
        UnaryOperator<List<Chapter>> copies =
                games -> move ? games : games.stream().map(Chapter::withNewId).toList();
        load(selection, move ? Messages.get("library.moving") : Messages.get("library.copying"), copies, games -> {
            OpenStudy home;
            if (target != null && workspace.studies().contains(target)) {
                home = target;
                home.addChapters(games);
            } else {
                home = workspace.openUnsaved(Study.of("", games));
                source.study().ifPresent(workspace::select);
            }
            String notice = move
                    ? Messages.get("library.movedTo", selection.counted(), home.name())
                    : Messages.get("library.copiedTo", selection.counted(), home.name());
            if (move) {
                source.remove(selection, Messages.get("library.moveChapters"), notice);
            } else {
                notices.say(notice);
            }
        });
    }

    void export(TableSource source, Selection selection) {
        GameExport export = new GameExport(selection.collection(), selection.entries(), formats);
        boolean asStudy = export.format().equals(StudyFormat.JSON);
        if (!asStudy || fits(selection)) {
            files.save(
                            Messages.get("library.export"),
                            source.title(),
                            asStudy ? StudyFormat.STUDY_ENDING : export.format().ending())
                    .ifPresent(file -> tasks.run(
                            Messages.get("library.exporting"),
                            monitor -> {
                                export.write(file, monitor);
                                return Messages.get("library.exportedTo", selection.counted(), file);
                            },
                            notices::say));
        }
    }

    void delete(TableSource source, Selection selection) {
        if (source.mayRemove(selection, Messages.get("common.delete"))) {
            source.remove(
                    selection,
                    Messages.get("library.deleteChapters"),
                    source.study().isPresent()
                            ? Messages.get("library.deletedUndoReversesIt", selection.counted())
                            : Messages.get("library.deleted", selection.counted()));
        }
    }

    private void load(
            Selection selection, String doing, UnaryOperator<List<Chapter>> work, Consumer<List<Chapter>> done) {
        if (fits(selection)) {
            tasks.run(doing + " " + selection.counted(), monitor -> work.apply(selection.chapters()), games -> {
                if (games.isEmpty()) {
                    notices.warn(Messages.get("library.thoseGamesAreNoLonger"));
                } else {
                    done.accept(games);
                }
            });
        }
    }

    private boolean fits(Selection selection) {
        if (selection.entries().size() > MOST_AT_ONCE) {
            notices.warn(Messages.get("library.atMostGoInto", GameTally.counted(MOST_AT_ONCE)));
        }
        return selection.entries().size() <= MOST_AT_ONCE;
    }
}
