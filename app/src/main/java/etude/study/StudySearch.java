package etude.study;

import etude.game.Position;
import etude.game.Setup;
import etude.game.Symmetry;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Searches all chapters of a study, in reading order. For any thread. */
public final class StudySearch {
    /** The search stops at this many. */
    public static final int MOST_HITS = 500;

    /**
     * A place that was found.
     *
     * @param place its move and chapter, in words
     * @param detail the part of the comment, or how the position matches
     */
    public record Hit(Cursor cursor, String place, String detail) {}

    private static final int CONTEXT_LETTERS = 25;
    private static final int EXCERPT_LETTERS = 160;

    private final Study study;
    private final DoubleConsumer progress;
    private final BooleanSupplier cancelled;

    public StudySearch(Study study, DoubleConsumer progress, BooleanSupplier cancelled) {
        this.study = study;
        this.progress = progress;
        this.cancelled = cancelled;
    }

    /** The comments that hold the text, in any case. */
    public List<Hit> comments(String text) {
        Pattern pattern = Pattern.compile(text, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        return search(chapter -> true, (node, position) -> {
            String comment = node.notes().comment();
            Matcher match = pattern.matcher(comment);
            return match.find() ? Optional.of(excerpt(comment, match.start())) : Optional.empty();
        });
    }

    private static String excerpt(String comment, int at) {
        int space = comment.indexOf(' ', at - CONTEXT_LETTERS);
        int from = at <= CONTEXT_LETTERS ? 0 : space < 0 ? at : Math.min(at, space + 1);
        String part = comment.substring(from, Math.min(comment.length(), from + EXCERPT_LETTERS));
        return (from > 0 ? "…" : "") + part.replaceAll("\\s+", " ");
    }

    /** The places with this position, also rotated or mirrored, whatever its counters. */
    public List<Hit> position(Position wanted) {
        Map<String, String> images = new HashMap<>();
        Setup setup = wanted.setup();
        for (Symmetry symmetry : setup.symmetries()) {
            String how = symmetry.mirrored()
                    ? Messages.get("study.match.mirrored")
                    : symmetry.degrees() == 0 ? Messages.get("study.match.same") : Messages.get("study.match.rotated");
            images.putIfAbsent(
                    setup.transformed(symmetry).toPosition(wanted.rules()).diagramText(), how);
        }
        return search(
                chapter -> chapter.game().equals(wanted.game()),
                (node, position) -> Optional.ofNullable(images.get(position.diagramText())));
    }

    private List<Hit> search(Predicate<Chapter> relevant, BiFunction<Node, Position, Optional<String>> test) {

        List<Hit> hits = new ArrayList<>();
        for (int index = 0; index < study.chapters().size(); index++) {
            progress.accept((double) index / study.chapters().size());
            Chapter chapter = study.chapters().get(index);
            Ply start = Ply.start(chapter.start());
            Deque<Place> pending = new ArrayDeque<>();
            if (relevant.test(chapter)) {
                pending.push(new Place(chapter.root(), start));
            }
            while (!pending.isEmpty() && hits.size() < MOST_HITS && !cancelled.getAsBoolean()) {
                Place next = pending.pop();
                Cursor cursor = new Cursor(index, next.ply().path());
                test.apply(next.node(), next.ply().position())
                        .ifPresent(detail ->
                                hits.add(new Hit(cursor, next.ply().label() + " · " + chapter.name(), detail)));
                List<Node> children = next.node().children();
                for (int i = children.size() - 1; i >= 0; i--) {
                    pending.push(next.child(i));
                }
            }
        }
        return hits;
    }
}
