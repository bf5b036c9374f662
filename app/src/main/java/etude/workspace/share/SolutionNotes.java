package etude.workspace.share;

import etude.format.page.PageNote;
import etude.format.page.PageNote.Link;
import etude.format.page.PageNote.Span;
import etude.game.Line;
import etude.idea.Explanation;
import etude.idea.Explanation.Conclusion;
import etude.idea.Idea;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.practice.Feedback;
import etude.puzzle.Puzzle;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.outline.Outline;
import etude.puzzle.outline.OutlineRow;
import etude.puzzle.outline.OutlineText;
import etude.study.MovePath;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Why a puzzle's solution works, in the words that the window has for it.
 *
 * @param brief the gist, for a worksheet
 */
record SolutionNotes(List<PageNote> notes, List<String> brief) {
    static final SolutionNotes NONE = new SolutionNotes(List.of(), List.of());

    /** The key, the threat and the first defence. */
    private static final int BRIEF_PARTS = 3;

    static SolutionNotes ofOutline(Outline outline) {
        Map<OutlineRow.Part, List<OutlineRow>> parts = OutlineText.rows(outline).stream()
                .collect(Collectors.groupingBy(
                        OutlineRow::part, () -> new EnumMap<>(OutlineRow.Part.class), Collectors.toList()));
        List<PageNote> notes = new ArrayList<>();
        parts.forEach((part, rows) -> notes.add(
                note(part.title(), rows.stream().map(SolutionNotes::spans).toList())));
        return new SolutionNotes(
                notes,
                parts.values().stream()
                        .limit(BRIEF_PARTS)
                        .map(rows -> rows.get(0).text().text())
                        .toList());
    }

    private static List<Span> spans(OutlineRow row) {
        return row.text().parts().stream()
                .map(phrase -> new Span(phrase.text(), phrase.cells(), link(row, phrase)))
                .toList();
    }

    /** A turn that lies on the row's line can be stepped on from. */
    private static @Nullable Link link(OutlineRow row, Phrase phrase) {
        Line named = row.links().get(phrase);
        if (named == null || named.isEmpty()) {
            return null;
        }
        boolean onLine = named.start().equals(row.line().start())
                && MovePath.of(row.line().moves()).startsWith(MovePath.of(named.moves()));
        return new Link(onLine ? row.line() : named, named.moves().size());
    }

    /** For a puzzle that has no outline: the key's explanation and, for best turns, the later ones' and the tempting turn's. */
    static SolutionNotes byExplaining(
            Puzzle puzzle, Line solution, Tactics tactics, Function<Line, Explanation> explaining) {
        List<PageNote> notes = new ArrayList<>();
        List<String> brief = new ArrayList<>();
        Explanation why = explaining.apply(solution.firstTurn());
        if (why.conclusion() != Conclusion.WORSE) {
            String title = why.idea().map(Idea::name).orElse(OutlineRow.Part.KEY.title());
            notes.add(ExplanationNotes.of(MovePath.ROOT, title, why));
            brief.add((why.reasons().isEmpty()
                            ? why.summary()
                            : why.reasons().get(0).sentence())
                    .text());
        }
        List<Sentence> more =
                new ArrayList<>(puzzle.goal() == Goal.BEST ? sequel(solution, tactics, explaining) : List.of());
        List<String> themes = puzzle.themes(tactics).stream().map(Idea::name).toList();
        if (!themes.isEmpty() && (notes.isEmpty() || why.reasons().isEmpty())) {
            more.add(Sentence.message("outline.ideas", themes.size(), Messages.list(themes)));
        }
        if (!more.isEmpty()) {
            notes.add(note("", more.stream().map(ExplanationNotes::spans).toList()));
            more.forEach(sentence -> brief.add(sentence.text()));
        }
        return new SolutionNotes(notes, brief);
    }

    private static List<Sentence> sequel(Line solution, Tactics tactics, Function<Line, Explanation> explaining) {
        Feedback said = Feedback.of(Feedback.Tone.NEUTRAL, "");
        List<Line> turns = solution.wholeTurns();
        for (int i = 2; i < turns.size(); i += 2) {
            Explanation later = explaining.apply(turns.get(i));
            if (later.conclusion() == Conclusion.BEST && !later.reasons().isEmpty()) {
                said = said.withLaterTurnOf(later);
            }
        }
        Explanation tempting =
                explaining.apply(new TurnChoices(solution.start(), tactics).temptationBeside(solution.firstTurn()));
        boolean refuted = !ExplanationNotes.faultOf(tempting).isEmpty()
                && !tempting.refutation().isEmpty();
        return (refuted ? said.withTry(tempting) : said).sequel();
    }

    private static PageNote note(String title, List<List<Span>> paragraphs) {
        return new PageNote(MovePath.ROOT, title, paragraphs, List.of(), List.of());
    }
}
