package etude.ui.puzzle;

import etude.puzzle.Intention;
import etude.puzzle.Oracle;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleRevision;
import etude.puzzle.Reviser;
import etude.puzzle.SoundnessReport;
import etude.puzzle.SparePieces;
import etude.puzzle.Tactics;
import etude.puzzle.Verifier;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a puzzle's solution and report in step with its revision. A new revision overtakes the check of the last. */
final class PuzzleCheck {
    private record Checked(SoundnessReport report, Optional<Intention> intention) {}

    private final Puzzle first;
    private final Tactics tactics;
    private final Tasks.Lane lane;
    private final Runnable changed;

    private Puzzle puzzle;
    private @Nullable Checked checked;

    /** @param changed runs whenever there is something new to show */
    PuzzleCheck(Puzzle first, Tactics tactics, Tasks.Lane lane, Runnable changed) {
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

    Optional<Intention> intention() {
        return Optional.ofNullable(checked).flatMap(Checked::intention);
    }

    boolean isRunning() {
        return lane.isRunning();
    }

    /** In steps, each shown as it ends: the solution, its soundness, and the spare pieces. */
    void begin(PuzzleRevision revision) {
        boolean same = revision.leaves(first);
        checked = null;
        puzzle = same ? first : revision.unsolved();
        lane.run(
                Messages.get("puzzle.checkingThePuzzle"),
                monitor -> {
                    Oracle oracle = new Oracle(monitor::isCancelled);
                    Puzzle solved = same ? first : new Reviser(oracle, game -> tactics).revise(revision);
                    monitor.post(() -> puzzle = solved);
                    SoundnessReport report = Verifier.verify(solved, oracle);
                    Optional<Intention> intention = Intention.of(revision, report, oracle);
                    monitor.post(() -> finish(new Checked(report, intention)));
                    return new Checked(SparePieces.addTo(report, oracle), intention);
                },
                this::finish);
        changed.run();
    }

    /** Ends the check, and forgets its report. */
    void drop() {
        checked = null;
        lane.cancel();
        changed.run();
    }

    private void finish(Checked result) {
        checked = result;
        changed.run();
    }
}
