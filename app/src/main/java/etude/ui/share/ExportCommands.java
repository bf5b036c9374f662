package etude.ui.share;

import etude.diagram.Diagram;
import etude.format.Formats;
import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.format.page.ImageFormat;
import etude.format.page.LineAnimation;
import etude.format.page.StudyPage;
import etude.game.Game;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.FileDialogs;
import etude.workspace.ChapterFilter;
import etude.workspace.OpenStudy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** File > Export: asks for a file, and writes a part of the study in front to it in the background. */
public final class ExportCommands {
    interface FileWriting {
        void write(Path file, Monitor monitor) throws FormatException;
    }

    private final Formats formats;
    private final VisibleStudy visible;
    private final Supplier<ChapterFilter> filter;
    private final FileDialogs files;
    private final Tasks tasks;
    private final Notices notices;

    /** The chapters that the list's filter hides are left out of every export. */
    public ExportCommands(
            VisibleStudy visible,
            Supplier<ChapterFilter> filter,
            FileDialogs files,
            Tasks tasks,
            Notices notices,
            Formats formats) {
        this.formats = formats;
        this.visible = visible;
        this.filter = filter;
        this.files = files;
        this.tasks = tasks;
        this.notices = notices;
    }

    public List<Command> records() {
        List<Command> commands = new ArrayList<>();
        commands.add(visible.command(
                        "export.chapter",
                        Messages.get("share.export.chapterOfAnyGame"),
                        study -> exportRecord(chapterAlone(), UnaryOperator.identity()))
                .labelled(() -> Messages.get(
                        "share.export.chapter",
                        formats.recordFormat(visible.get().chapter().game()))));
        for (Game game : formats.games().all()) {
            StudyFormat format = formats.recordFormat(game);
            // A record holds one game, so the others' chapters are left out.
            Predicate<Chapter> ofGame = chapter -> chapter.game().equals(game);
            commands.add(visible.command(
                            "export.study." + game.id(),
                            Messages.get("share.export.study", format),
                            study -> exportRecord(listed(ofGame), UnaryOperator.identity()))
                    .enabledWhen(() -> listed().anyMatch(ofGame))
                    .labelled(() -> studyLabel(game, format)));
            commands.add(visible.command(
                            "export.plain." + game.id(),
                            Messages.get("share.export.plain", format),
                            study -> exportRecord(listed(ofGame), StudyFormat::plain))
                    .enabledWhen(() -> listed().anyMatch(ofGame)));
        }
        return commands;
    }

    /** The chapters' starts, one a line. */
    public List<Command> positions() {
        return StudyFormat.POSITION_LISTS.stream()
                .map(format -> visible.command(
                                "export" + format.ending(), Messages.get("share.export.starts", format), study -> {
                                    Study chapters = listed(chapter -> true);
                                    export(
                                            chapters.title(),
                                            format.ending(),
                                            (file, monitor) -> format.save(chapters, file));
                                })
                        .enabledWhen(() -> listed().findAny().isPresent()))
                .toList();
    }

    public List<Command> pages(SceneFactory looks) {
        return List.of(
                visible.command(
                        "export.chapterPage",
                        Messages.get("share.export.chapterPage"),
                        study -> exportPage(chapterAlone(), looks)),
                visible.command(
                                "export.studyPage",
                                Messages.get("share.export.studyPage"),
                                study -> exportPage(listed(chapter -> true), looks))
                        .enabledWhen(() -> listed().findAny().isPresent())
                        .labelled(() -> filter.get().isNone()
                                ? Messages.get("share.export.studyPage")
                                : Messages.get("share.export.filteredPage")));
    }

    public List<Command> animations(SceneFactory looks) {
        return List.of(
                visible.command(
                                "export.gif",
                                Messages.get("share.export.animation"),
                                study -> exportAnimation(study, MovePath.ROOT, looks))
                        .enabledWhen(() -> visible.get().chapter().root().descendants() > 0),
                visible.command(
                                "export.gifFromHere",
                                Messages.get("share.export.animationFromHere"),
                                study -> exportAnimation(study, study.place().path(), looks))
                        .enabledWhen(() -> visible.get().place().childCount() > 0));
    }

    public List<Command> diagrams(Supplier<Diagram> board) {
        return Arrays.stream(ImageFormat.values())
                .map(format -> visible.command(
                        "export" + format.ending(), Messages.get("share.export.diagram", format), study -> {
                            Diagram diagram = board.get();
                            export(
                                    study.chapter().name(),
                                    format.ending(),
                                    (file, monitor) -> format.save(diagram, file));
                        }))
                .toList();
    }

    private void exportRecord(Study study, UnaryOperator<StudyFormat> form) {
        StudyFormat format =
                form.apply(formats.recordFormat(study.chapters().get(0).game()));
        export(study.title(), format.ending(), (file, monitor) -> format.save(study, file));
    }

    private void exportPage(Study study, SceneFactory looks) {
        export(
                study.title(),
                StudyPage.ENDING,
                (file, monitor) -> looks.handouts().page(study, file, monitor));
    }

    /** The line that the cursor is in, from a point on the way to the cursor. */
    private void exportAnimation(OpenStudy study, MovePath from, SceneFactory looks) {
        Chapter chapter = study.chapter();
        MovePath to = study.place().end().path();
        export(
                chapter.name(),
                LineAnimation.ENDING,
                (file, monitor) -> looks.handouts().animation(chapter, from, to, file, monitor));
    }

    void export(String name, String ending, FileWriting writing) {
        files.save(Messages.get("share.export.dialogTitle"), name, ending)
                .ifPresent(file -> tasks.run(
                        Messages.get("share.export.running"),
                        monitor -> {
                            writing.write(file, monitor);
                            return file;
                        },
                        written -> notices.say(Messages.get("share.export.done", written))));
    }

    private String studyLabel(Game game, StudyFormat format) {
        if (!filter.get().isNone()) {
            return Messages.get("share.export.filtered", format);
        }
        return listed().allMatch(chapter -> chapter.game().equals(game))
                ? Messages.get("share.export.study", format)
                : Messages.get("share.export.chaptersOfGame", format, game.name());
    }

    private Stream<Chapter> listed() {
        return visible.get().study().chapters().stream().filter(filter.get()::passes);
    }

    private Study listed(Predicate<Chapter> wanted) {
        return visible.get()
                .study()
                .withTitle(visible.get().name())
                .withChapters(listed().filter(wanted).toList());
    }

    private Study chapterAlone() {
        return Study.of(visible.get().chapter().name(), List.of(visible.get().chapter()));
    }
}
