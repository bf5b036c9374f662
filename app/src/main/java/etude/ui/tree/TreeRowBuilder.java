package etude.ui.tree;

import etude.game.Side;
import etude.study.EvaluationGlyph;
import etude.study.Glyph;
import etude.study.MoveTimes;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Ply;
import etude.study.TextLimits;
import etude.study.Transpositions;
import etude.ui.tree.TreeToken.Kind;
import java.text.BreakIterator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts tokens into rows: the main line into a table of turns, all else into running text that wraps. */
final class TreeRowBuilder {
    /** The whole tree is laid out at every key that is typed. The comment box has the rest of a longer comment. */
    private static final int LONGEST_TEXT = 5000;

    private final TreeMetrics metrics;
    private final Transpositions transpositions;
    private final List<TreeRow> rows = new ArrayList<>();
    private List<TreeToken> tokens = new ArrayList<>();
    private int depth;
    private int x;
    private int y;

    /** The table row is waiting for the second side's turn. */
    private boolean awaitsSecondSide;

    TreeRowBuilder(TreeMetrics metrics, Transpositions transpositions) {
        this.metrics = metrics;
        this.transpositions = transpositions;
    }

    List<TreeRow> finish() {
        if (!rows.isEmpty() && !rows.get(rows.size() - 1).tabular()) {
            addMargin();
        }
        return rows;
    }

    /** {@code better} begins a line that is only to be hinted at. */
    void tableTurn(List<Place> turn, @Nullable Ply better) {
        Ply first = turn.get(0).ply();
        boolean second = first.mover() == Side.SECOND;
        if (!second || !awaitsSecondSide) {
            startRow(0, true, false);
            tokens.add(TreeToken.of(Kind.NUMBER, Integer.toString(first.number()), 0, metrics.numberWidth(), null));
            if (second) {
                tokens.add(TreeToken.of(Kind.REPEATED_ACTION, "…", metrics.numberWidth(), metrics.columnWidth(), null));
            }
        }
        x = metrics.column(first.mover());
        int spare = metrics.columnWidth()
                - turn.stream().mapToInt(place -> width(place, true)).sum();
        int share = metrics.columnWidth() / turn.size();
        // Equal shares keep second actions in line, unless a glyph needs the room.
        boolean equalShares = turn.stream().allMatch(place -> width(place, true) <= share);
        for (Place place : turn) {
            addMove(place, equalShares ? share : width(place, true) + spare / turn.size());
        }
        Place last = turn.get(turn.size() - 1);
        int room = equalShares ? share - width(last, true) : 0;
        boolean timed = addTime(last, room);
        if (better != null) {
            String text = !timed && turn.size() == 1 && padded(better.text()) + metrics.padding() <= room
                    ? better.text()
                    : "";
            int width = padded(text) + metrics.padding();
            tokens.add(TreeToken.of(Kind.BETTER_LINE, text, x - width, width, better));
        }
        awaitsSecondSide = !second;
    }

    /** At the end of the move's cell, if there is room: the clock, or else the time taken. */
    private boolean addTime(Place place, int room) {
        MoveTimes times = place.node().notes().times();
        Duration time = times.clock() == null ? times.elapsed() : times.clock();
        String text = time == null ? "" : MoveTimes.display(time);
        boolean fits = time != null && padded(text) <= room;
        if (fits) {
            tokens.add(TreeToken.of(Kind.TIME, text, x - padded(text), padded(text), place.ply()));
        }
        return fits;
    }

    /** A turn is never split between rows. */
    void runningTurn(List<Place> turn, boolean numbered) {
        Ply first = turn.get(0).ply();
        boolean repeatsAction = !first.opensTurn() && !first.parent().path().isRoot();
        String number = numbered || first.mover() == Side.FIRST ? first.numberText() : "";
        int numberWidth = number.isEmpty() ? 0 : metrics.running().stringWidth(number) + metrics.padding();
        wrapUnlessFits(numberWidth
                + turn.stream().mapToInt(place -> width(place, false)).sum());
        if (!number.isEmpty()) {
            add(Kind.NUMBER, number, numberWidth, null);
        }
        if (repeatsAction) {
            add(
                    Kind.REPEATED_ACTION,
                    first.parent().text(),
                    padded(first.parent().text()),
                    first.parent());
        }
        turn.forEach(place -> addMove(place, width(place, false)));
        x += turn.size() > 1 ? metrics.padding() : 0;
    }

