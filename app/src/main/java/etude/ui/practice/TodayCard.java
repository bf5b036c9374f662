package etude.ui.practice;

import etude.game.Game;
import etude.library.GameEntry;
import etude.library.report.MistakeKind;
import etude.library.report.PlayerReport;
import etude.practice.coach.Coach;
import etude.practice.coach.Today;
import etude.practice.exercises.ExerciseSeries;
import etude.practice.exercises.PracticePlan;
import etude.study.Ply;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.library.LibraryUpdater;
import etude.ui.widget.Focus;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** The welcome page's few lines on what to do now, and the button that starts it. A newcomer does not see it. */
public final class TodayCard extends JPanel {
    /** Cards fall due by the minute. */
    private static final Duration REFRESH = Duration.ofMinutes(1);

    /** How long the welcome page shows before the packs are read ahead, so that they do not slow the start. */
    private static final Duration IDLE = Duration.ofSeconds(1);

    /** With more lines, the card has no room for the costliest idea's advice. */
    private static final int LINES_WITH_ADVICE = 3;

    /** Starts about ten minutes of practice. */
    public final Command practise;

    private final Coach coach;
    private final PracticeLauncher launcher;
    private final Worker worker = new Worker("Today", SwingUtilities::invokeLater);
    private final JLabel heading = UiStyles.styled(PlainText.label(Messages.get("coach.today")), "h2");
    private final AbstractButton otherGame = link("today.otherGame", "", this::turnToOtherGame);
    private final VerticalStack lines = new VerticalStack(10);
    private Optional<Today> shown = Optional.empty();
    private boolean stale;

    public TodayCard(Coach coach, PracticeLauncher launcher, LibraryUpdater library) {
        super(new MigLayout("insets 16 12 16 12, gap 8, fill, wrap", "[grow, fill]", "[][grow, fill][]"));
        this.coach = coach;
        this.launcher = launcher;
        practise = new Command("today.practise", Messages.get("coach.practise"), this::practise)
                .tip(Messages.get("coach.practiseTip"));
        setName("today");
        otherGame.setVisible(false);
        UiStyles.styled(this, UiStyles.CARD);
        add(heading, "gapleft 8, split 2, growx, wmin 0");
        add(otherGame, "growx 0");
        add(Scrolling.bare(lines), "w 0:0:, h 0:0:");
        add(Focus.preferred(UiStyles.styled(Buttons.of(practise), UiStyles.PRIMARY)), "h 34!, gap 8 8, wmin 0");
        // Whoever has practised will most likely get it, and so the page need not shift when it is ready.
        setVisible(launcher.practised().isPresent());
        library.onChange(this::refresh);
        followPage();
    }

    private boolean pageShows() {
        return getParent() != null && getParent().isShowing();
    }

    private void followPage() {
        Timer refresh = new Timer((int) REFRESH.toMillis(), event -> refresh());
        refresh.setInitialDelay(0);
        Worker packs = new Worker("Puzzle packs", SwingUtilities::invokeLater);
        // A failure is told when the packs are wanted.
        Timer idle = new Timer(
                (int) IDLE.toMillis(),
                event -> packs.start(monitor -> coach.puzzles().all(), read -> {}, logged -> {}));
        idle.setRepeats(false);
        addHierarchyListener(event -> {
            if (pageShows()) {
                refresh.start();
                idle.start();
            } else {
                refresh.stop();
                idle.stop();
            }
        });
    }

    /** A running review changes the library so often that a reading which each change overtook might never end. */
    private void refresh() {
        stale = worker.isBusy();
        if (!stale && pageShows()) {
            Optional<Game> game = launcher.practised();
            worker.start(monitor -> coach.today(game, monitor), this::show, logged -> {});
        }
    }

    private void show(Optional<Today> today) {
        setVisible(today.isPresent());
        if (stale) {
            refresh();
        } else if (today.isEmpty()) {
            launcher.forgetPractised();
        }
        if (!today.equals(shown)) {
            shown = today;
            lines.removeAll();
            today.ifPresent(this::addLines);
            revalidate();
            repaint();
        }
    }

