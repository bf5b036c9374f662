package etude.ui.study;

import etude.Bundled;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Position;
import etude.study.Cursor;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Notes;
import etude.study.Study;
import etude.ui.board.BoardView;
import etude.ui.board.Mark;
import etude.ui.board.Scene;
import etude.ui.info.MoveEntry;
import etude.ui.info.PositionInfo;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;
import etude.workspace.MoveEdits;
import etude.workspace.OpenStudy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ties the board, and the strips under it, to the study in front. */
final class BoardPanel {
    private static final String TACTICS = "board.tactics";

    /** A move that waits for the user to play another in its place. */
    private record Replacing(OpenStudy study, Study version, Cursor before, MovePath move) {}

    private final Shell shell;
    private final BoardView view =
            new BoardView(Scene.of(Bundled.GAMES.all().get(0).start()));
    private final PositionInfo info = new PositionInfo(view);
    private final MoveEntry entry;
    private @Nullable Replacing replacing;

    BoardPanel(Shell shell) {
        this.shell = shell;
        entry = new MoveEntry(() -> study().position(), view, this::endEntry);
        view.onMove(this::play);
        view.onShape(shape -> study().editNotes("Drawing", notes -> notes.withShapes(shape.toggledIn(notes.shapes()))));
        view.onWheel(
                steps -> shell.command(steps > 0 ? "go.next" : "go.previous").run());
        shell.addPanel(Slot.BOARD, view);
        shell.addPanel(Slot.UNDER_BOARD, info);
        shell.addPanel(Slot.UNDER_BOARD, entry);
        shell.board().showIn(view);
        shell.onChange(() -> shell.workspace().current().ifPresent(this::show));
    }

    private OpenStudy study() {
        return shell.workspace().study();
    }

    private void show(OpenStudy study) {
        Position position = study.position();
        Notes notes = study.node().notes();
        List<Mark> marks = new ArrayList<>(showsTactics() ? Mark.tactics(position) : List.of());
        badge(study.path().last(), notes).ifPresent(marks::add);
        shell.board()
                .setScene(Scene.playable(position)
                        .withLastMoves(study.lastTurn())
                        .withShapes(notes.shapes())
                        .withMarks(marks)
                        .withOrientation(shell.board().orientation(position.game())));
        info.show(position);
        if (replacing != null && !replacing.equals(replacing(study, replacing.move()))) {
            endEntry();
        }
    }

    private static Optional<Mark> badge(@Nullable Move move, Notes notes) {
        Cell target = move == null ? null : move.to();
        if (target == null) {
            return Optional.empty();
        }
        return Glyph.of(notes).map(glyph -> new Mark(target, styleOf(glyph), glyph.symbol()));
    }

    private static Mark.Style styleOf(Glyph glyph) {
        return switch (glyph) {
            case GOOD, BRILLIANT -> Mark.Style.GOOD;
            case INTERESTING -> Mark.Style.INTERESTING;
            case DUBIOUS -> Mark.Style.INACCURATE;
            case MISTAKE -> Mark.Style.DUBIOUS;
            case BLUNDER -> Mark.Style.BAD;
        };
    }

    private void play(Move move) {
        boolean losing = shell.board().scene().losingMoves().contains(move);
        String text = study().position().display(move);
        if (replacing == null) {
            study().play(move);
        } else {
            replace(replacing.move(), move);
        }
        if (losing) {
            shell.warn(text + " covers the mover's own last stack of a type, which loses. Undo takes it back.");
        }
    }

    private void replace(MovePath old, Move move) {
        study().goTo(old);
        int dropped = MoveEdits.replace(study(), move);
        shell.say(
                dropped == 0
                        ? "Every later move was kept."
                        : "Moves that no longer fit were dropped: " + dropped + ".");
    }

    void startReplacing() {
        MovePath move = study().path();
        String text = study().previousPosition().display(study().node().requireMove());
        study().goTo(move.parent());
        replacing = replacing(study(), move);
        entry.open("Play or type a move to replace " + text);
    }

    private static Replacing replacing(OpenStudy study, MovePath move) {
        return new Replacing(study, study.study(), study.cursor(), move);
    }

    void typeMove() {
        shell.board().preview(null);
        replacing = null;
        entry.open("Type a move");
    }

    private void endEntry() {
        replacing = null;
        view.requestFocusInWindow();
        entry.setVisible(false);
    }

    void showKeyboardCursor() {
        view.showKeyboardCursor();
    }

    boolean mayPass() {
        return shell.board().scene().legalMoves().stream().anyMatch(Move::isPass);
    }

    void pass() {
        view.pass();
    }

    boolean showsTactics() {
        return shell.settings().getBoolean(TACTICS, false);
    }

    void toggleTactics() {
        shell.settings().put(TACTICS, !showsTactics());
    }
}
