package etude.ui.share;

import etude.Bundled;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.study.Chapter;
import etude.ui.board.BoardTheme;
import etude.ui.board.Diagram;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import java.util.ArrayList;
import java.util.List;

/** File > Export, and the Edit menu's ways to copy the position and the chapter. */
public final class ShareFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Exports exports = new Exports(shell);
        Copies copies = new Copies(shell);
        List<Command> commands = new ArrayList<>();
        commands.add(new Command("export.chapter", "Chapter as PGN or SGF…", exports::chapterRecord)
                .labelled(() -> "Chapter as " + chapterFormat(shell) + "…"));
        for (Game game : Bundled.GAMES.all()) {
            String format = " as " + StudyFormat.recordOf(game) + "…";
            commands.add(new Command("export.study." + game.id(), "Study" + format, () -> exports.studyRecord(game))
                    .enabledWhen(() -> chapters(shell).stream()
                            .anyMatch(chapter -> chapter.game().equals(game)))
                    .labelled(() -> (chapters(shell).stream()
                                            .allMatch(chapter -> chapter.game().equals(game))
                                    ? "Study"
                                    : game.name() + " Chapters")
                            + format));
        }
        commands.add(new Command("export.chapterPage", "Chapter as Web Page…", exports::chapterPage));
        commands.add(new Command("export.studyPage", "Study as Web Page…", exports::studyPage));
        commands.add(
                new Command("export.png", "Diagram as PNG…", () -> exports.diagram(ImageFormat.PNG, diagram(shell))));
        commands.add(
                new Command("export.svg", "Diagram as SVG…", () -> exports.diagram(ImageFormat.SVG, diagram(shell))));
        shell.addSubmenu(Menu.FILE, "Export", commands.toArray(Command[]::new));
        shell.addCommands(
                Menu.EDIT,
                new Command("copy.position", "Copy Position", copies::position).key("menu shift C"),
                new Command("copy.png", "Copy Diagram", () -> copies.image(diagram(shell))).key("menu shift D"),
                new Command("copy.svg", "Copy Diagram as SVG", () -> copies.svg(diagram(shell))),
                new Command("copy.chapter", "Copy Chapter as PGN or SGF", copies::chapter)
                        .labelled(() -> "Copy Chapter as " + chapterFormat(shell)));
    }

    private static List<Chapter> chapters(Shell shell) {
        return shell.workspace().study().study().chapters();
    }

    private static StudyFormat chapterFormat(Shell shell) {
        return StudyFormat.recordOf(shell.workspace().study().chapter().game());
    }

    private static Diagram diagram(Shell shell) {
        return new Diagram(shell.board().scene(), BoardTheme.current(), ImageFormat.USUAL_SIZE);
    }
}
