package etude.ui.compose;

import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.compose.IntendedSolution;
import etude.puzzle.compose.PuzzleDraft;
import etude.puzzle.compose.PuzzleDraftSolver;
import etude.puzzle.outline.Outline;
import etude.puzzle.outline.OutlineRequest;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessFinding;
import etude.puzzle.verify.SoundnessReport;
import etude.puzzle.verify.SparePieces;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a puzzle's solution and report in step with its draft. A new draft overtakes the check of the last. */
final class LivePuzzleVerifier {
    private record Checked(SoundnessReport report, Optional<IntendedSolution> intendedSolution) {}

    private final Puzzle first;
    private final Tactics tactics;
    private final Tasks.Lane lane;
    private final Runnable changed;

    private Puzzle puzzle;
    private @Nullable Checked checked;
    private @Nullable Outline outline;

    /** @param changed runs whenever there is something new to show */
    LivePuzzleVerifier(Puzzle first, Tactics tactics, Tasks.Lane lane, Runnable changed) {
        this.first = first;
        this.tactics = tactics;
        this.lane = lane;
        this.changed = changed;
        puzzle = first;
        lane.onCancel(changed);
    }

    /** With its solution, once that has been found. */
    Puzzle puzzle() {
        return puzzle;
    }

    Optional<SoundnessReport> report() {
        return Optional.ofNullable(checked).map(Checked::report);
    }

    Optional<IntendedSolution> intendedSolution() {
        return Optional.ofNullable(checked).flatMap(Checked::intendedSolution);
    }

    /** Empty unless the key meets a goal that can be proven. */
    Optional<Outline> outline() {
        return Optional.ofNullable(outline);
    }

    boolean isRunning() {
        return lane.isRunning();
    }

    /** In steps, each shown as it ends: the solution, its soundness, its outline, and the spare pieces. */
    void begin(PuzzleDraft puzzleDraft) {
        boolean same = puzzleDraft.leaves(first);
        checked = null;
        outline = null;
        puzzle = same ? first : puzzleDraft.unsolved();
        lane.run(
                Messages.get("compose.checkingTask"),
                monitor -> {
                    PuzzleSearch search = new PuzzleSearch(monitor::isCancelled);
                    Puzzle solved = same ? first : new PuzzleDraftSolver(search, game -> tactics).solve(puzzleDraft);
                    monitor.post(() -> puzzle = solved);
                    SoundnessReport report = PuzzleVerifier.verify(solved, search);
                    Optional<IntendedSolution> intendedSolution = IntendedSolution.of(puzzleDraft, report, search);
                    monitor.post(() -> finish(new Checked(report, intendedSolution)));
                    OutlineRequest.of(solved, tactics)
                            .filter(request -> !request.isWinInOne() && !report.has(SoundnessFinding.Topic.UNDECIDED))
                            .flatMap(request -> TurnProver.ifCheap(() -> request.search(search)))
                            .ifPresent(found -> monitor.post(() -> {
                                outline = found;
                                changed.run();
                            }));
                    return new Checked(SparePieces.addTo(report, search), intendedSolution);
                },
                this::finish);
        changed.run();
    }

    /** Ends the check, and forgets its report. */
    void drop() {
        checked = null;
        outline = null;
        lane.cancel();
        changed.run();
    }

    private void finish(Checked result) {
        checked = result;
        changed.run();
    }
}