    private void addLines(Today today) {
        heading.setText(Messages.get("coach.todayIn", today.game().name()));
        Game other = gameAfter(today.game());
        otherGame.setVisible(!other.equals(today.game()));
        otherGame.setText(other.name());
        otherGame.getAccessibleContext().setAccessibleName(Messages.get("coach.todayIn", other.name()));
        today.costliest()
                .ifPresentOrElse(
                        kind -> addLine(
                                Messages.get(
                                        "coach.today.costliest", kind.mistakes().size(), kind.games()),
                                launcher.ideas().link(kind.idea().orElseThrow())),
                        () -> addPlayLine(today));
        if (!today.due().isEmpty()) {
            addLine(
                    Messages.get("coach.today.due"),
                    link(
                            "today.revise",
                            Messages.get("coach.today.cards", today.due().size()),
                            launcher::revise));
        }
        today.nextLesson()
                .ifPresent(lesson -> addLine(
                        Messages.get("coach.today.lesson"),
                        link(
                                "today.lesson",
                                lesson.title(),
                                () -> launcher.load(
                                        monitor -> coach.courses().of(today.game()),
                                        course -> launcher.teach(course.lessons(), lesson)))));
        today.leftGame()
                .ifPresent(game -> addLine(
                        Messages.get("coach.today.left"),
                        link(
                                "today.resume",
                                Messages.get(
                                        "coach.today.resume",
                                        game.game().name(),
                                        game.solverLevel().orElseThrow()),
                                () -> resume(game))));
        today.report()
                .flatMap(PlayerReport::nextLevel)
                .ifPresent(level -> addLine(
                        Messages.get("coach.today.outgrown"),
                        link(
                                "today.level",
                                Messages.get("coach.playAt", level),
                                () -> launcher.playAt(today.game(), level))));
        if (lines.getComponentCount() <= LINES_WITH_ADVICE) {
            today.costliest()
                    .flatMap(MistakeKind::idea)
                    .ifPresent(idea -> ((JPanel) lines.getComponent(0))
                            .add(PlainText.paragraph(idea.advice()), "growx, wmin 0, gapleft 9"));
        }
    }

    private Game gameAfter(Game game) {
        List<Game> games = coach.modules().games().all();
        return games.get((games.indexOf(game) + 1) % games.size());
    }

    private void turnToOtherGame() {
        shown.ifPresent(today -> launcher.practising(gameAfter(today.game())));
        refresh();
    }

    private void addPlayLine(Today today) {
        int missing = PlayerReport.FEWEST_GAMES
                - today.report().map(PlayerReport::explained).orElse(0);
        String fine = today.report()
                .flatMap(report -> report.dropped().stream().findFirst())
                .map(kind -> Messages.get("coach.today.dropped", kind.title()))
                .orElse(Messages.get("coach.today.noHabit"));
        addLine(
                missing > 0 ? Messages.get("coach.today.tooFew", missing) : fine,
                link(
                        "today.play",
                        Messages.get("coach.today.play"),
                        () -> launcher.play(Ply.start(today.game().start()), false)));
    }

    private static AbstractButton link(String id, String title, Runnable effect) {
        return UiStyles.styled(Buttons.flat(new Command(id, title, effect)), "link");
    }

    private void addLine(String caption, AbstractButton link) {
        JPanel line = new JPanel(new MigLayout("insets 0, gap 0, fillx, wrap"));
        line.setOpaque(false);
        line.add(UiStyles.styled(PlainText.paragraph(caption), "small " + UiStyles.MUTED), "growx, wmin 0, gapleft 9");
        link.getAccessibleContext().setAccessibleDescription(caption);
        line.add(link, "wmin 0");
        lines.add(line);
    }

    private void practise() {
        Optional<Game> game = launcher.practised();
        launcher.load(
                monitor -> {
                    Optional<Today> today = coach.today(game, monitor);
                    return today.isPresent() ? Optional.of(coach.plan(today.get())) : Optional.<PracticePlan>empty();
                },
                found -> found.filter(plan -> plan.size() > 0)
                        .ifPresentOrElse(
                                this::start, () -> launcher.notices().say(Messages.get("coach.nothingToPractise"))));
    }

    private void start(PracticePlan plan) {
        launcher.start(
                plan.focus()
                        .map(idea -> Messages.get("coach.todayOn", idea.name()))
                        .orElse(Messages.get("coach.today")),
                HelpTopic.TODAY,
                context -> ExerciseSeries.ofPlan(context, plan));
    }

    private void resume(GameEntry entry) {
        launcher.load(
                monitor -> coach.library().chapters(List.of(entry)),
                found -> found.stream()
                        .findFirst()
                        .ifPresentOrElse(
                                game -> launcher.myGames()
                                        .mySide(game)
                                        .ifPresent(side -> launcher.resume(entry, game, side)),
                                () -> launcher.notices().warn(Messages.get("library.gamesGone", 1))));
    }
}
