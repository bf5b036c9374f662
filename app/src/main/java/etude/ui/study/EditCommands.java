package etude.ui.study;

import etude.game.Game;
import etude.study.EvaluationGlyph;
import etude.study.Glyph;
import etude.study.Place;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.workspace.MoveEdits;
import etude.workspace.OpenStudy;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Undo and redo, and the commands that change the move at the cursor. */
public final class EditCommands {
    public final Command undo;
    public final Command redo;
    public final Menu glyphs;
    public final Command promote;
    public final Command makeMainLine;
    public final Command fold;
    public final Command delete;
    public final Command eraseShapes;

    private final VisibleStudy visible;
    private final Notices notices;

    public EditCommands(VisibleStudy visible, Notices notices, Game anyGame) {
        this.visible = visible;
        this.notices = notices;
        undo = history(
                        "edit.undo",
                        Messages.get("common.undo"),
                        edit -> Messages.get("study.undoEdit", edit),
                        OpenStudy::undo,
                        OpenStudy::undoName)
                .key("menu Z");
        redo = history(
                        "edit.redo",
                        Messages.get("common.redo"),
                        edit -> Messages.get("study.redoEdit", edit),
                        OpenStudy::redo,
                        OpenStudy::redoName)
                .key("menu shift Z")
                .key("menu Y");
        glyphs = new Menu(Messages.get("study.glyph"))
                .group(Arrays.stream(Glyph.values()).map(this::glyph).toList())
                .group(new Menu(Messages.get("study.evaluation"))
                        .group(evaluations(true, anyGame))
                        .group(evaluations(false, anyGame)));
        BooleanSupplier inVariation =
                () -> visible.get().place().variationStart().isPresent();
        promote = visible.command("move.promote", Messages.get("study.promoteVariation"), MoveEdits::promote)
                .enabledWhen(inVariation)
                .key("menu UP");
        makeMainLine = visible.command("move.mainLine", Messages.get("study.makeMainLine"), MoveEdits::makeMainLine)
                .enabledWhen(inVariation)
                .key("menu shift UP");
        fold = visible.command(
                        "move.fold",
                        Messages.get("study.foldVariations"),
                        study -> fork(study).ifPresent(fork -> MoveEdits.fold(study, fork.path(), !isFolded(study))))
                .labelled(() -> isFolded(visible.get())
                        ? Messages.get("study.unfoldVariations")
                        : Messages.get("study.foldVariations"))
                .enabledWhen(() -> fork(visible.get()).isPresent())
                .key("O");
        delete = visible.command("move.delete", Messages.get("study.deleteFromHere"), this::delete)
                .enabledWhen(() -> visible.get().chapter().root().descendants() > 0)
                .key("DELETE");
        eraseShapes = visible.command(
                        "move.clearShapes",
                        Messages.get("study.eraseArrowsAndCircles"),
                        study -> study.editNotes(
                                Messages.get("study.eraseDrawings"), notes -> notes.withShapes(List.of())))
                .enabledWhen(() -> !visible.get().node().notes().shapes().isEmpty());
    }

    private Command history(
            String id,
            String title,
            UnaryOperator<String> titleWithEdit,
            Consumer<OpenStudy> effect,
            Function<OpenStudy, Optional<String>> step) {
        return visible.command(id, title, effect)
                .enabledWhen(() -> step.apply(visible.get()).isPresent())
                .labelled(() -> step.apply(visible.get()).map(titleWithEdit).orElse(title));
    }

    private Command glyph(Glyph glyph) {
        return visible.command(
                        "glyph." + glyph.code(),
                        glyph.title() + " " + glyph.symbol(),
                        study -> study.editNotes(Messages.get("study.glyph"), glyph::toggle))
                .enabledWhen(() -> !visible.get().path().isRoot())
                .selectedWhen(() -> visible.get().node().notes().glyphs().contains(glyph.code()))
                .key(Integer.toString(glyph.code()));
    }

    private List<Command> evaluations(boolean assessments, Game anyGame) {
        return Arrays.stream(EvaluationGlyph.values())
                .filter(glyph -> glyph.isAssessment() == assessments)
                .map(glyph -> visible.command(
                                "glyph." + glyph.code(),
                                glyph.title(anyGame) + " " + glyph.symbol(),
                                study -> study.editNotes(Messages.get("study.glyph"), glyph::toggle))
                        .labelled(() -> glyph.title(visible.get().chapter().game()) + " " + glyph.symbol())
                        .enabledWhen(() -> !visible.get().path().isRoot())
                        .selectedWhen(
                                () -> visible.get().node().notes().glyphs().contains(glyph.code())))
                .toList();
    }

    private void delete(OpenStudy study) {
        int count = study.node().descendants() + (study.path().isRoot() ? 0 : 1);
        MoveEdits.delete(study);
        notices.say(Messages.get("study.deletedMoves", count));
    }

    /** Where the cursor's move, or else the variation that it is in, has alternatives. */
    private static Optional<Place> fork(OpenStudy study) {
        Place parent = study.place().previous();
        return parent.childCount() > 1
                ? Optional.of(parent)
                : study.place().variationStart().map(Place::previous);
    }

    private static boolean isFolded(OpenStudy study) {
        return fork(study).filter(fork -> fork.node().notes().collapsed()).isPresent();
    }
}
