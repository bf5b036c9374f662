package etude.ui.compose;

import etude.diagram.Mark;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Setup;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.compose.PuzzleDraft;
import etude.puzzle.verify.SoundnessFinding;
import etude.study.Chapter;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.outline.OutlineView;
import etude.ui.setup.DraftEditor;
import etude.ui.widget.Dialogs;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.Icons;
import etude.ui.widget.ScrollableColumn;
import etude.ui.widget.Scrolling;
import etude.ui.widget.SideTabs;
import etude.ui.widget.UiStyles;
import etude.workspace.compose.SetupSession;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** The composer: a puzzle's position, solution and words, and a report that follows them. The study changes only when it is kept. */
final class ComposeMode extends Mode {
    private static final int POSITION_PAGE = 0;
    private static final int SOLUTION_PAGE = 1;
    private static final int REPAIRS_PAGE = 2;

    private final JPanel view =
            new JPanel(new MigLayout("insets 2 10 4 10, fill, gap 8", "[288!][grow][340!]", "[grow]"));
    private final SideTabs pages = new SideTabs();

    private final LinePlayer player = new LinePlayer(this::showBoard);
    private final SoundnessPanel report;
    private final OutlineView outline;
    private final Puzzle first;
    private final PuzzleApplier applier;
    private final Tactics tactics;
    private final SceneFactory looks;
    private final Dialogs dialogs;
    private final Tasks.Lane goalSearch;
    private final SetupSession draft;
    private final DraftEditor editor;
    private final PuzzleForm form;
    private final LivePuzzleVerifier check;
    private final BoardHost board;
    private final SolutionPage solution;
    private final RepairsPage repairs;
    private final Chapter untouched;

    /** Its start is the last draft that was a possible position. */
    private PuzzleDraft puzzleDraft;

    private boolean wasEditing;

    /** @param shown what is on the board at first: the puzzle's start, or for a new one an empty board */
    ComposeMode(
            Puzzle puzzle,
            PuzzleDraft puzzleDraft,
            Setup shown,
            PuzzleApplier applier,
            GameModule module,
            SceneFactory looks,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices) {
        this.first = puzzle;
        this.puzzleDraft = puzzleDraft;
        this.applier = applier;
        this.looks = looks;
        this.dialogs = dialogs;
        tactics = module.tactics();
        goalSearch = tasks.lane();
        GameModules oneGame = GameModules.of(module);
        draft = new SetupSession(shown, puzzle.start().rules(), oneGame.formats());
        board = new BoardHost(looks, puzzle.start());
        outline = new OutlineView(board);
        report = new SoundnessPanel(player::play, outline);
        editor = new DraftEditor(draft, board, oneGame, looks, tasks, notices, commands::refresh);
        check = new LivePuzzleVerifier(puzzle, tactics, tasks.lane(), this::showReport);
        form = new PuzzleForm(
                puzzle,
                this::changeGoal,
                commands.add(new Command("compose.findGoal", Messages.get("compose.findGoal"), this::findGoal)
                        .icon(Icons.SEARCH)
                        .enabledWhen(this::isPlayable)));
        untouched = form.withTypedText(puzzle);
        repairs = new RepairsPage(module, looks, tasks.lane(), draft::load);
        solution = new SolutionPage(
                commands.add(new Command("compose.takeBack", Messages.get("common.takeBack"), this::takeBack)
                        .key("BACK_SPACE")
                        .enabledWhen(() ->
                                isEntering() && !this.puzzleDraft.intended().isEmpty())),
                commands.add(new Command("compose.clear", Messages.get("compose.clear"), () -> intend(List.of()))
                        .enabledWhen(() -> !this.puzzleDraft.intended().isEmpty())));
        view.add(tabs(), "grow, hmin 0");
        view.add(editor.boardWithTools(), "grow, wmin 0, hmin 0");
        view.add(reportCard(), "grow, hmin 0");
        listen();
    }

