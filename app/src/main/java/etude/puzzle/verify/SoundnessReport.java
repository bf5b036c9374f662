package etude.puzzle.verify;

import etude.puzzle.Puzzle;
import etude.text.Messages;
import java.util.List;

/** What the {@link PuzzleVerifier} found of a puzzle. */
public record SoundnessReport(Puzzle puzzle, List<SoundnessFinding> findings) {
    public SoundnessReport {
        findings = List.copyOf(findings);
    }

    /** Whether nothing is proven against the puzzle, and a goal that can be proven is. */
    public boolean isSound() {
        return findings.stream().noneMatch(finding -> finding.topic().isFault());
    }

    /** Whether it is unsound, or doubted by the solver. */
    public boolean isFlawed() {
        return !isSound() || has(SoundnessFinding.Topic.DOUBT);
    }

    public boolean has(SoundnessFinding.Topic topic) {
        return findings.stream().anyMatch(finding -> finding.topic() == topic);
    }

    /** The verdict in a few words, which never call an estimate a proof. */
    public String summary() {
        if (findings.stream()
                .anyMatch(
                        finding -> finding.topic().isFault() && finding.topic() != SoundnessFinding.Topic.UNDECIDED)) {
            return Messages.get("compose.unsound");
        }
        if (has(SoundnessFinding.Topic.UNDECIDED)) {
            return Messages.get("compose.notProven");
        }
        if (puzzle.spec().isProvable()) {
            return Messages.get("compose.provenSound");
        }
        return has(SoundnessFinding.Topic.DOUBT)
                ? Messages.get("compose.doubtful")
                : Messages.get("compose.estimatedSound");
    }
}
