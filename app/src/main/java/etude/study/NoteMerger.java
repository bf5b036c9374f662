package etude.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes one set of notes from those that two trees have on the same move. */
final class NoteMerger {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private NoteMerger() {}

    static Notes merge(Notes kept, Notes added) {
        if (added.equals(Notes.NONE) || added.equals(kept)) {
            return kept;
        }
        Notes both = kept.followedBy(added);
        Evaluation review = both.evaluation();
        Optional<Glyph> ofPerson = kept.personsJudgement().or(added::personsJudgement);
        // A review's glyph goes with its evaluation, by which the next review knows to replace it.
        Optional<Glyph> judgement = ofPerson.or(() -> Glyph.of(kept.evaluation() == null ? added : kept));

        List<Integer> glyphs = new ArrayList<>(both.glyphs());
        glyphs.removeIf(
                code -> Glyph.ofCode(code).isPresent() && !Glyph.ofCode(code).equals(judgement));
        keepFirst(
                glyphs,
                code -> EvaluationGlyph.ofCode(code)
                        .filter(EvaluationGlyph::isAssessment)
                        .isPresent());
        return both.withComment(mergeComments(kept.comment(), added.comment()))
                .withGlyphs(glyphs)
                .withEvaluation(review != null && ofPerson.isPresent() ? review.withGlyph(0) : review);
    }

    private static void keepFirst(List<Integer> glyphs, IntPredicate ofKind) {
        glyphs.removeAll(glyphs.stream().filter(ofKind::test).skip(1).toList());
    }

    /** A comment that was only added to stands once. Otherwise the lines that are new go below. */
    private static String mergeComments(String kept, String added) {
        if (holds(kept, added)) {
            return kept;
        }
        if (holds(added, kept)) {
            return added;
        }
        Set<String> known = kept.lines().map(String::strip).collect(Collectors.toSet());
        String fresh = added.lines()
                .filter(line -> line.isBlank() || !known.contains(line.strip()))
                .collect(Collectors.joining("\n"));
        return fresh.isBlank() ? kept : kept + "\n" + fresh;
    }

    /** Whether the part's whole words stand at the start of one of the text's lines. Programs wrap comments anew. */
    private static boolean holds(String text, String part) {
        String lines =
                SPACES.matcher(text.strip()).replaceAll(gap -> gap.group().contains("\n") ? "\n" : " ");
        String flat = lines.replace('\n', ' ');
        String wanted = SPACES.matcher(part.strip()).replaceAll(" ");
        int start = 0;
        do {
            int end = start + wanted.length();
            if (flat.startsWith(wanted, start)
                    && (end == flat.length() || !Character.isLetterOrDigit(flat.charAt(end)))) {
                return true;
            }
            start = lines.indexOf('\n', start) + 1;
        } while (start > 0);
        return wanted.isEmpty();
    }
}
