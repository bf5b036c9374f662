package etude.ui.library.table;

import etude.analysis.review.Reviewer;
import etude.library.GameCollection;
import etude.library.GameEntry;
import etude.library.StudyGames;
import etude.module.Start;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Command;
import etude.ui.review.StudyReview;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A study's chapters. Whatever is done to any number of them is one undo step. */
final class StudySource implements TableSource {
    private final OpenStudy study;
    private final Workspace workspace;
    private final Reviewer reviewer;
    private final Tasks tasks;
    private final Notices notices;
    private StudyGames games = new StudyGames(List.of());

    StudySource(OpenStudy study, Workspace workspace, Reviewer reviewer, Tasks tasks, Notices notices) {
        this.study = study;
        this.workspace = workspace;
        this.reviewer = reviewer;
        this.tasks = tasks;
        this.notices = notices;
    }

    @Override
    public String title() {
        return study.name();
    }

    @Override
    public GameCollection games() {
        games = games.updated(study.study().chapters());
        return games;
    }

    @Override
    public Optional<OpenStudy> study() {
        return Optional.of(study);
    }

    @Override
    public List<Command> tools(Supplier<List<GameEntry>> selected) {
        return List.of(
                new Command("table.undo", Messages.get("common.undo"), study::undo)
                        .key("menu Z")
                        .icon(Icons.UNDO)
                        .enabledWhen(() -> study.undoName().isPresent()),
                new Command("table.redo", Messages.get("common.redo"), study::redo)
                        .key("menu shift Z")
                        .key("menu Y")
                        .icon(Icons.REDO)
                        .enabledWhen(() -> study.redoName().isPresent()));
    }

    @Override
    public void review(Selection selection) {
        List<Chapter> due =
                chaptersOf(
                                selection.entries().stream()
                                        .filter(GameEntry::awaitsReview)
                                        .toList(),
                                selection)
                        .stream()
                        .filter(Reviewer::isGame)
                        .toList();
        new StudyReview(workspace, study, due, notices).start(reviewer, tasks.lane());
    }

    @Override
    public void show(String editName, List<Chapter> added) {
        List<Chapter> chapters = study.study().chapters();
        List<Chapter> all = Stream.concat(chapters.stream(), added.stream()).toList();
        study.edit(editName, study.study().withChapters(all), Cursor.startOf(chapters.size()));
        workspace.select(study);
    }

    @Override
    public void delete(Selection selection) {
        Set<String> gone = chaptersOf(selection.entries(), selection).stream()
                .map(Chapter::id)
                .collect(Collectors.toSet());
        List<Chapter> kept = study.study().chapters().stream()
                .filter(chapter -> !gone.contains(chapter.id()))
                .toList();
        int current =
                kept.stream().map(Chapter::id).toList().indexOf(study.chapter().id());
        study.edit(
                Messages.get("library.deleteChaptersEdit"),
                study.study()
                        .withChapters(
                                kept.isEmpty()
                                        ? List.of(Chapter.of(
                                                Start.FIRST_CHAPTER,
                                                study.chapter().game().start()))
                                        : kept),
                current < 0 ? Cursor.startOf(study.chapterIndex()) : new Cursor(current, study.path()));
        notices.say(Messages.get("library.deletedChapters", selection.size()));
    }

    private static List<Chapter> chaptersOf(List<GameEntry> entries, Selection selection) {
        return ((StudyGames) selection.collection()).chapters(entries);
    }
}
