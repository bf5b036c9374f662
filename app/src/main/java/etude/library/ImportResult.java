package etude.library;

import etude.library.CopyMerge.Difference;
import etude.text.Messages;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * What came of adding games to the library.
 *
 * @param known copies that had nothing new
 * @param others puzzles and bare positions, which are left out
 * @param warnings what could not be read, each with its file
 * @param unread how many of the files that were asked for gave nothing at all
 */
public record ImportResult(
        int added, List<MergedCopy> merged, int known, int others, List<String> warnings, int unread) {
    /** A copy that was merged into the library's game with this id and title. */
    public record MergedCopy(long id, String title, Set<Difference> differences) {}

    public int gamesRead() {
        return added + merged.size() + known;
    }

    /** A few short sentences. */
    public String summary() {
        StringJoiner text = new StringJoiner(" ").add(Messages.get("library.added", added));
        if (merged.size() == 1) {
            text.add(Messages.get("library.mergedCopy", merged.get(0).title()));
        } else if (merged.size() > 1) {
            text.add(Messages.get("library.mergedCopies", merged.size()));
        }
        for (Difference difference : Difference.values()) {
            long games = merged.stream()
                    .filter(copy -> copy.differences().contains(difference))
                    .map(MergedCopy::id)
                    .distinct()
                    .count();
            if (games > 0) {
                text.add(describe(difference, games));
            }
        }
        if (known > 0) {
            text.add(Messages.get("library.skippedKnown", known));
        }
        if (others > 0) {
            text.add(Messages.get("library.skippedOthers", others));
        }
        return text.toString();
    }

    private static String describe(Difference difference, long games) {
        return switch (difference) {
            case MOVES -> Messages.get("library.gainedMoves", games);
            case RESULT -> Messages.get("library.gainedResult", games);
            case NOTES -> Messages.get("library.gainedNotes", games);
            case TAGS -> Messages.get("library.gainedTags", games);
            case JUDGEMENT -> Messages.get("library.keptJudgement", games);
        };
    }
}
