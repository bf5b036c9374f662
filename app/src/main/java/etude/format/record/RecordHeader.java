package etude.format.record;

import static etude.game.NotationException.quote;

import etude.format.io.FileLimits;
import etude.format.record.TreeDraft.Fault;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.DateText;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.ResultText;
import etude.study.Study;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a record says about its game besides the start and the moves, gathered into a chapter. */
public final class RecordHeader {
    public static final String TERMINATION = "Termination";
    public static final String RESIGNATION = "resignation";
    public static final String TIME_FORFEIT = "time forfeit";

    private final Map<String, String> tags = new LinkedHashMap<>();
    private final Map<String, Integer> offsets = new HashMap<>();
    private final List<Fault> faults = new ArrayList<>();
    private int repeats;
    private @Nullable String name;
    private @Nullable String title;
    private @Nullable PuzzleSpec puzzle;
    private @Nullable Fault unreadResult;

    /** Adds a tag that was written at an offset. A repeated tag keeps its different values, joined. */
    public void tag(String tag, String value, int offset) {
        String earlier = tags.get(tag);
        if (value.equals(earlier) || (earlier != null && repeats++ >= FileLimits.REPEATS)) {
            return;
        }
        tags.put(tag, earlier == null ? value : earlier + "; " + value);
        offsets.putIfAbsent(tag, offset);
    }

    public void name(String given) {
        name = given;
    }

    /** The title of the study that the record was exported from. */
    public void title(String given) {
        title = given;
    }

    /** Takes the puzzle that a tag holds; any other text is kept as that tag. */
    public void puzzle(String tag, String value, Optional<PuzzleSpec> parsed, int offset) {
        parsed.ifPresentOrElse(spec -> puzzle = spec, () -> tag(tag, value, offset));
    }

    /** Whether the record has a name, or players to be named after. */
    public boolean isNamed() {
        return name != null || tags.containsKey(Chapter.FIRST_PLAYER) || tags.containsKey(Chapter.SECOND_PLAYER);
    }

    public void resultIfAbsent(String result) {
        tags.putIfAbsent(Chapter.RESULT, result);
    }

    /** Notes a result that cannot be read. It is a warning, unless the record gives its result in another way too. */
    public void unreadResult(String text, int offset) {
        unreadResult = new Fault(offset, Messages.get("reading.record.result", quote(text)));
    }

    /** Notes an end that the rules cannot see. */
    public void forfeit(Side loser, String termination) {
        resultIfAbsent(Chapter.winOf(loser.opponent()));
        tags.putIfAbsent(TERMINATION, termination);
    }

    /** Gives a finished game its result. Moves that are {@code pasted} without tags lose it, as they may join another game. */
    void finish(Position end, boolean pasted) {
        Optional<String> result = end.outcome().map(Chapter::resultOf);
        if (pasted && result.isPresent() && tags.keySet().stream().allMatch(Chapter.RESULT::equals)) {
            tags.remove(Chapter.RESULT, result.get());
        } else {
            result.ifPresent(this::resultIfAbsent);
        }
    }

    /** The id follows from the tags as they were written, so it does not depend on which spellings Etude knows. */
    Chapter toChapter(int number, Position start, Node root) {
        Chapter written = new Chapter(
                        "", name == null ? defaultName(tags, number) : name, start, root, tags, puzzle, Map.of())
                .withDerivedId();
        tags.computeIfPresent(Chapter.DATE, (tag, text) -> standardDate(text));
        tags.computeIfPresent(Chapter.RESULT, (tag, text) -> standardResult(text));
        if (unreadResult != null
                && ResultText.parse(tags.getOrDefault(Chapter.RESULT, "")).isEmpty()) {
            faults.add(unreadResult);
        }
        return tags.equals(written.tags()) ? written : written.withTags(tags);
    }

    /** As PGN spells it, if the text says no more than that. */
    private String standardDate(String text) {
        DateText read = DateText.read(text);
        if (!read.isUnderstood()) {
            String cause = read.kind() == DateText.Kind.AMBIGUOUS
                    ? Messages.get("reading.record.dateAmbiguous", quote(text))
                    : Messages.get("reading.record.date", quote(text));
            faults.add(new Fault(offsetOf(Chapter.DATE), cause));
        }
        return read.kind() == DateText.Kind.DATE && read.date().hasDay()
                ? read.date().toString()
                : text;
    }

    private String standardResult(String text) {
        Optional<String> result = ResultText.parse(text);
        if (result.isEmpty() && !ResultText.isUnknown(text)) {
            unreadResult(text, offsetOf(Chapter.RESULT));
        }
        return result.orElse(text);
    }

    private int offsetOf(String tag) {
        return offsets.getOrDefault(tag, Fault.NO_OFFSET);
    }

    /** Complete only after {@link #toChapter}. */
    List<Fault> faults() {
        return faults;
    }

    Optional<String> title() {
        return Optional.ofNullable(title);
    }

    /** The name of a chapter, unless a reader would give it that name by itself. */
    public static Optional<String> ownName(Study study, int index) {
        Chapter chapter = study.chapters().get(index);
        return Optional.of(chapter.name()).filter(own -> !own.equals(defaultName(chapter.tags(), index + 1)));
    }

    /** The title of a study, unless it is a mere collection of games, which its file's name describes as well. */
    public static Optional<String> ownTitle(Study study) {
        boolean named = IntStream.range(0, study.chapters().size())
                .anyMatch(index -> ownName(study, index).isPresent());
        return named ? Optional.of(study.title()) : Optional.empty();
    }

    private static String defaultName(Map<String, String> tags, int number) {
        String first = tags.getOrDefault(Chapter.FIRST_PLAYER, "");
        String second = tags.getOrDefault(Chapter.SECOND_PLAYER, "");
        if (first.isBlank() && second.isBlank()) {
            return "Game " + number;
        }
        return (first.isBlank() ? "?" : first) + " – " + (second.isBlank() ? "?" : second);
    }
}