    /** Runs on in the current row, and keeps the comment's own line breaks. */
    void text(Kind kind, String text, @Nullable Ply ply) {
        List<String> paragraphs = TextLimits.clip(text, LONGEST_TEXT)
                .strip()
                .replace('\t', ' ')
                .lines()
                .toList();
        for (int i = 0; i < paragraphs.size(); i++) {
            if (i > 0) {
                startRunning(depth);
            }
            paragraph(kind, paragraphs.get(i), ply);
        }
    }

    private void paragraph(Kind kind, String text, @Nullable Ply ply) {
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        int start = 0;
        while (start < text.length()) {
            int end = fittingEnd(text, start);
            if (end < text.length()) {
                int wordEnd = breaks.preceding(end + 1);
                end = wordEnd > start || !atRowStart()
                        ? Math.max(start, wordEnd)
                        : Math.max(end, text.offsetByCodePoints(start, 1));
            }
            if (end > start) {
                add(kind, text.substring(start, end), padded(text.substring(start, end)), ply);
            }
            if (end < text.length()) {
                startRunning(depth);
            }
            start = end;
        }
    }

    private int fittingEnd(String text, int start) {
        int room = metrics.width() - x - 2 * metrics.padding();
        int fits = start;
        int tooFar = Math.min(text.length(), start + Math.max(0, room)) + 1;
        while (tooFar - fits > 1) {
            int middle = (fits + tooFar) >>> 1;
            if (metrics.running().stringWidth(text.substring(start, middle)) <= room) {
                fits = middle;
            } else {
                tooFar = middle;
            }
        }
        return fits > start && Character.isHighSurrogate(text.charAt(fits - 1)) ? fits - 1 : fits;
    }

    void startRunning(int rowDepth) {
        startRow(rowDepth, false, false);
    }

    void startVariation(int rowDepth) {
        startRow(rowDepth, false, true);
    }

    /** The handle, on the guide at the start of the row, that folds or unfolds the variations of a position. */
    void fold(Kind kind, String text, Ply fork) {
        int left = metrics.guide(depth) - metrics.signWidth() / 2 - metrics.padding();
        tokens.add(TreeToken.of(kind, text, left, x - left + (text.isEmpty() ? 0 : padded(text)), fork));
    }

    private void startRow(int rowDepth, boolean tabular, boolean opensVariation) {
        if (rows.isEmpty() ? !tabular : rows.get(rows.size() - 1).tabular() != tabular) {
            addMargin();
        }
        tokens = new ArrayList<>();
        rows.add(new TreeRow(y, metrics.rowHeight(tabular), rowDepth, tabular, opensVariation, tokens));
        y += metrics.rowHeight(tabular);
        depth = rowDepth;
        x = metrics.indent(depth);
        awaitsSecondSide = false;
    }

    /** The margin above and below a block of running text. */
    private void addMargin() {
        rows.add(new TreeRow(y, metrics.padding(), 0, false, false, List.of()));
        y += metrics.padding();
    }

    private boolean atRowStart() {
        return x == metrics.indent(depth);
    }

    private void wrapUnlessFits(int width) {
        if (!atRowStart() && x + width > metrics.width()) {
            startRunning(depth);
        }
    }

    private void add(Kind kind, String text, int width, @Nullable Ply ply) {
        tokens.add(TreeToken.of(kind, text, x, width, ply));
        x += width;
    }

    private void addMove(Place place, int width) {
        Glyph glyph = Glyph.of(place.node().notes()).orElse(null);
        tokens.add(new TreeToken(Kind.MOVE, textOf(place), x, width, place.ply(), glyph, transposes(place)));
        x += width;
    }

    private int width(Place place, boolean tabular) {
        return metrics.font(tabular).stringWidth(textOf(place))
                + 2 * metrics.padding()
                + (transposes(place) ? metrics.signWidth() : 0);
    }

    private int padded(String text) {
        return metrics.running().stringWidth(text) + 2 * metrics.padding();
    }

    private boolean transposes(Place place) {
        return transpositions.includes(place.ply());
    }

    private static String textOf(Place place) {
        Notes notes = place.node().notes();
        return notes.glyphs().isEmpty()
                ? place.ply().text()
                : place.ply().text()
                        + Glyph.of(notes).map(Glyph::symbol).orElse("")
                        + EvaluationGlyph.of(notes).stream()
                                .map(glyph -> " " + glyph.symbol())
                                .collect(Collectors.joining());
    }
}
