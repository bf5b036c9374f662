package etude.ui.study;

import etude.game.Move;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Navigation;
import etude.study.Node;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.workspace.MoveEdits;
import etude.workspace.OpenStudy;
import etude.workspace.Pasting;
import etude.workspace.Workspace;
import java.awt.datatransfer.StringSelection;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Undo and redo, and the commands that change the move at the cursor. */
public final class EditFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Workspace workspace = shell.workspace();
        shell.addCommands(
                Menu.EDIT,
                history(
                                "edit.undo",
                                "Undo",
                                () -> workspace.study().undo(),
                                () -> workspace.study().undoName())
                        .key("menu Z"),
                history(
                                "edit.redo",
                                "Redo",
                                () -> workspace.study().redo(),
                                () -> workspace.study().redoName())
                        .key("menu shift Z")
                        .key("menu Y"));
        shell.addCommands(
                Menu.EDIT,
                new Command("edit.copyLine", "Copy Line", () -> copyLine(shell))
                        .enabledWhen(() -> workspace.study().chapter().root().descendants() > 0)
                        .key("menu C"));

        shell.addSubmenu(
                Menu.MOVE,
                "Glyph",
                Arrays.stream(Glyph.values())
                        .map(glyph -> glyph(workspace, glyph))
                        .toArray(Command[]::new));
        BooleanSupplier inVariation = () -> Navigation.variationStart(
                        workspace.study().chapter().root(), workspace.study().path())
                .isPresent();
        shell.addCommands(
                Menu.MOVE,
                new Command("move.promote", "Promote Variation", () -> MoveEdits.promote(workspace.study()))
                        .enabledWhen(inVariation)
                        .key("menu UP"),
                new Command("move.mainLine", "Make Main Line", () -> MoveEdits.makeMainLine(workspace.study()))
                        .enabledWhen(inVariation)
                        .key("menu shift UP"),
                new Command("move.fold", "Fold Variations", () -> toggleFold(workspace.study()))
                        .labelled(() -> (isFolded(workspace.study()) ? "Unfold" : "Fold") + " Variations")
                        .enabledWhen(() -> fork(workspace.study()).isPresent())
                        .key("O"),
                new Command("move.delete", "Delete from Here", () -> delete(shell))
                        .enabledWhen(() -> workspace.study().chapter().root().descendants() > 0)
                        .key("DELETE"),
                new Command(
                                "move.clearShapes",
                                "Erase Arrows and Circles",
                                () -> workspace
                                        .study()
                                        .editNotes("Erase Drawings", notes -> notes.withShapes(List.of())))
                        .enabledWhen(
                                () -> !workspace.study().node().notes().shapes().isEmpty()));
    }

    private static Command history(String id, String verb, Runnable effect, Supplier<Optional<String>> step) {
        return new Command(id, verb, effect)
                .enabledWhen(() -> step.get().isPresent())
                .labelled(() -> step.get().map(name -> verb + " " + name).orElse(verb));
    }

    private static Command glyph(Workspace workspace, Glyph glyph) {
        return new Command(
                        "glyph." + glyph.code(),
                        glyph.title() + " " + glyph.symbol(),
                        () -> workspace.study().editNotes("Glyph", glyph::toggle))
                .enabledWhen(() -> !workspace.study().path().isRoot())
                .selectedWhen(() -> workspace.study().node().notes().glyphs().contains(glyph.code()))
                .key(Integer.toString(glyph.code()));
    }

    private static void delete(Shell shell) {
        OpenStudy study = shell.workspace().study();
        int count = study.node().descendants() + (study.path().isRoot() ? 0 : 1);
        MoveEdits.delete(study);
        shell.say(
                count == 1
                        ? "Deleted the move. Undo brings it back."
                        : "Deleted " + count + " moves. Undo brings them back.");
    }

    /** Where the cursor's move, or else the variation that it is in, has alternatives. */
    private static Optional<MovePath> fork(OpenStudy study) {
        Node root = study.chapter().root();
        MovePath parent = study.path().parent();
        return root.find(parent).orElseThrow().children().size() > 1
                ? Optional.of(parent)
                : Navigation.variationStart(root, study.path()).map(MovePath::parent);
    }

    private static boolean isFolded(OpenStudy study) {
        return fork(study)
                .flatMap(study.chapter().root()::find)
                .filter(node -> node.notes().collapsed())
                .isPresent();
    }

    private static void toggleFold(OpenStudy study) {
        fork(study).ifPresent(fork -> MoveEdits.fold(study, fork, !isFolded(study)));
    }

    /** The line that the cursor is in, from the start to its end. */
    private static void copyLine(Shell shell) {
        Chapter chapter = shell.workspace().study().chapter();
        List<Move> line =
                Navigation.end(chapter.root(), shell.workspace().study().path()).moves();
        shell.run("Copying the line", monitor -> Pasting.textOf(chapter.start(), line), text -> {
            shell.window().getToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            shell.say("Copied the line.");
        });
    }
}
