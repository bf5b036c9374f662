package etude.ui.practice;

import etude.diagram.Scene;
import etude.game.Line;
import etude.game.Move;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.practice.Feedback;
import etude.practice.Prompt;
import etude.practice.exercises.GameExercise;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.idea.IdeaMenu;
import etude.ui.widget.HelpTopic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Shows any {@link Exercise}: a board, the task, the feedback, and a button for each action that applies. */
final class PracticeMode extends Mode {
    private final String title;
    private final HelpTopic topic;
    private final Exercise exercise;
    private final Worker worker;
    private final @Nullable GameControls game;
    private final SceneFactory looks;
    private final Runnable back;

    private final Map<Action, Command> actions = new EnumMap<>(Action.class);
    private final Command done;
    private final Playback playback;
    private final BoardHost board;
    private final FeedbackPanel feedbackPane;
    private final PracticePanel panel;
    private final JComponent view;

    /** Up to the user's last action, which bears the badge for right or wrong. */
    private @Nullable Line answered;

    /** Whether the box for typed moves was closed on the user, and is to open again when a move is asked for. */
    private boolean wasTyping;

    /**
     * @param worker the exercise's
     * @param game null unless the exercise is a game against the solver
     * @param back goes to where the user came from
     */
    PracticeMode(
            String title,
            HelpTopic topic,
            Exercise exercise,
            Worker worker,
            @Nullable GameControls game,
            Modes modes,
            SceneFactory looks,
            IdeaMenu ideas,
            Runnable back) {
        this.title = title;
        this.topic = topic;
        this.exercise = exercise;
        this.worker = worker;
        this.game = game;
        this.looks = looks;
        this.back = back;
        playback = new Playback(exercise.prompt().line(), this::show);
        board = new BoardHost(looks, playback.shown().end());
        board.view().onMove(this::play);
        board.type.enabledWhen(() -> !isOver());

        for (Action action : Action.values()) {
            actions.put(
                    action,
                    commands.add(ActionCommands.of(action, () -> take(action))
                            .enabledWhen(() -> exercise.actions().containsKey(action))));
        }
        done = game != null
                ? game.review
                : new Command("practice.done", Messages.get("practice.action.done"), modes::goBack)
                        .key("N")
                        .enabledWhen(exercise::isFinished);
        List<Command> main = new ArrayList<>(EnumSet.range(Action.TAKE_BACK, Action.NEXT).stream()
                .map(actions::get)
                .toList());
        main.add(commands.add(done));
        List<Command> others = new ArrayList<>(actions.values());
        others.removeAll(main);

        feedbackPane = new FeedbackPanel(board, ideas);
        panel = new PracticePanel(feedbackPane, ideas, game, others, main);
        commands.addAll(game == null ? List.of() : game.commands());
        commands.addAll(feedbackPane.commands());
        commands.addAll(board.commands());
        view = board.beside(panel);
        show();
    }

    private void take(Action action) {
        exercise.actions().getOrDefault(action, () -> {}).run();
        answered = null;
        follow();
    }

    private void play(Move move) {
        if (exercise.prompt().asking() && playback.hasArrived()) {
            playback.add(move);
            answered = playback.shown();
            exercise.play(move);
            follow();
        }
    }

    /** To be called whenever the exercise has changed. */
    void follow() {
        Prompt prompt = exercise.prompt();
        playback.aimAt(prompt.line(), prompt.asking());
    }

    private void show() {
        Prompt prompt = exercise.prompt();
        Line line = playback.shown();
        boolean arrived = playback.hasArrived();
        Scene scene = prompt.asking() && arrived ? looks.playableAfter(line) : looks.after(line);
        if (game != null) {
            scene = line.isEmpty() ? scene.withLastMoves(game.turnBefore()) : scene;
            game.showMoves(line);
        }
        // In a game, the feedback is on the solver's turn, which must be seen first.
        Feedback feedback = game == null || arrived ? prompt.feedback() : GameExercise.THINKING;
        Line own = answered;
        board.show(
                line.end(),
                scene.withShapes(arrived ? prompt.shapes() : List.of())
                        .withMarks(
                                own != null && own.end().equals(line.end())
                                        ? FeedbackPanel.marks(feedback.tone(), own)
                                        : List.of()));
        commands.refresh();
        panel.show(prompt.captions(), feedback, likeliest());
        feedbackPane.setBusy(worker.isBusy() && !prompt.asking());
        offerTyping();
    }

    /** Of a series, whether the exercise in hand is. */
    private boolean isOver() {
        return exercise.isFinished() || exercise.actions().containsKey(Action.NEXT);
    }

    /** Once no move can be entered, the box would only swallow the commands' keys. */
    private void offerTyping() {
        if (isOver() && board.isEntryOpen()) {
            wasTyping = true;
            board.closeEntry();
        } else if (!isOver() && wasTyping) {
            wasTyping = false;
            board.type.run();
        }
    }

    /** The command that most users want next, if they are not to move. */
    private @Nullable Command likeliest() {
        if (exercise.actions().containsKey(Action.PLAY_ON)) {
            return actions.get(Action.TAKE_BACK);
        }
        return Stream.of(actions.get(Action.TRY_AGAIN), actions.get(Action.NEXT), done)
                .filter(Command::isEnabled)
                .findFirst()
                .orElse(null);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public HelpTopic helpTopic() {
        return topic;
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public boolean mayLeave() {
        return game == null || game.mayLeave();
    }

    /** An exercise that sent the user elsewhere comes back as it was, though perhaps to another theme. */
    @Override
    public void entered() {
        SwingUtilities.updateComponentTreeUI(view);
        exercise.resume();
        follow();
    }

    @Override
    public void wentBack() {
        back.run();
    }

    @Override
    public void left() {
        playback.stop();
        worker.cancel();
        feedbackPane.setBusy(false);
    }
}
