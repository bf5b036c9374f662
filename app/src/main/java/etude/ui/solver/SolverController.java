package etude.ui.solver;

import etude.analysis.Threat;
import etude.analysis.engine.OutsideEngine;
import etude.analysis.live.BackgroundSolver;
import etude.analysis.live.BackgroundSolver.Snapshot;
import etude.analysis.live.LiveAnalysis;
import etude.analysis.values.MoveValues;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import etude.study.MovePath;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Listeners;
import etude.ui.explain.LineAdder;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.layer.BoardLayers;
import etude.ui.layer.Layer;
import etude.ui.layer.SolverSwitch;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import etude.workspace.SolverSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Keeps the background solver on the cursor's position, and shows its snapshots. */
public final class SolverController implements AutoCloseable {
    private static final int POLL_MILLIS = 30;

    /** Findings are shown at once at first, and then ever less often, down to this pace: numbers that keep changing cannot be read. */
    private static final long CALM_NANOS = 500_000_000;

    public final Command toggle = new Command("solver.toggle", Messages.get("solver.title"), this::toggle)
            .key("L")
            .icon(new SwitchIcon())
            .selectedWhen(this::isOn);
    public final Command threat = new Command("solver.threat", Messages.get("solver.showThreat"), this::toggleThreat)
            .key("X")
            .icon(Icons.THREAT)
            .selectedWhen(this::showsThreat);
    public final Command playBest = new Command("solver.playBest", Messages.get("solver.playBestMove"), this::playBest)
            .key("SPACE")
            .enabledWhen(this::hasLine);
    public final Command addBest = new Command("solver.addLine", Messages.get("solver.addBestLine"), this::addBest)
            .key("shift L")
            .enabledWhen(this::hasLine);
    public final Command configure = new Command(
                    "solver.settings", Messages.get("solver.settings"), () -> configure(SettingsForm::ask))
            .icon(Icons.SETTINGS);
    public final Command chooseEngine =
            new Command("solver.engine", Messages.get("solver.chooseEngine"), () -> configure(EngineForm::ask));

    private final Listeners<Boolean> threatListeners = new Listeners<>();
    private final SolverSwitch solverSwitch;
    private final BoardLayers layers;
    private final MoveValuesController values;
    private final SolverPanel panel;
    private final EvaluationBar bar;

    private final VisibleStudy visible;
    private final BoardHost board;
    private final SceneFactory looks;
    private final Settings stored;
    private final Dialogs dialogs;
    private final Notices notices;
    private final Function<List<String>, OutsideEngine> engines;

    private final BackgroundSolver solver = new BackgroundSolver();
    private final Timer poll = new Timer(POLL_MILLIS, event -> read());
    private SolverSettings settings;
    private @Nullable OutsideEngine outside;

    /** The cursor's position; null while the solver rests. */
    private @Nullable Position followed;

    private MovePath followedPath = MovePath.ROOT;
    private @Nullable Position threatPosition;
    private @Nullable Snapshot shown;
    private List<ShownLine> lines = List.of();
    private long startedAt;
    private long shownAt;

    public SolverController(
            VisibleStudy visible,
            BoardHost board,
            SceneFactory looks,
            SolverSwitch solverSwitch,
            BoardLayers layers,
            MoveValuesController values,
            Settings stored,
            Dialogs dialogs,
            Notices notices,
            Function<List<String>, OutsideEngine> engines) {
        this.visible = visible;
        this.board = board;
        this.looks = looks;
        this.stored = stored;
        this.dialogs = dialogs;
        this.notices = notices;
        this.engines = engines;
        this.layers = layers;
        this.values = values;
        this.solverSwitch = solverSwitch;
        values.onWantedChange(wanted -> restart());
        solverSwitch.onChange(on -> follow());

        bar = new EvaluationBar(board.view()::drawnHeight);
        settings = SolverSettings.read(stored);
        outside = engineOf(settings);
        panel = new SolverPanel(toggle, threat, configure, this::add, line -> board.preview(line.orElse(null)));
        panel.showOff(null);
        commands().forEach(command -> command.appliesWhen(visible::isShown));
        board.setGutter(bar);
        board.addOverlay(this::decorate);
        visible.onChange(study -> follow());
        Set<Game> warm = new HashSet<>();
        visible.follow(study -> {
            if (warm.add(study.chapter().game()) && !isOn()) {
                solver.warmUp(study.chapter().start());
            }
        });
    }

    private List<Command> commands() {
        return List.of(toggle, threat, playBest, addBest);
    }

    public JComponent panel() {
        return panel;
    }

    /** Hears whether the threat is shown, when the user changes that. */
    public void onThreat(Consumer<Boolean> listener) {
        threatListeners.add(listener);
    }

    private @Nullable OutsideEngine engineOf(SolverSettings settings) {
        List<String> command = settings.command();
        return command.isEmpty() ? null : engines.apply(command);
    }

    private boolean isOn() {
        return solverSwitch.isOn();
    }

    private boolean showsThreat() {
        return threatPosition != null;
    }

    private boolean hasLine() {
        return !lines.isEmpty() && !showsThreat();
    }

    private OpenStudy study() {
        return visible.get();
    }

