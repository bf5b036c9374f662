package etude.ui.study;

import etude.diagram.Mark;
import etude.diagram.Orientation;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Games;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.workspace.MoveEdits;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows the visible study on a board, and plays the moves that the user makes there. */
public final class StudyBoard {
    private static final String TACTICS = "board.tactics";

    /** A move that waits for the user to play another in its place. */
    private record Replacing(OpenStudy study, Study version, Cursor before, MovePath move) {}

    /** A request that the user make a turn, which is handed over and not added to the study. */
    private record TurnRequest(Position from, Consumer<Line> made) {}

    public final Command tactics;
    public final Command replace;

    private final VisibleStudy visible;
    private final BoardHost board;
    private final SceneFactory looks;
    private final Settings settings;
    private final Notices notices;
    private @Nullable Replacing replacing;
    private @Nullable TurnRequest turnRequest;

    public StudyBoard(VisibleStudy visible, BoardHost board, SceneFactory looks, Settings settings, Notices notices) {
        this.visible = visible;
        this.board = board;
        this.looks = looks;
        this.settings = settings;
        this.notices = notices;
        tactics = visible.command("view.tactics", Messages.get("study.showCaptures"), this::toggleTactics)
                .selectedWhen(this::showsTactics)
                .key("V");
        replace = visible.command("move.replace", Messages.get("study.replaceThisMove"), this::startReplacing)
                .enabledWhen(() -> !visible.get().path().isRoot());
        board.commands().forEach(command -> command.appliesWhen(visible::isShown));
        board.allowBranching(line -> visible.isShown() && placeOf(line.start()).isPresent());
        board.view().onMove(this::play);
        board.view()
                .onShape(shape -> visible.get()
                        .editNotes(
                                Messages.get("study.drawing"),
                                notes -> notes.withShapes(shape.toggledIn(notes.shapes()))));
        visible.follow(this::show);
    }

    /** The standard orientation, and each game's named ones. */
    public List<Command> orientations(Games games) {
        List<Command> commands = new ArrayList<>();
        commands.add(visible.command(
                "view.standard", Messages.get("study.standardOrientation"), study -> board.turn(Orientation.STANDARD)));
        for (Game game : games.all()) {
            for (Orientation.Named named : looks.painter(game).namedOrientations()) {
                commands.add(visible.command(
                                "view." + named.id(), named.title(), study -> board.turn(named.orientation()))
                        .enabledWhen(() -> visible.get().chapter().game().equals(game)));
            }
        }
        return commands;
    }

    private void show(OpenStudy study) {
        Position position = study.position();
        Notes notes = study.node().notes();
        Scene scene = looks.playable(position);
        List<Mark> marks = new ArrayList<>(showsTactics() ? Mark.tactics(scene.painter(), position) : List.of());
        Mark.ofGlyph(study.path().last(), notes).ifPresent(marks::add);
        board.show(
                position,
                scene.withLastMoves(study.lastTurn()).withShapes(notes.shapes()).withMarks(marks));
        if ((replacing != null && !replacing.equals(replacing(study, replacing.move())))
                || (turnRequest != null && !turnRequest.from().equals(position))) {
            board.closeEntry();
        }
    }

    /** Has the user make a turn, by mouse or keys, and hands it over instead of playing it. */
    public void tryTurn(String request, Consumer<Line> made) {
        board.openEntry(request, () -> {
            turnRequest = null;
            board.hold(null);
        });
        turnRequest = new TurnRequest(visible.get().position(), made);
    }

    /** Where a position stands: at the cursor, or within the turn that led there. */
    private Optional<Place> placeOf(Position position) {
        return Stream.iterate(visible.get().place(), Place::previous)
                .limit(visible.get().lastTurn().size() + 1L)
                .filter(place -> place.ply().position().equals(position))
                .findFirst();
    }

    private void play(Move move) {
        OpenStudy study = visible.get();
        Optional<Line> held = board.held();
        if (turnRequest != null) {
            continueRequestedTurn(
                    turnRequest, held.orElse(Line.at(turnRequest.from())).then(move));
        } else if (held.isPresent()) {
            Line line = held.get().then(move);
            study.extend(
                    Messages.get("study.move"),
                    placeOf(line.start()).orElseThrow().path().then(line.moves()));
            board.hold(null);
        } else {
            playAtCursor(study, move);
        }
    }

    private void continueRequestedTurn(TurnRequest asked, Line turn) {
        if (turn.endsTurn()) {
            board.closeEntry();
            asked.made().accept(turn);
        } else {
            board.hold(turn);
        }
    }

    private void playAtCursor(OpenStudy study, Move move) {
        boolean losing = board.scene().losingMoves().contains(move);
        String text = study.position().display(move);
        if (replacing == null) {
            study.play(move);
        } else {
            study.goTo(replacing.move());
            int dropped = MoveEdits.replace(study, move);
            notices.say(
                    dropped == 0
                            ? Messages.get("study.replacedKeepingMoves")
                            : Messages.get("study.replacedDroppingMoves", dropped));
        }
        if (losing) {
            notices.warn(Messages.get("study.losingMove", text, study.position().status()));
        }
    }

    private void startReplacing(OpenStudy study) {
        MovePath move = study.path();
        String text = study.previousPosition().display(study.node().requireMove());
        study.goTo(move.parent());
        board.openEntry(Messages.get("study.replacePrompt", text), () -> replacing = null);
        replacing = replacing(study, move);
    }

    private static Replacing replacing(OpenStudy study, MovePath move) {
        return new Replacing(study, study.study(), study.cursor(), move);
    }

    private boolean showsTactics() {
        return settings.getBoolean(TACTICS, false);
    }

    private void toggleTactics(OpenStudy study) {
        settings.put(TACTICS, !showsTactics());
        show(study);
    }
}
