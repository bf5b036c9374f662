package etude.puzzle;

import etude.game.Line;
import etude.game.Move;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Optional;

/**
 * What is to be said of the solution that a composer has entered.
 *
 * @param detail may be empty
 * @param refutation the moves from the start that show how it fails, if it is proven to
 */
public record Intention(Fate fate, String verdict, String detail, List<Move> refutation) {
    public enum Fate {
        ONLY,
        ONE_OF_SEVERAL,
        FAILS,
        OPEN
    }

    private static final long PROOF_NODES = 200_000_000;
    private static final int LISTED = 4;

    public Intention {
        refutation = List.copyOf(refutation);
    }

    private Intention(Fate fate, String verdict, String detail) {
        this(fate, verdict, detail, List.of());
    }

    /** Empty if none has been entered. The report is on the puzzle that the {@link Reviser} made of the revision. */
    public static Optional<Intention> of(PuzzleRevision revision, SoundnessReport report, Oracle oracle) {
        if (revision.intended().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(revision.intendedKey()
                .map(key -> ofKey(key, revision, report, oracle))
                .orElseGet(() -> withoutKey(revision)));
    }

    private static Intention withoutKey(PuzzleRevision revision) {
        int legal = revision.intendedLine().moves().size();
        return legal == revision.intended().size()
                ? new Intention(Fate.OPEN, "Your first turn is unfinished", "")
                : new Intention(
                        Fate.FAILS,
                        "Your solution cannot be played",
                        revision.intended().get(legal)
                                + " is illegal in this position. Your solution is kept until you enter another.");
    }

    private static Intention ofKey(Line key, PuzzleRevision revision, SoundnessReport report, Oracle oracle) {
        if (revision.goal() == Goal.BEST) {
            return judged(report);
        }
        Intention open =
                new Intention(Fate.OPEN, "Your solution is not proven", "The prover gave up before it had an answer.");
        return report.has(Finding.Topic.UNDECIDED)
                ? open
                : TurnProver.ifCheap(() -> Optional.of(proven(key, revision, report.puzzle(), oracle)))
                        .orElse(open);
    }

    private static Intention judged(SoundnessReport report) {
        return report.findings().stream()
                .filter(finding -> finding.topic().isFault() || finding.topic() == Finding.Topic.DOUBT)
                .findFirst()
                .map(finding -> finding.topic().isFault()
                        ? new Intention(Fate.FAILS, "Your solution fails", finding.text())
                        : new Intention(Fate.ONE_OF_SEVERAL, "Your solution does not stand out", finding.text()))
                .orElse(new Intention(
                        Fate.ONLY, "Your solution is far the best", "That is the solver's judgement, and no proof."));
    }

    private static Intention proven(Line key, PuzzleRevision revision, Puzzle revised, Oracle oracle) {
        TurnProver proofs = oracle.proofs(PROOF_NODES);
        boolean win = revision.goal() == Goal.WIN;
        String goal = (win ? "win in " : "avoid a loss in ") + revision.turns();
        List<String> others = proofs.turnsMeeting(key.start(), revision.goal(), revision.turns(), LISTED + 2).stream()
                .filter(turn -> !turn.end().equals(key.end()))
                .map(Line::display)
                .toList();
        String listed = String.join(", ", others.subList(0, Math.min(LISTED, others.size())))
                + (others.size() > LISTED ? " and more" : "");

        if (!proofs.meets(key, revision.goal(), revision.turns())) {
            Ruling ruling = new Judge(revised, oracle).rule(key.end(), revision.turns() - 1);
            String instead = others.isEmpty() ? "No turn can " + goal : "What does " + goal + ": " + listed;
            return new Intention(
                    Fate.FAILS,
                    "Your solution fails",
                    "After " + key.display() + ": " + ruling.explanation() + " " + instead + ".",
                    key.then(ruling.answer()).moves());
        }
        String later = departure(revision, revised);
        return others.isEmpty()
                ? new Intention(
                        Fate.ONLY,
                        "Your solution is the only one",
                        "No turn but " + key.display() + " can " + goal + "." + later)
                : new Intention(
                        Fate.ONE_OF_SEVERAL,
                        "Your solution is not the only one",
                        key.display() + " does " + goal + (others.size() == 1 ? ", but so does " : ", but so do ")
                                + listed + "." + later);
    }

    /** Where the main line has had to leave the intended one. */
    private static String departure(PuzzleRevision revision, Puzzle revised) {
        Line legal = revision.intendedLine();
        List<Line> main = revised.solution().map(Line::turns).orElse(List.of());
        List<Line> turns = legal.turns();
        for (int i = 1; i < Math.min(turns.size(), main.size()); i++) {
            if (turns.get(i).endsTurn() && !turns.get(i).equals(main.get(i))) {
                return " But your " + turns.get(i).display() + " on turn " + (i / 2 + 1)
                        + " does not win in time, so the main line has "
                        + main.get(i).display() + ".";
            }
        }
        return legal.moves().size() < revision.intended().size()
                ? " Your later " + revision.intended().get(legal.moves().size()) + " is illegal in this position."
                : "";
    }
}
