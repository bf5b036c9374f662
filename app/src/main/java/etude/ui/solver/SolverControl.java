package etude.ui.solver;

import etude.analysis.BackgroundSolver;
import etude.analysis.BackgroundSolver.Snapshot;
import etude.analysis.Threat;
import etude.analysis.engine.OutsideEngine;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.search.Analysis;
import etude.search.ScoredLine;
import etude.study.MovePath;
import etude.study.Ply;
import etude.ui.board.Arrow;
import etude.ui.board.Scene;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.ui.widget.LineIcon;
import etude.workspace.OpenStudy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Keeps the background solver on the cursor's position, and shows its snapshots. */
final class SolverControl {
    private static final String ON = "solver.on";
    private static final int POLL_MILLIS = 30;
    private static final Duration ENGINE_PATIENCE = Duration.ofSeconds(8);

    final Command toggle = new Command("solver.toggle", "Solver", this::toggle)
            .key("L")
            .icon(new SwitchIcon())
            .selectedWhen(this::isOn);
    final Command threat = new Command("solver.threat", "Show the Threat", this::toggleThreat)
            .key("X")
            .icon(new LineIcon()
                    .circle(8, 8, 4.5)
                    .line(8, 1.5, 8, 5.5)
                    .line(8, 10.5, 8, 14.5)
                    .line(1.5, 8, 5.5, 8)
                    .line(10.5, 8, 14.5, 8))
            .selectedWhen(this::showsThreat);
    final Command playBest = new Command("solver.playBest", "Play the Best Move", this::playBest)
            .key("SPACE")
            .enabledWhen(this::hasLine);
    final Command addBest = new Command("solver.addLine", "Add the Best Line", this::addBest)
            .key("shift L")
            .enabledWhen(this::hasLine);
    final Command configure = new Command("solver.settings", "Solver Settings…", this::configure)
            .icon(new LineIcon()
                    .line(2, 5, 8, 5)
                    .circle(10, 5, 2)
                    .line(12, 5, 14, 5)
                    .line(2, 11, 4, 11)
                    .circle(6, 11, 2)
                    .line(8, 11, 14, 11));
    final SolverPanel panel;
    final EvaluationBar bar;

    private final Shell shell;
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

    SolverControl(Shell shell) {
        this.shell = shell;
        bar = new EvaluationBar(shell.board()::drawnHeight);
        settings = SolverSettings.read(shell.settings());
        outside = engineOf(settings);
        panel = new SolverPanel(
                toggle, threat, configure, this::add, scene -> shell.board().preview(scene.orElse(null)));
        panel.showOff(null);
    }

    private static @Nullable OutsideEngine engineOf(SolverSettings settings) {
        List<String> command = settings.command();
        return command.isEmpty() ? null : new OutsideEngine(command, Ataxx.GAME.start(), ENGINE_PATIENCE);
    }

    private boolean isOn() {
        return shell.settings().getBoolean(ON, false);
    }

    private boolean showsThreat() {
        return threatPosition != null;
    }

    private boolean hasLine() {
        return !lines.isEmpty() && !showsThreat();
    }

    private OpenStudy study() {
        return shell.workspace().study();
    }

    /** To be called after every change of the window's state. */
    void follow() {
        bar.setVisible(isOn());
        Position position = isOn() && shell.showsStudy() ? study().position() : null;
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
        setLines(List.of());
        if (followed == null) {
            poll.stop();
            solver.pause();
            return;
        }
        bar.setGame(followed.game());
        panel.showWaiting(settings.options().lines());
        solver.analyse(Objects.requireNonNullElse(threatPosition, followed), settings.options(), outside);
        poll.start();
    }

    private void read() {
        Snapshot snapshot = solver.snapshot();
        Analysis analysis = snapshot.analysis();
        if (!snapshot.running()) {
            poll.stop();
        }
        if (snapshot.failure() != null) {
            switchOff(snapshot.failure());
            shell.refresh();
        } else if (analysis != null && !snapshot.equals(shown)) {
            shown = snapshot;
            show(snapshot, analysis);
        }
    }

    private void show(Snapshot snapshot, Analysis analysis) {
        Position position = analysis.position();
        Ply here = Ply.start(study().chapter().start()).then(followedPath.moves());
        List<ShownLine> found = new ArrayList<>();
        for (ScoredLine line : position.isOver() ? List.<ScoredLine>of() : analysis.lines()) {
            String score = Wording.score(snapshot, position, line);
            found.add(
                    showsThreat()
                            ? ShownLine.unnumbered(score, position, line.moves())
                            : ShownLine.of(score, here, line.moves()));
        }
        setLines(found);
        String verdict = Wording.score(snapshot, position, analysis.best());
        panel.show(verdict, Wording.detail(snapshot, analysis, showsThreat()), lines);
        if (!showsThreat()) {
            bar.show(analysis.winChance(Side.FIRST), verdict);
        }
    }

    private void setLines(List<ShownLine> changed) {
        lines = changed;
        List.of(playBest, addBest).forEach(command -> command.refresh(shell.showsStudy()));
        shell.board().repaint();
    }

    /** Adds the arrows of the best turn, and of the other lines' first moves. */
    Scene decorate(Scene scene) {
        if (lines.isEmpty() || !shell.showsStudy() || !study().position().equals(followed)) {
            return scene;
        }
        List<Arrow> arrows = new ArrayList<>(
                Arrow.ofTurn(lines.get(0).turns().get(0).moves(), showsThreat() ? Arrow.Role.THREAT : Arrow.Role.BEST));
        for (ShownLine other : showsThreat() ? List.<ShownLine>of() : lines) {
            if (arrows.stream()
                    .noneMatch(arrow -> arrow.move().equals(other.moves().get(0)))) {
                arrows.addAll(0, Arrow.ofTurn(other.moves().subList(0, 1), Arrow.Role.ALTERNATIVE));
            }
        }
        return scene.withArrows(arrows);
    }

    private void toggle() {
        if (isOn()) {
            switchOff(null);
        } else {
            shell.settings().put(ON, true);
        }
    }

    private void switchOff(@Nullable String failure) {
        shell.settings().put(ON, false);
        follow();
        solver.release();
        panel.showOff(failure);
    }

    private void toggleThreat() {
        Position theirs =
                showsThreat() ? null : Threat.position(study().position()).orElse(null);
        if (theirs == null && !showsThreat()) {
            shell.say("There is no threat to show: the other side could not move here.");
            return;
        }
        shell.settings().put(ON, true);
        follow();
        threatPosition = theirs;
        restart();
    }

    private void playBest() {
        study().play(lines.get(0).moves().get(0));
    }

    private void addBest() {
        add(lines.get(0));
    }

    private void add(ShownLine line) {
        if (showsThreat()) {
            shell.say("A threat cannot be added: it is not that side's turn.");
            return;
        }
        int before = study().chapter().root().descendants();
        study().addLine(study().path().then(line.moves()));
        boolean added = study().chapter().root().descendants() > before;
        shell.say(added ? "The line was added to the moves." : "That line is among the moves already.");
    }

    private void configure() {
        SettingsForm.ask(shell.window(), settings).ifPresent(changed -> {
            if (!changed.command().equals(settings.command())) {
                outside = engineOf(changed);
                shell.settings().put(ON, true);
            }
            settings = changed;
            changed.write(shell.settings());
            restart();
        });
    }

    void close() {
        poll.stop();
        solver.close();
    }
}
