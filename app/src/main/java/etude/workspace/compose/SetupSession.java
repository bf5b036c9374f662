package etude.workspace.compose;

import etude.format.Formats;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Setup;
import etude.game.SetupProblem;
import etude.study.EditHistory;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A position being set up, which may be impossible for now. It has its own undo, apart from the study's. */
public final class SetupSession {
    private record State(Setup setup, Set<HouseRule> rules) {}

    private final Formats formats;
    private final State first;
    private final EditHistory<State> history = new EditHistory<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private State state;

    public SetupSession(Position position, Formats formats) {
        this(position.setup(), position.rules(), formats);
    }

    public SetupSession(Setup setup, Set<HouseRule> rules, Formats formats) {
        this.formats = formats;
        first = new State(setup, rules);
        state = first;
    }

    public Setup setup() {
        return state.setup();
    }

    public Game game() {
        return setup().game();
    }

    public Set<HouseRule> rules() {
        return state.rules();
    }

    /** Empty while the draft has a fatal problem. */
    public Optional<Position> position() {
        return setup().problems().stream().anyMatch(SetupProblem::fatal)
                ? Optional.empty()
                : Optional.of(setup().toPosition(rules()));
    }

    public boolean isChanged() {
        return !state.equals(first);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Changes the board as one step. House rules stay, as far as its game has them. */
    public void set(Setup setup) {
        endStep();
        extend(setup);
        endStep();
    }

    /** Takes a position with its own house rules. */
    public void load(Position position) {
        endStep();
        change(position.setup(), position.rules());
        endStep();
    }

    /** Changes the board in the same step as the calls before it, back to the last {@link #endStep}. */
    public void extend(Setup setup) {
        change(setup, rules());
    }

    public void endStep() {
        history.endRun();
    }

    public void setRule(HouseRule rule, boolean inForce) {
        Set<HouseRule> rules = new HashSet<>(rules());
        if (inForce) {
            rules.add(rule);
        } else {
            rules.remove(rule);
        }
        endStep();
        change(setup(), rules);
        endStep();
    }

    /**
     * Like {@link #extend}, from position text of either game, in our letters or another program's. An impossible
     * position is taken too, to be mended on the board.
     *
     * @throws NotationException if the text is malformed
     */
    public void read(String text) {
        try {
            Position position = formats.position(text);
            Set<HouseRule> rules = new HashSet<>(rules());
            rules.addAll(position.rules());
            change(position.setup(), rules);
        } catch (NotationException refusal) {
            extend(formats.games().ofPosition(text).orElseThrow(() -> refusal).parseSetup(text));
        }
    }

    public boolean canUndo() {
        return history.undoName().isPresent();
    }

    public boolean canRedo() {
        return history.redoName().isPresent();
    }

    public void undo() {
        history.undo().ifPresent(this::show);
    }

    public void redo() {
        history.redo().ifPresent(this::show);
    }

    private void change(Setup setup, Set<HouseRule> rules) {
        Set<HouseRule> kept = new HashSet<>(rules);
        kept.retainAll(setup.game().houseRules());
        State next = new State(setup, Set.copyOf(kept));
        if (!next.equals(state)) {
            history.add(Messages.get("setup.editName"), state, next, this);
            show(next);
        }
    }

    private void show(State next) {
        state = next;
        listeners.forEach(Runnable::run);
    }
}
