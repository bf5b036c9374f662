package etude.ui.files;

import etude.Bundled;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.FileDialogs;
import etude.ui.shell.MacMenu;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;
import etude.ui.widget.Plain;
import etude.workspace.OpenStudy;
import etude.workspace.RecentFiles;
import etude.workspace.Start;
import etude.workspace.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Action;

/** The File menu, and the other ways in: pasting, dropping, the command line and the desktop. */
public final class FilesFeature implements Feature {
    private static final Map<String, String> NEW_KEYS = Map.of("ataxx", "menu N", "tzaar.fixed", "menu T");

    private final List<Path> files;

    /** The files are opened at the start. */
    public FilesFeature(List<Path> files) {
        this.files = List.copyOf(files);
    }

    @Override
    public void install(Shell shell) {
        Workspace workspace = shell.workspace();
        Opener opener = new Opener(shell);
        Saver saver = new Saver(shell);
        Transfers transfers = new Transfers(shell, opener);
        shell.addSubmenu(
                Menu.FILE,
                "New",
                Start.ALL.stream().map(start -> create(shell, start)).toArray(Command[]::new));
        shell.addSubmenu(Menu.FILE, "Open Recent", () -> recent(shell, opener));
        shell.addSubmenu(Menu.FILE, "Open Sample", samples(opener));
        shell.addCommands(
                Menu.FILE,
                new Command("file.open", "Open…", () -> opener.open(FileDialogs.open(shell)))
                        .key("menu O")
                        .anywhere(),
                new Command("file.save", "Save", () -> saver.save(workspace.study(), () -> {}))
                        .key("menu S")
                        .anywhere()
                        .enabledWhen(() -> workspace.current().isPresent()),
                new Command("file.saveAs", "Save As…", () -> saver.saveAs(workspace.study(), () -> {}))
                        .key("menu shift S")
                        .anywhere()
                        .enabledWhen(() -> workspace.current().isPresent()));
        shell.addCommands(
                Menu.EDIT,
                new Command("edit.paste", "Paste a Position, Moves or a Record", transfers::paste)
                        .key("menu V")
                        .anywhere()
                        .enabledWhen(() -> shell.mode().isEmpty()));
        shell.addCommands(
                Menu.GO,
                cycle(workspace, "go.previousStudy", "Previous Study", -1).key("menu PAGE_UP"),
                cycle(workspace, "go.nextStudy", "Next Study", 1).key("menu PAGE_DOWN"));
        shell.window().setTransferHandler(transfers);
        shell.addPanel(Slot.WELCOME, new Welcome(shell, () -> recent(shell, opener)));
        new Closing(shell, saver).install();
        MacMenu.desktop()
                .ifPresent(desktop -> desktop.setOpenFileHandler(event ->
                        opener.open(event.getFiles().stream().map(File::toPath).toList())));
        opener.open(files);
    }

    private static Command create(Shell shell, Start start) {
        Command command = new Command("file.new." + start.id(), start.title("Study"), () -> {
            if (shell.tryLeaveMode()) {
                shell.workspace().open(start.newStudy());
            }
        });
        Optional.ofNullable(NEW_KEYS.get(start.id())).ifPresent(command::key);
        return command.anywhere();
    }

    private static List<Command> recent(Shell shell, Opener opener) {
        return new RecentFiles(shell.settings())
                .list().stream()
                        .map(file -> {
                            Command command = new Command(
                                    "file.recent",
                                    String.valueOf(file.getFileName()),
                                    () -> opener.open(List.of(file)));
                            command.putValue(Action.SHORT_DESCRIPTION, Plain.text(file.toString()));
                            return command;
                        })
                        .toList();
    }

    private static Command[] samples(Opener opener) {
        return Bundled.GAMES.all().stream()
                .flatMap(game -> Stream.of(
                        sample(opener, game.id() + "-rules", "Learn " + game.name()),
                        sample(opener, game.id() + "-sample", "A Game of " + game.name())))
                .toArray(Command[]::new);
    }

    private static Command sample(Opener opener, String name, String title) {
        return new Command("file.sample." + name, title, () -> opener.openBundled(name)).anywhere();
    }

    private static Command cycle(Workspace workspace, String id, String title, int step) {
        return new Command(id, title, () -> {
                    List<OpenStudy> all = workspace.studies();
                    workspace.select(all.get(Math.floorMod(all.indexOf(workspace.study()) + step, all.size())));
                })
                .enabledWhen(() -> workspace.studies().size() > 1);
    }
}