    private JComponent tabs() {
        JPanel position = new JPanel(new MigLayout("insets 0, fill, wrap 1", "[grow, fill]", "[grow, fill][]"));
        position.setOpaque(false);
        position.add(Scrolling.bare(new ScrollableColumn(editor.tools())), "wmin 0, hmin 0");
        position.add(editor.problems(), "wmin 0");
        pages.setName("compose.pages");
        pages.addCard(Messages.get("compose.positionPage"), position);
        pages.addCard(Messages.get("compose.solutionPage"), solution);
        pages.addCard(Messages.get("compose.repairsPage"), repairs);
        return pages;
    }

    private JComponent reportCard() {
        Command suggest = new Command("compose.repair", Messages.get("compose.suggestRepairs"), this::suggestRepairs)
                .key("shift R")
                .labelled(() -> repairs.isSearching()
                        ? Messages.get("common.stopLooking")
                        : Messages.get("compose.suggestRepairs"))
                .enabledWhen(() -> repairs.isSearching() || isRepairable())
                .tip(Messages.get("compose.suggestRepairsTip"));
        Command keep = new Command("compose.keep", applier.verb(), this::keep)
                .key("menu ENTER")
                .enabledWhen(() -> editor.isUsable() && !isEmpty());
        commands.addAll(List.of(suggest, keep));
        JPanel card = UiStyles.styled(
                new JPanel(new MigLayout("insets 12, fill, wrap", "[grow, fill]", "[][][grow, fill][][]")),
                UiStyles.CARD);
        card.add(form, "wmin 0");
        card.add(new JSeparator(), "gaptop 6, gapbottom 4");
        card.add(report, "wmin 0, hmin 0");
        card.add(Buttons.of(suggest));
        card.add(Buttons.icon(player.previous), "split 3, growx 0");
        card.add(Buttons.icon(player.next), "growx 0, gapright push");
        card.add(UiStyles.styled(Buttons.of(keep), UiStyles.PRIMARY), "growx 0, h 32!");
        return card;
    }