    private void follow() {
        bar.setVisible(isOn());
        Position position = isOn() && visible.isShown() ? study().position() : null;
        MovePath path = position == null ? MovePath.ROOT : study().path();
        if (!Objects.equals(position, followed) || !path.equals(followedPath)) {
            followed = position;
            followedPath = path;
            threatPosition = null;
            restart();
        }
    }

    private void restart() {
        shown = null;
        startedAt = System.nanoTime();
        shownAt = startedAt;
        values.showNone(
                followed == null
                        ? Messages.get("solver.valuesNeedSolver")
                        : showsThreat()
                                ? Messages.get("solver.valuesHiddenByThreat")
                                : followed.isOver() ? Messages.get("solver.valuesGameOver") : "",
                followed == null);
        setLines(List.of());
        if (followed == null) {
            poll.stop();
            solver.pause();
            return;
        }
        bar.setPainter(looks.painter(followed.game()));
        panel.showWaiting(settings.options().lines());
        solver.analyse(
                Objects.requireNonNullElse(threatPosition, followed),
                settings.options(),
                outside,
                values.areWanted() && !showsThreat());
        poll.start();
    }

    private void read() {
        Snapshot snapshot = solver.snapshot();
        long now = System.nanoTime();
        if (!snapshot.running()) {
            poll.stop();
        }
        boolean due = shown == null
                || shown.analysis() == null
                || (shown.values() == null && snapshot.values() != null)
                || !snapshot.running()
                || now - shownAt >= Math.min(CALM_NANOS, (now - startedAt) / 2);
        if (snapshot.failure() != null) {
            switchOff(snapshot.failure());
        } else if (due && !snapshot.equals(shown)) {
            shown = snapshot;
            shownAt = now;
            show(snapshot);
        }
    }

    private void show(Snapshot snapshot) {
        Analysis analysis = snapshot.analysis();
        MoveValues valued = snapshot.values();
        if (analysis != null && snapshot.outsideName() == null) {
            LiveAnalysis live = LiveAnalysis.of(analysis, valued);
            analysis = live.analysis();
            valued = live.values();
        }
        if (valued != null) {
            values.show(valued);
        }
        if (analysis != null) {
            showLines(snapshot, analysis, valued);
        }
    }

    private void showLines(Snapshot snapshot, Analysis analysis, @Nullable MoveValues valued) {
        Position position = analysis.position();
        Ply here = showsThreat() ? null : study().place().ply();
        List<ShownLine> found = new ArrayList<>();
        for (ScoredLine line : position.isOver() ? List.<ScoredLine>of() : analysis.lines()) {
            found.add(new ShownLine(
                    AnalysisText.lineScore(snapshot, position, line, valued), new Line(position, line.moves()), here));
        }
        setLines(found);
        String verdict = AnalysisText.headline(snapshot, position, analysis.best());
        panel.show(verdict, AnalysisText.detail(snapshot, analysis, showsThreat()), lines);
        if (!showsThreat()) {
            bar.show(analysis.winChance(Side.FIRST), verdict);
        }
    }

    private void setLines(List<ShownLine> changed) {
        lines = changed;
        commands().forEach(Command::refresh);
        board.redraw();
    }

    /** Shows the best turn and the other lines' first moves. A threat has no values, so it shows in their layer too. */
    private Scene decorate(Scene scene) {
        boolean due = layers.shown() == Layer.LINES || (showsThreat() && layers.shown() != Layer.FORECAST);
        if (!due
                || scene.overlay().preview() != null
                || !visible.isShown()
                || !study().position().equals(followed)) {
            return scene;
        }
        return scene.withOverlay(LineArrows.overlay(lines, showsThreat()));
    }

    private void toggle() {
        if (isOn()) {
            switchOff(null);
        } else {
            solverSwitch.set(true);
        }
    }

    private void switchOff(@Nullable String failure) {
        solverSwitch.set(false);
        solver.release();
        panel.showOff(failure);
    }

    private void toggleThreat() {
        Position theirs =
                showsThreat() ? null : Threat.position(study().position()).orElse(null);
        if (theirs == null && !showsThreat()) {
            notices.say(Messages.get("solver.noThreat"));
            return;
        }
        solverSwitch.set(true);
        threatPosition = theirs;
        restart();
        threatListeners.tell(showsThreat());
    }

    private void playBest() {
        study().play(lines.get(0).moves().get(0));
    }

    private void addBest() {
        add(lines.get(0));
    }

    private void add(ShownLine line) {
        if (showsThreat()) {
            notices.say(Messages.get("solver.threatNotAddable"));
            return;
        }
        LineAdder.add(study(), study().path().then(line.moves()), notices);
    }

    private void configure(BiFunction<Dialogs, SolverSettings, Optional<SolverSettings>> form) {
        form.apply(dialogs, settings).ifPresent(changed -> {
            if (!changed.command().equals(settings.command())) {
                outside = engineOf(changed);
                solverSwitch.set(true);
            }
            settings = changed;
            changed.write(stored);
            follow();
            restart();
        });
    }

    @Override
    public void close() {
        poll.stop();
        solver.close();
    }
}
