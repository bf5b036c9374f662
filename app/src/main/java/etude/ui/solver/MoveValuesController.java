package etude.ui.solver;

import etude.analysis.live.ValueDisplay;
import etude.analysis.values.MoveValues;
import etude.diagram.Scene;
import etude.game.Move;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Listeners;
import etude.ui.command.Menu;
import etude.ui.host.BoardHost;
import etude.ui.layer.BoardLayers;
import etude.ui.layer.Layer;
import etude.ui.layer.SolverSwitch;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.SideTabs;
import etude.workspace.Settings;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows every move's value: on the board, and as a page of the side column. Pointing at either previews the move's line. */
public final class MoveValuesController {

    private static final String NUMBER = "values.number";

    public final Command list;
    public final Menu labels;

    private final VisibleStudy visible;
    private final BoardHost board;
    private final Settings settings;
    private final BoardLayers layers;
    private final ValuesPage page;
    private final Listeners<Boolean> wantedListeners = new Listeners<>();
    private @Nullable MoveValues values;
    private Optional<Move> listed = Optional.empty();
    private boolean wanted;
    private boolean rough;

    /** Whether the user has pointed at the board more lately than at the list. */
    private boolean boardFirst;

    /** {@code ask} is given a move of the list that the user wants explained. */
    public MoveValuesController(
            VisibleStudy visible,
            BoardHost board,
            SideTabs side,
            Settings settings,
            SolverSwitch solver,
            BoardLayers layers,
            Consumer<Move> ask) {
        this.visible = visible;
        this.board = board;
        this.settings = settings;
        this.layers = layers;
        labels = new Menu(Messages.get("solver.valuesOnBoard"))
                .group(Arrays.stream(ValueDisplay.values())
                        .map(number -> visible.command(
                                        NUMBER + "." + number.name().toLowerCase(Locale.ROOT),
                                        number.title(),
                                        study -> chooseNumber(number))
                                .selectedWhen(() -> number() == number))
                        .toList());
        page = new ValuesPage(labels, move -> visible.get().play(move), ask, this::pointInList, () -> solver.set(true));
        HelpTopic.VALUES.describes(page);
        Runnable reveal = side.addPage(Messages.get("solver.valuesPage"), page);
        list = visible.command("values.list", Messages.get("solver.listValues"), study -> {
                    reveal.run();
                    solver.set(true);
                    page.takeFocus();
                })
                .key("B");
        side.addChangeListener(event -> updateWanted());
        layers.onChange(layer -> updateWanted());
        wanted = areOnTheBoard();
        board.addOverlay(this::decorate);
        board.view().onPoint(move -> {
            boardFirst = move.isPresent();
            board.redraw();
        });
    }

    /** Hears when the values come to be wanted, or cease to be. */
    void onWantedChange(Consumer<Boolean> listener) {
        wantedListeners.add(listener);
    }

    boolean areWanted() {
        return wanted;
    }

    /** Also while another layer covers them, so that the solver need not start again. */
    private boolean areOnTheBoard() {
        return layers.solverLayer() == Layer.VALUES;
    }

    private ValueDisplay number() {
        return settings.getEnum(NUMBER, ValueDisplay.AUTOMATIC);
    }

    private void chooseNumber(ValueDisplay number) {
        settings.put(NUMBER, number);
        layers.show(Layer.VALUES);
    }

    private void updateWanted() {
        if (wanted != (areOnTheBoard() || page.isVisible())) {
            wanted = !wanted;
            wantedListeners.tell(wanted);
        }
        if (values != null && page.isVisible()) {
            page.show(values);
        }
    }

    /** An empty reason means that the values are about to come. */
    void showNone(String why, boolean off) {
        values = null;
        if (!why.isEmpty() && page.hasKeyboardFocus()) {
            board.view().requestFocusInWindow();
        }
        page.showNone(why, off);
    }

    void show(MoveValues found) {
        rough = values == null;
        values = found;
        if (page.isVisible()) {
            page.show(found);
        }
        board.redraw();
    }

    private void pointInList(Optional<Move> move) {
        boardFirst &= move.equals(listed);
        listed = move;
        board.redraw();
    }

    private Scene decorate(Scene scene) {
        if (values == null || !visible.isShown() || !visible.get().position().equals(values.position())) {
            return scene;
        }
        boolean shown = layers.shown() == Layer.VALUES;
        Scene labelled = shown ? scene.withOverlay(ValueLabels.overlay(values, number(), rough)) : scene;
        return (shown && (boardFirst || listed.isEmpty()) ? board.view().pointed() : listed)
                .flatMap(values::valueOf)
                .map(move -> labelled.withPreview(move.value().line()))
                .orElse(labelled);
    }
}
