package etude.ui.compose;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.module.GameModule;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.compose.PuzzleDraft;
import etude.puzzle.compose.RepairFinder;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.host.SceneFactory;
import etude.ui.setup.BoardList;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.compose.PositionChange;
import etude.workspace.compose.PositionChanges;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Suggest Repairs: the small changes that make a flawed puzzle sound and keep its key, listed as they are found. */
final class RepairsPage extends JPanel {
    private static final int THUMBNAIL = 124;
    private static final String HINT = Messages.get("compose.repairsHint");

    private final JTextArea status = UiStyles.styled(PlainText.paragraph(HINT), UiStyles.MUTED);
    private final List<BoardList.BoardRow> repairs = new ArrayList<>();
    private final GameModule module;
    private final Tasks.Lane search;
    private final BoardList list;

    /** What the repairs are for. */
    private @Nullable PuzzleDraft source;

    private @Nullable Position shown;

    RepairsPage(GameModule module, SceneFactory looks, Tasks.Lane search, Consumer<Position> picked) {
        super(new MigLayout("insets 0, fill, wrap 1", "[grow, fill]", "[][grow, fill]"));
        this.module = module;
        this.search = search;
        setOpaque(false);
        status.setName("repairs.status");
        list = new BoardList("repairs.list", Messages.get("compose.repairsPage"), looks, THUMBNAIL, picked);
        search.onCancel(() -> status.setText(
                repairs.isEmpty()
                        ? Messages.get("compose.repairsStoppedNone")
                        : Messages.get("compose.repairsStopped")));
        add(status, "wmin 0");
        add(list.component(), "wmin 0, hmin 0");
    }

    boolean isSearching() {
        return search.isRunning();
    }

    void stop() {
        search.cancel();
    }

    /** @param flawed false if the draft is sound, and has only a later second solution to lose */
    void suggest(PuzzleDraft puzzleDraft, boolean flawed, Line keyTurn) {
        String key = keyTurn.display();
        source = puzzleDraft;
        shown = puzzleDraft.start();
        repairs.clear();
        showList();
        status.setText(Messages.get("compose.repairing", key));
        search.run(
                Messages.get("compose.repairingTask"),
                monitor -> {
                    Map<Position, PositionChange> changes = new LinkedHashMap<>();
                    PositionChanges.ofPuzzle(puzzleDraft.start(), module)
                            .forEach(change -> changes.put(change.position(), change));
                    return new RepairFinder(
                                    puzzleDraft, keyTurn.moves(), flawed, new PuzzleSearch(monitor::isCancelled))
                            .search(
                                    List.copyOf(changes.keySet()),
                                    found -> monitor.post(() -> {
                                        repairs.add(row(found, Objects.requireNonNull(changes.get(found.position()))));
                                        showList();
                                    }),
                                    monitor::progress);
                },
                result -> status.setText(summary(result, key, puzzleDraft.goal() != Goal.BEST)));
    }

    private static BoardList.BoardRow row(RepairFinder.Repair repair, PositionChange change) {
        String detail = repair.leavesAlternative() ? Messages.get("compose.repairLeavesAlternative") : "";
        return new BoardList.BoardRow(change.position(), change.cells(), change.words(), detail, null);
    }

    private static String summary(RepairFinder.Result result, String key, boolean proven) {
        StringJoiner sentences = new StringJoiner(" ");
        if (result.found() == 0) {
            sentences.add(Messages.get("compose.noRepairs", key));
        } else if (proven) {
            sentences.add(Messages.get("compose.provenRepairs", result.found(), key));
        } else {
            sentences.add(Messages.get("compose.estimatedRepairs", result.found(), key));
        }
        if (result.more()) {
            sentences.add(Messages.get("compose.moreRepairs"));
        }
        if (result.undecided() > 0) {
            sentences.add(Messages.get("compose.undecidedRepairs", result.undecided()));
        }
        return sentences.toString();
    }

    /** Repairs last while the puzzle is one of them, or what they were made for. */
    void follow(PuzzleDraft puzzleDraft) {
        shown = puzzleDraft.start();
        PuzzleDraft made = source;
        boolean related = made != null
                && puzzleDraft.withEditedStart(made.start()).equals(made)
                && (made.start().equals(shown) || !changedCells().isEmpty());
        if (!related) {
            stop();
            source = null;
            repairs.clear();
            status.setText(HINT);
        }
        showList();
    }

    /** Whether the position is one of the repairs, or what they were made for. */
    boolean concerns(Position position) {
        return (source != null && source.start().equals(position))
                || repairs.stream().anyMatch(repair -> repair.position().equals(position));
    }

    /** Those of the repair that has been taken, if one has. */
    List<Cell> changedCells() {
        return repairs.stream()
                .filter(repair -> repair.position().equals(shown))
                .flatMap(repair -> repair.changed().stream())
                .toList();
    }

    private void showList() {
        list.show(repairs, shown);
    }
}
