package etude.puzzle;

import java.util.List;

/** What the {@link Verifier} found of a puzzle. */
public record Report(Puzzle puzzle, List<Finding> findings) {
    public Report {
        findings = List.copyOf(findings);
    }

    /** Whether nothing is proven against the puzzle, and a goal that can be proven is. */
    public boolean isSound() {
        return findings.stream().noneMatch(finding -> finding.kind().isFault());
    }

    public boolean has(Finding.Kind kind) {
        return findings.stream().anyMatch(finding -> finding.kind() == kind);
    }

    /** The verdict in a few words, which never call an estimate a proof. */
    public String summary() {
        if (findings.stream()
                .anyMatch(finding -> finding.kind().isFault() && finding.kind() != Finding.Kind.UNDECIDED)) {
            return "Unsound";
        }
        if (has(Finding.Kind.UNDECIDED)) {
            return "Not proven";
        }
        if (puzzle.spec().isProvable()) {
            return "Proven sound";
        }
        return has(Finding.Kind.DOUBT) ? "Doubtful, in the solver's judgement" : "Sound, in the solver's judgement";
    }
}
