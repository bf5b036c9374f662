package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Move;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.TurnActions;
import etude.puzzle.TurnProver;
import etude.puzzle.verify.SoundnessFinding;
import etude.puzzle.verify.SoundnessReport;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/**
 * What is to be said of the solution that a composer has entered.
 *
 * @param detail may be empty
 * @param refutation the moves from the start that show how it fails, if it is proven to
 */
public record IntendedSolution(Status status, String verdict, String detail, List<Move> refutation) {
    public enum Status {
        ONLY,
        ONE_OF_SEVERAL,
        FAILS,
        OPEN
    }

    private static final long PROOF_NODES = 200_000_000;
    private static final int LISTED = 4;

    public IntendedSolution {
        refutation = List.copyOf(refutation);
    }

    private IntendedSolution(Status status, String verdict, String detail) {
        this(status, verdict, detail, List.of());
    }

    /** Empty if none has been entered. The report is on the puzzle that the {@link PuzzleDraftSolver} made of the draft. */
    public static Optional<IntendedSolution> of(PuzzleDraft draft, SoundnessReport report, PuzzleSearch search) {
        if (draft.intended().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(draft.intendedKey()
                .map(key -> ofKey(key, draft, report, search))
                .orElseGet(() -> withoutKey(draft)));
    }

    private static IntendedSolution withoutKey(PuzzleDraft draft) {
        int legal = draft.intendedLine().moves().size();
        return legal == draft.intended().size()
                ? new IntendedSolution(Status.OPEN, Messages.get("compose.intendedUnfinished"), "")
                : new IntendedSolution(
                        Status.FAILS,
                        Messages.get("compose.intendedIllegal"),
                        Messages.get(
                                "compose.intendedIllegalMove", draft.intended().get(legal)));
    }

    private static IntendedSolution ofKey(Line key, PuzzleDraft draft, SoundnessReport report, PuzzleSearch search) {
        if (draft.goal() == Goal.BEST) {
            return judged(report);
        }
        IntendedSolution open = new IntendedSolution(
                Status.OPEN, Messages.get("compose.intendedNotProven"), Messages.get("compose.intendedTooDeep"));
        return report.has(SoundnessFinding.Topic.UNDECIDED)
                ? open
                : TurnProver.ifCheap(() -> Optional.of(proven(key, draft, report.puzzle(), search)))
                        .orElse(open);
    }

    private static IntendedSolution judged(SoundnessReport report) {
        return report.findings().stream()
                .filter(finding -> finding.topic().isFault() || finding.topic() == SoundnessFinding.Topic.DOUBT)
                .findFirst()
                .map(finding -> finding.topic().isFault()
                        ? new IntendedSolution(Status.FAILS, Messages.get("compose.intendedFails"), finding.text())
                        : new IntendedSolution(
                                Status.ONE_OF_SEVERAL, Messages.get("compose.intendedDoubted"), finding.text()))
                .orElse(new IntendedSolution(
                        Status.ONLY,
                        Messages.get("compose.intendedFarBest"),
                        Messages.get("compose.intendedEstimate")));
    }

    private static IntendedSolution proven(Line key, PuzzleDraft draft, Puzzle solved, PuzzleSearch search) {
        TurnProver proofs = search.proofs(PROOF_NODES);
        boolean win = draft.goal() == Goal.WIN;
        int turns = draft.turns();
        boolean finishes = win && turns == 1;
        List<Line> right =
                proofs.turnsMeeting(key.start(), draft.goal(), turns, finishes ? Integer.MAX_VALUE : LISTED + 2);
        boolean works = proofs.meets(key, draft.goal(), turns);
        List<Line> rivals =
                !finishes ? right : works ? TurnActions.otherWays(right, key) : TurnActions.withoutNeedless(right);
        List<String> others = rivals.stream()
                .filter(turn -> !turn.end().equals(key.end()))
                .map(Line::display)
                .toList();
        String some = String.join(", ", others.subList(0, Math.min(LISTED, others.size())));
        String listed = others.size() > LISTED ? Messages.get("compose.shortenedList", some) : some;

        if (!works) {
            JudgedTurn ruling = new PuzzleJudge(solved, search).rule(key.end(), draft.turns() - 1);
            String instead = win
                    ? Messages.get("compose.winsInstead", others.size(), turns, listed)
                    : Messages.get("compose.defencesInstead", others.size(), turns, listed);
            return new IntendedSolution(
                    Status.FAILS,
                    Messages.get("compose.intendedFails"),
                    sentences(Messages.get("compose.refutation", key.display(), ruling.explanation()), instead),
                    key.then(ruling.answer()).moves());
        }
        String later = deviation(draft, solved);
        if (others.isEmpty()) {
            String only = finishes
                    ? Messages.get("compose.onlyFinish", key.display())
                    : win
                            ? Messages.get("compose.onlyWin", key.display(), turns)
                            : Messages.get("compose.onlyDefence", key.display(), turns);
            return new IntendedSolution(Status.ONLY, Messages.get("compose.intendedOnly"), sentences(only, later));
        }
        String several = win
                ? Messages.get("compose.severalWins", key.display(), turns, others.size(), listed)
                : Messages.get("compose.severalDefences", key.display(), turns, others.size(), listed);
        return new IntendedSolution(
                Status.ONE_OF_SEVERAL, Messages.get("compose.intendedOneOfSeveral"), sentences(several, later));
    }

    private static String sentences(String first, String secondOrEmpty) {
        return (first + " " + secondOrEmpty).strip();
    }

    /** Says where the main line has had to leave the intended one; empty if it has not. */
    private static String deviation(PuzzleDraft draft, Puzzle solved) {
        Line legal = draft.intendedLine();
        List<Line> main = solved.solution().map(Line::turns).orElse(List.of());
        List<Line> turns = legal.turns();
        for (int i = 1; i < Math.min(turns.size(), main.size()); i++) {
            if (turns.get(i).endsTurn() && !turns.get(i).equals(main.get(i))) {
                return Messages.get(
                        "compose.laterTurnReplaced",
                        turns.get(i).display(),
                        i / 2 + 1,
                        main.get(i).display());
            }
        }
        return legal.moves().size() < draft.intended().size()
                ? Messages.get(
                        "compose.laterMoveIllegal",
                        draft.intended().get(legal.moves().size()))
                : "";
    }
}
