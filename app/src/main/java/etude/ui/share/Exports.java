package etude.ui.share;

import etude.Bundled;
import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import etude.game.Game;
import etude.study.Chapter;
import etude.study.Study;
import etude.ui.board.Diagram;
import etude.ui.board.Orientation;
import etude.ui.shell.FileDialogs;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import etude.workspace.OpenStudy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Asks for a file, and writes a part of the study in front to it in the background. */
final class Exports {
    private interface Writer {
        void write(Path file, Task.Monitor monitor) throws FormatException;
    }

    private final Shell shell;

    Exports(Shell shell) {
        this.shell = shell;
    }

    void chapterRecord() {
        record(chapterAlone(), open().chapter().game());
    }

    /** A record holds one game, so the other's chapters are left out. */
    void studyRecord(Game game) {
        List<Chapter> chapters = open().study().chapters().stream()
                .filter(chapter -> chapter.game().equals(game))
                .toList();
        record(wholeStudy().withChapters(chapters), game);
    }

    void chapterPage() {
        page(chapterAlone());
    }

    void studyPage() {
        page(wholeStudy());
    }

    void diagram(ImageFormat format, Diagram diagram) {
        export(open().chapter().name(), format.ending(), (file, monitor) -> format.save(diagram, file));
    }

    private void record(Study study, Game game) {
        StudyFormat format = StudyFormat.recordOf(game);
        export(study.title(), format.ending(), (file, monitor) -> format.save(study, file));
    }

    private void page(Study study) {
        Map<Game, Orientation> orientations =
                Bundled.GAMES.all().stream().collect(Collectors.toMap(game -> game, shell.board()::orientation));
        export(
                study.title(),
                ".html",
                (file, monitor) -> SafeFiles.write(file, StudyPage.html(study, orientations, monitor)));
    }

    private void export(String name, String ending, Writer writer) {
        FileDialogs.save(shell, "Export", name, ending)
                .ifPresent(file -> shell.run(
                        "Exporting",
                        monitor -> {
                            writer.write(file, monitor);
                            return file;
                        },
                        written -> shell.say("Exported to " + written)));
    }

    private OpenStudy open() {
        return shell.workspace().study();
    }

    private Study wholeStudy() {
        return open().study().withTitle(open().name());
    }

    private Study chapterAlone() {
        return Study.of(open().chapter().name(), List.of(open().chapter()));
    }
}
