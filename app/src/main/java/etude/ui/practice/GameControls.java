package etude.ui.practice;

import etude.analysis.Level;
import etude.game.Line;
import etude.game.Move;
import etude.practice.coach.GameRecorder;
import etude.practice.exercises.GameExercise;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Scrolling;
import etude.workspace.EditTarget;
import etude.workspace.Settings;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** What a game has that other exercises lack: the level, the coach, the list of moves, and ways to put it into a study. */
final class GameControls {
    private static final String LEVEL = "play.level";
    private static final String COACH = "play.coach";

    /**
     * Where a game starts, and so where it is kept.
     *
     * @param atCursor whether the target's cursor is at that position, so that the game can become a line there
     */
    record Origin(Ply ply, EditTarget target, boolean atCursor) {}

    final JPanel options = new JPanel(new MigLayout("insets 0, fillx", "[][grow, fill]10[]"));
    final JComponent moves;
    final Command restart;
    final Command review;

    /** Each keeps the game in its own way, and leaves it. */
    final List<Command> keeping = new ArrayList<>();

    private final GameExercise exercise;
    private final GameRecorder recorder;
    private final Origin origin;
    private final Dialogs dialogs;
    private final MoveTable table;
    private final Command coach;

    /**
     * @param changed runs when these controls have changed the game
     * @param showReview is handed what to do if the library does not have the game
     */
    GameControls(
            GameExercise exercise,
            GameRecorder recorder,
            Origin origin,
            Settings settings,
            Dialogs dialogs,
            Modes modes,
            Runnable changed,
            Consumer<Runnable> showReview) {
        this.exercise = exercise;
        this.recorder = recorder;
        this.origin = origin;
        this.dialogs = dialogs;
        table = new MoveTable(origin.ply);
        moves = Scrolling.bare(table);
        exercise.setCoached(settings.getBoolean(COACH, false));
        coach = new Command(COACH, Messages.get("play.coach"), () -> {
                    exercise.setCoached(!exercise.isCoached());
                    settings.put(COACH, exercise.isCoached());
                })
                .selectedWhen(exercise::isCoached)
                .tip(Messages.get("play.coachTip"));
        restart = new Command("play.restart", Messages.get("play.restart"), () -> confirmRestart(changed))
                .enabledWhen(this::hasMoves);
        boolean inStudy = origin.target.study().isPresent();
        if (inStudy && origin.atCursor) {
            keeping.add(new Command("play.keepLine", Messages.get("play.keepAsLine"), () -> {
                origin.target.addLine(
                        Messages.get("play.keepEdit"), exercise.game().line());
                modes.leave();
            }));
        }
        String asChapter = inStudy ? Messages.get("play.keepAsChapter") : Messages.get("play.keepAsStudy");
        Command keepChapter = new Command("play.keepChapter", asChapter, () -> {
            LocalDate today = LocalDate.now(ZoneId.systemDefault());
            origin.target.addChapters(List.of(exercise.game().asChapter(exercise.level(), today)));
            modes.leave();
        });
        keeping.add(keepChapter);
        keeping.forEach(command -> command.enabledWhen(this::hasMoves));
        review = new Command("play.review", Messages.get("play.review"), () -> showReview.accept(keepChapter::run))
                .key("R")
                .enabledWhen(() -> exercise.isFinished() && hasMoves());
        layOutOptions(settings);
    }

    static Level savedLevel(Settings settings) {
        return settings.getEnum(LEVEL, Level.CASUAL);
    }

    static void saveLevel(Settings settings, Level level) {
        settings.put(LEVEL, level);
    }

    private void layOutOptions(Settings settings) {
        JComboBox<Level> levels = new JComboBox<>(Level.values());
        levels.setName(LEVEL);
        levels.setSelectedItem(exercise.level());
        levels.addActionListener(event -> {
            exercise.setLevel(levels.getItemAt(levels.getSelectedIndex()));
            saveLevel(settings, exercise.level());
        });
        JLabel label = new JLabel(Messages.get("play.level"));
        label.setLabelFor(levels);
        JCheckBox coached = new JCheckBox(coach);
        coached.setName(coach.id());
        coached.setOpaque(false);
        coached.setRequestFocusEnabled(false);
        options.setOpaque(false);
        options.add(label);
        options.add(levels);
        options.add(coached);
    }

    /** All but {@link #review}. */
    List<Command> commands() {
        return Stream.concat(Stream.of(coach, restart), keeping.stream()).toList();
    }

    /** The moves that led to the start, which the board marks until there are others. */
    List<Move> turnBefore() {
        return origin.ply.turnSoFar();
    }

    void showMoves(Line line) {
        table.show(line.turns());
    }

    private boolean hasMoves() {
        return !exercise.game().line().isEmpty();
    }

    /** Nothing is lost as long as the library has the game. */
    private boolean isWorthAsking() {
        return recorder.isAtRisk();
    }

    private void confirmRestart(Runnable changed) {
        String title = Messages.get("play.restart");
        if (!isWorthAsking() || dialogs.confirm(title, Messages.get("play.restartQuestion"), title)) {
            exercise.restart();
            changed.run();
        }
    }

    /** If the library has failed to keep the game, asks whether a study should. False if the user would rather stay. */
    boolean mayLeave() {
        if (!isWorthAsking()) {
            return true;
        }
        String[] choices = Stream.concat(
                        keeping.stream().map(Command::shortTitle),
                        Stream.of(Messages.get("common.discard"), Messages.get("common.cancel")))
                .toArray(String[]::new);
        int choice = dialogs.choose(Messages.get("play.leaveTitle"), Messages.get("play.leaveQuestion"), choices);
        if (choice >= 0 && choice < keeping.size()) {
            keeping.get(choice).run();
        }
        return choice >= 0 && choice <= keeping.size();
    }
}
