package etude.ui.files;

import etude.game.Game;
import etude.module.GameModules;
import etude.module.Start;
import etude.practice.BundledStudies;
import etude.practice.OpeningTrees;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.widget.FileDialogs;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The commands that make, open and save studies, and switch between them. */
public final class FileCommands {
    /** One game's commands for a new study, and for its samples. */
    record GameCommands(Game game, List<Command> studies, Optional<Command> sample, Optional<Command> openings) {}

    public final Command open;
    public final Command save;
    public final Command saveAs;

    private final StudyOpener opener;
    private final List<GameCommands> byGame;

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
        byGame = modules.each(module -> new GameCommands(
                module.game(),
                module.starts().stream().map(this::create).toList(),
                bundled(
                        module.game().id() + "-sample",
                        Messages.get("files.sampleGame", module.game().name())),
                bundled(
                        OpeningTrees.nameOf(module.game()),
                        Messages.get("opening.studyTitle", module.game().name()))));
    }

    public Menu newMenu() {
        return new Menu(Messages.get("files.new"))
                .group(byGame.stream().flatMap(game -> game.studies().stream()).toList());
    }

    public Menu sampleMenu() {
        return new Menu(Messages.get("files.openSample"))
                .group(byGame.stream()
                        .flatMap(game -> Stream.concat(game.sample().stream(), game.openings().stream()))
                        .toList());
    }

    List<GameCommands> byGame() {
        return byGame;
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

    private Optional<Command> bundled(String name, String title) {
        return Optional.of(new Command("file.sample." + name, title, () -> opener.openBundled(name)))
                .filter(command -> BundledStudies.has(name));
    }

    /** To the study before and after the one in front. */
    public static List<Command> studySwitching(Workspace workspace, VisibleStudy visible) {
        return List.of(
                cycle(workspace, visible, "go.previousStudy", Messages.get("files.previousStudy"), -1)
                        .key("menu PAGE_UP"),
                cycle(workspace, visible, "go.nextStudy", Messages.get("files.nextStudy"), 1)
                        .key("menu PAGE_DOWN"));
    }

    private static Command cycle(Workspace workspace, VisibleStudy visible, String id, String title, int step) {
        return visible.command(id, title, study -> {
                    List<OpenStudy> all = workspace.studies();
                    workspace.select(all.get(Math.floorMod(all.indexOf(study) + step, all.size())));
                })
                .enabledWhen(() -> workspace.studies().size() > 1);
    }
}