    /** A key that both a move and the palette have goes to the first command that is enabled. */
    private void listen() {
        commands.addAll(List.of(board.type.enabledWhen(this::isEntering), board.keyboard, board.pass));
        commands.addAll(List.of(player.previous, player.next));
        commands.addAll(editor.commands());
        commands.add(new Command(
                        "compose.position",
                        Messages.get("compose.showPositionPage"),
                        () -> pages.setSelectedIndex(POSITION_PAGE))
                .key("D"));
        commands.add(new Command(
                        "compose.solution",
                        Messages.get("compose.showSolutionPage"),
                        () -> pages.setSelectedIndex(SOLUTION_PAGE))
                .key("Y"));
        report.bind(player.previous);
        report.bind(player.next);
        draft.addListener(this::changePosition);
        pages.addChangeListener(event -> {
            board.closeEntry();
            resetBoard();
        });
        board.onHold(held -> {
            chooseEditor();
            held.ifPresent(line -> player.stop());
        });
        board.view().onWheel(steps -> (steps > 0 ? player.next : player.previous).run());
        board.view()
                .onMove(move -> intend(
                        new Line(puzzleDraft.start(), player.shown()).then(move).moves()));
        board.view().addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (!isEntering() && !player.shown().isEmpty()) {
                    resetBoard();
                }
            }
        });
    }

    @Override
    public void entered() {
        changePosition();
        board.view().requestFocusInWindow();
    }

    private boolean isEntering() {
        return pages.getSelectedIndex() == SOLUTION_PAGE && draft.position().isPresent();
    }

    private boolean isEmpty() {
        return draft.setup().pieces().isEmpty();
    }

    private boolean isPlayable() {
        return draft.position().filter(position -> !position.isOver()).isPresent();
    }

    private boolean isRepairable() {
        return check.report()
                        .filter(found -> found.isFlawed() || found.has(SoundnessFinding.Topic.ALTERNATIVE))
                        .isPresent()
                && solutionToKeep().isPresent();
    }

    /** The present one, or the first if an edit has left none. */
    private Optional<Line> solutionToKeep() {
        return check.puzzle()
                .solution()
                .or(() -> Optional.of(puzzleDraft.firstSolution())
                        .filter(line -> !line.isEmpty() && line.firstTurn().endsTurn()));
    }

    private void changePosition() {
        editor.refresh();
        revise(draft.position()
                .map(start ->
                        repairs.concerns(start) ? puzzleDraft.withEditedStart(start) : puzzleDraft.withStart(start))
                .orElse(puzzleDraft));
    }

    private void changeGoal() {
        revise(puzzleDraft.withGoal(form.goal(), form.turns()));
    }

    private void intend(List<Move> moves) {
        revise(puzzleDraft.withIntended(moves));
    }

    private void takeBack() {
        List<Move> legal = puzzleDraft.intendedLine().moves();
        intend(legal.size() < puzzleDraft.intended().size() ? legal : legal.subList(0, legal.size() - 1));
    }

    private void revise(PuzzleDraft changed) {
        puzzleDraft = changed;
        goalSearch.cancel();
        repairs.follow(changed);
        resetBoard();
        if (draft.position().isPresent() && !isEmpty()) {
            check.begin(changed);
        } else {
            check.drop();
        }
    }

    private void findGoal() {
        Position start = puzzleDraft.start();
        goalSearch.run(
                Messages.get("compose.findingGoal"),
                monitor ->
                        new PuzzleComposer(new PuzzleSearch(monitor::isCancelled), game -> tactics).compose("", start),
                form::showGoal);
    }

    private void suggestRepairs() {
        if (repairs.isSearching()) {
            repairs.stop();
            return;
        }
        Line kept = solutionToKeep().orElseThrow();
        puzzleDraft = puzzleDraft.withPreferred(kept.moves());
        repairs.suggest(puzzleDraft, check.report().orElseThrow().isFlawed(), kept.firstTurn());
        pages.setSelectedIndex(REPAIRS_PAGE);
    }

    /** Puts the start on the board, or while a solution is being entered, its end. */
    private void resetBoard() {
        player.showEndOf(isEntering() ? puzzleDraft.intendedLine().moves() : List.of());
    }

    private void showReport() {
        String none = isEmpty()
                ? Messages.get("compose.emptyBoard")
                : draft.position().isEmpty()
                        ? Messages.get("setup.impossible")
                        : check.isRunning() ? Messages.get("compose.checking") : Messages.get("compose.notChecked");
        check.report()
                .ifPresentOrElse(
                        found -> report.show(
                                found,
                                SoundnessPanel.changeNote(puzzleDraft, found.puzzle(), check.intendedSolution())),
                        () -> report.showNone(none));
        check.outline().ifPresentOrElse(found -> outline.show(found, Set.of()), outline::clear);
        solution.show(puzzleDraft.intendedLine(), check.intendedSolution());
        commands.refresh();
    }

    private boolean showsDraft() {
        return !isEntering() && player.shown().isEmpty();
    }

    /** A click paints only while the draft itself is on the board. */
    private void chooseEditor() {
        boolean editing = showsDraft() && board.held().isEmpty();
        if (editing != wasEditing) {
            wasEditing = editing;
            board.view().setEditor(editing ? editor.palette() : null);
        }
    }

    private void showBoard() {
        board.hold(null);
        List<Mark> about = player.cells().stream()
                .map(cell -> Mark.of(cell, Mark.Style.HINT))
                .toList();
        if (showsDraft()) {
            editor.show(about.isEmpty() ? DraftEditor.changed(repairs.changedCells()) : about);
        } else {
            Line line = new Line(puzzleDraft.start(), player.shown());
            board.show(line.end(), (isEntering() ? looks.playableAfter(line) : looks.after(line)).withMarks(about));
        }
        commands.refresh();
    }

    private void keep() {
        if (applier.mayKeep(check.report())) {
            applier.apply(form.withTypedText(check.puzzle()), puzzleDraft.lostMoves());
        }
    }

    @Override
    public String title() {
        return Messages.get("compose.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.COMPOSING_PUZZLES;
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public boolean mayLeave() {
        boolean same = form.withTypedText(first).equals(untouched)
                && !draft.isChanged()
                && puzzleDraft.intended().isEmpty();
        return same
                || dialogs.confirm(title(), Messages.get("compose.discardQuestion"), Messages.get("common.discard"));
    }

    @Override
    public void left() {
        player.stop();
        editor.stop();
        goalSearch.cancel();
        repairs.stop();
        check.drop();
    }
}
