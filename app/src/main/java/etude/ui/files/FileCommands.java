package etude.ui.files;

import etude.game.Game;
import etude.module.GameModules;
import etude.module.Start;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.widget.FileDialogs;
import etude.workspace.OpenStudy;
import etude.workspace.StudyFiles;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The File menu's ways to begin, open and save, and the steps between open studies. */
public final class FileCommands {
    /** The ways to begin with one game. */
    record Beginnings(Game game, List<Command> studies, List<Command> samples) {}

    public final Command open;
    public final Command save;
    public final Command saveAs;

    private final StudyOpener opener;
    private final List<Beginnings> beginnings;

    public FileCommands(
            Workspace workspace, GameModules modules, StudyOpener opener, StudySaver saver, FileDialogs files) {
        this.opener = opener;
        BooleanSupplier anyOpen = () -> workspace.current().isPresent();
        open = new Command("file.open", Messages.get("files.open"), () -> opener.open(files.open())).key("menu O");
        save = new Command("file.save", Messages.get("files.save"), () -> saver.save(workspace.study(), saved -> {}))
                .key("menu S")
                .enabledWhen(anyOpen);
        saveAs = new Command(
                        "file.saveAs", Messages.get("files.saveAs"), () -> saver.saveAs(workspace.study(), saved -> {}))
                .key("menu shift S")
                .enabledWhen(anyOpen);
        beginnings = modules.each(module -> new Beginnings(
                module.game(), module.starts().stream().map(this::create).toList(), samples(module.game())));
    }

    public Menu newMenu() {
        return new Menu(Messages.get("files.new"))
                .group(beginnings.stream()
                        .flatMap(game -> game.studies().stream())
                        .toList());
    }

    public Menu sampleMenu() {
        return new Menu(Messages.get("files.openSample"))
                .group(beginnings.stream()
                        .flatMap(game -> game.samples().stream())
                        .toList());
    }

    List<Beginnings> beginnings() {
        return beginnings;
    }

    public List<Command> recent() {
        return opener.recentFiles().stream()
                .map(file -> new Command(
                                "file.recent", String.valueOf(file.getFileName()), () -> opener.open(List.of(file)))
                        .tip(file.toString()))
                .toList();
    }

    private Command create(Start start) {
        Command command =
                new Command("file.new." + start.id(), start.newStudyTitle(), () -> opener.open(start.newStudy()));
        return start.key().isEmpty() ? command : command.key("menu " + start.key());
    }

    private List<Command> samples(Game game) {
        return Stream.of(
                        Map.entry(game.id() + "-rules", Messages.get("files.sampleRules", game.name())),
                        Map.entry(game.id() + "-sample", Messages.get("files.sampleGame", game.name())))
                .filter(sample -> StudyFiles.isBundled(sample.getKey()))
                .map(sample -> new Command(
                        "file.sample." + sample.getKey(), sample.getValue(), () -> opener.openBundled(sample.getKey())))
                .toList();
    }

    /** To the study before and after the one in front. */
    public static List<Command> cycling(Workspace workspace, VisibleStudy front) {
        return List.of(
                cycle(workspace, front, "go.previousStudy", Messages.get("files.previousStudy"), -1)
                        .key("menu PAGE_UP"),
                cycle(workspace, front, "go.nextStudy", Messages.get("files.nextStudy"), 1)
                        .key("menu PAGE_DOWN"));
    }

    private static Command cycle(Workspace workspace, VisibleStudy front, String id, String title, int step) {
        return front.command(id, title, study -> {
                    List<OpenStudy> all = workspace.studies();
                    workspace.select(all.get(Math.floorMod(all.indexOf(study) + step, all.size())));
                })
                .enabledWhen(() -> workspace.studies().size() > 1);
    }
}
