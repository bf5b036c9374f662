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

/** Opens the table of the library's games or of a study's, and carries out the commands on its selected rows. */
public final class GameTableActions {
    /** A study of more games than this would be slow, and might not fit in memory. */
    private static final int MOST_AT_ONCE = 10_000;

    public final Command ofLibrary;
    public final Command ofStudy;

    private final LibraryUpdater updater;
    private final GameOpener opener;
    private final Workspace workspace;
    private final Modes modes;
    private final Tasks tasks;
    private final Notices notices;
    private final FileDialogs files;
    private final Formats formats;
    private @Nullable TableMode libraryTable;

    /** {@code report} shows a player's report. */
    public GameTableActions(
            Workspace workspace,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Notices notices,
            LibraryUpdater updater,
            GameOpener opener,
            Command report,
            FileDialogs files,
            Dialogs dialogs,
            Formats formats) {
        this.updater = updater;
        this.opener = opener;
        this.files = files;
        this.formats = formats;
        this.workspace = workspace;
        this.modes = modes;
        this.tasks = tasks;
        this.notices = notices;
        ofLibrary = new Command("library.games", Messages.get("library.showGames"), () -> {
                    if (libraryTable == null) {
                        AliasDialog aliases = new AliasDialog(updater, tasks, dialogs);
                        libraryTable =
                                new TableMode(new LibrarySource(updater, workspace, dialogs, aliases, report), this);
                        libraryTable.acceptDrops(new FileDrop(updater::addFiles, notices));
                    }
                    modes.enter(libraryTable);
                })
                .key("menu B");
        ofStudy = visible.command(
                        "chapter.table",
                        Messages.get("library.showChapters"),
                        study -> modes.enter(new TableMode(
                                new StudySource(study, workspace, updater.reviewer(), tasks, notices), this)))
                .key("menu shift B");
        updater.onChange(() -> reload(false));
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
        if (selection.size() > 1) {
            load(
                    selection,
                    Messages.get("library.openingGames", selection.size()),
                    games -> games,
                    games -> opener.show(Study.of(GameTally.counted(games.size()), games), MovePath.ROOT));
        } else if (source.study().isPresent()) {
            modes.leave();
            source.study().get().goTo(Cursor.startOf((int) first.id()));
        } else {
            opener.open(first, game -> MovePath.ROOT);
        }
    }

    void merge(TableSource source, Selection selection) {
        load(selection, Messages.get("library.mergingTree", selection.size()), TreeMerger::merge, trees -> {
            if (trees.size() == selection.size()) {
                notices.warn(Messages.get("library.noCommonStart"));
            } else if (modes.tryLeave()) {
                source.show(Messages.get("library.mergeTreeEdit"), trees);
                notices.say(Messages.get("library.mergedTree", selection.size(), trees.size()));
            }
        });
    }

    /** A command for each place that the games could be copied to. None moves them: the new place may never be saved. */
    List<Command> copyTargets(TableSource source, Selection selection) {
        List<Command> targets = new ArrayList<>();
        targets.add(new Command(
                "table.copy.new", Messages.get("library.copyToNewStudy"), () -> copy(source, selection, null)));
        for (OpenStudy study : workspace.studies()) {
            if (!source.study().equals(Optional.of(study))) {
                targets.add(new Command(
                        "table.copy." + targets.size(), study.name(), () -> copy(source, selection, study)));
            }
        }
        if (source.study().isPresent()) {
            targets.add(new Command(
                    "table.copy.library",
                    Messages.get("library.copyToLibrary"),
                    () -> tasks.run(
                            Messages.get("library.copying", selection.size()),
                            monitor -> selection.chapters(),
                            updater::add)));
        }
        return targets;
    }

    /** @param target null for a new study, which also takes the place of one that is closed meanwhile */
    private void copy(TableSource source, Selection selection, @Nullable OpenStudy target) {
        UnaryOperator<List<Chapter>> copies =
                games -> games.stream().map(Chapter::withNewId).toList();
        load(selection, Messages.get("library.copying", selection.size()), copies, games -> {
            OpenStudy destination;
            if (target != null && workspace.studies().contains(target)) {
                destination = target;
                destination.addChapters(games);
            } else {
                destination = workspace.openUnsaved(Study.of("", games));
                source.study().ifPresent(workspace::select);
            }
            notices.say(Messages.get("library.copied", games.size(), destination.name()));
        });
    }

    void export(TableSource source, Selection selection) {
        GameExport export = new GameExport(selection.collection(), selection.entries(), formats);
        StudyFormat format = export.usualFormat();
        boolean asStudy = format.equals(StudyFormat.JSON);
        if (!asStudy || fits(selection)) {
            files.save(
                            Messages.get("library.exportTitle"),
                            source.title(),
                            List.of(asStudy ? StudyFormat.STUDY_ENDING : format.ending()))
                    .ifPresent(file -> tasks.run(
                            Messages.get("library.exporting"),
                            monitor -> Messages.get("library.exported", export.write(file, format, monitor), file),
                            notices::say));
        }
    }

    private void load(
            Selection selection, String doing, UnaryOperator<List<Chapter>> work, Consumer<List<Chapter>> done) {
        if (fits(selection)) {
            tasks.run(doing, monitor -> work.apply(selection.chapters()), games -> {
                if (games.isEmpty()) {
                    notices.warn(Messages.get("library.gamesGone", selection.size()));
                } else {
                    done.accept(games);
                }
            });
        }
    }

    private boolean fits(Selection selection) {
        if (selection.size() > MOST_AT_ONCE) {
            notices.warn(Messages.get("library.tooManyGames", MOST_AT_ONCE));
        }
        return selection.size() <= MOST_AT_ONCE;
    }
}
