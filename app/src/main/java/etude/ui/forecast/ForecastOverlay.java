package etude.ui.forecast;

import etude.analysis.ScoreText;
import etude.analysis.forecast.Ending;
import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.ForecastChange;
import etude.diagram.AnalysisOverlay;
import etude.diagram.CellForecast;
import etude.diagram.GamePainter;
import etude.diagram.Legend;
import etude.diagram.LegendSign;
import etude.game.Cell;
import etude.game.Side;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A forecast as the board shows it: who will own each cell, or how the game will be lost and which pieces are hunted. */
public final class ForecastOverlay {
    /** A blunder changes half the board, and only the largest changes tell its story. */
    private static final int MOST_GAINS = 6;

    /** A rarer ending is not named, unless it is the likeliest. */
    private static final double WORTH_NAMING = 0.15;

    /** Some type is always the likeliest to run out. Only from this share of the games on is it hunted. */
    private static final double HUNTED = 0.33;

    private record ChangedEnding(Ending ending, ForecastChange change, String cause) {}

    private final GamePainter painter;
    private final Forecast forecast;
    private final Map<Cell, Side> gainers = new HashMap<>();
    private final List<Legend.Entry> notes = new ArrayList<>();
    private final List<Legend.Entry> leadingNotes = new ArrayList<>();
    private Optional<ChangedEnding> changed = Optional.empty();
    private boolean busy;

    public ForecastOverlay(GamePainter painter, Forecast forecast) {
        this.painter = painter;
        this.forecast = forecast;
    }

    /** Shows nothing yet but that a forecast is on its way. */
    public static AnalysisOverlay waiting() {
        return AnalysisOverlay.ofForecast(
                Map.of(), new Legend(List.of(Legend.Entry.words(Messages.get("forecast.waiting"))), true));
    }

    /** Shows where two forecasts differ most, one of which is this overlay's own. {@code cause} names the move. */
    public ForecastOverlay marking(ForecastChange change, String cause) {
        if (forecast.owners().isEmpty()) {
            markEnding(change, cause);
        } else {
            markCells(change, cause);
        }
        return this;
    }

    /** There is room for one change. Of a move that is still to be made, it may be that an ending becomes rarer. */
    private void markEnding(ForecastChange change, String cause) {
        boolean ahead = change.from().equals(forecast);
        List<ForecastChange.Rise<Ending>> falls =
                ahead ? new ForecastChange(change.to(), change.from()).likelierEndings() : List.of();
        changed = Stream.concat(change.likelierEndings().stream(), falls.stream())
                .findFirst()
                .map(rise -> new ChangedEnding(rise.subject(), change, cause));
        if (changed.isEmpty()) {
            (ahead ? leadingNotes : notes).add(Legend.Entry.words(Messages.get("forecast.noChange", cause)));
        }
    }

    private void markCells(ForecastChange change, String cause) {
        record Gain(Side side, ForecastChange.Rise<Cell> rise) {}
        Arrays.stream(Side.values())
                .flatMap(side -> change.cellsGained(side).stream().map(rise -> new Gain(side, rise)))
                .sorted(Comparator.comparingDouble(gain -> -gain.rise().size()))
                .limit(MOST_GAINS)
                .forEach(gain -> gainers.put(gain.rise().subject(), gain.side()));
        List<Side> sides = gainers.values().stream().distinct().sorted().toList();
        if (sides.isEmpty()) {
            notes.add(Legend.Entry.words(Messages.get("forecast.noChange", cause)));
        }
        for (Side side : sides) {
            boolean last = side == sides.get(sides.size() - 1);
            notes.add(new Legend.Entry(
                    LegendSign.gain(painter, side), last ? Messages.get("forecast.gains", cause) : ""));
        }
    }

    /** Says that what the move changes is on its way. */
    ForecastOverlay awaiting(String move) {
        notes.add(Legend.Entry.words(Messages.get("forecast.waitingForChange", move)));
        busy = true;
        return this;
    }

    public AnalysisOverlay overlay() {
        Map<Cell, CellForecast> cells = new HashMap<>();
        List<Legend.Entry> entries = new ArrayList<>();
        if (forecast.position().isOver()) {
            entries.add(Legend.Entry.words(Messages.get("forecast.gameOver")));
        } else if (forecast.owners().isEmpty()) {
            addEndings(cells, entries);
        } else {
            addOwners(cells, entries);
        }
        entries.addAll(notes);
        return AnalysisOverlay.ofForecast(cells, new Legend(entries, busy));
    }

    private void addOwners(Map<Cell, CellForecast> cells, List<Legend.Entry> entries) {
        forecast.owners().forEach((cell, owner) -> {
            String share = ScoreText.percent(owner.of(owner.favourite()));
            cells.put(cell, new CellForecast.Owned(owner.favourite(), owner.lead(), share, gainers.get(cell)));
        });
        entries.add(Legend.Entry.words(Messages.get("forecast.owners")));
        for (Side side : Side.values()) {
            entries.add(new Legend.Entry(
                    LegendSign.owned(painter, side), forecast.position().game().sideName(side)));
        }
    }

    private void addEndings(Map<Cell, CellForecast> cells, List<Legend.Entry> entries) {
        entries.add(Legend.Entry.words(
                forecast.endings().isEmpty() ? Messages.get("forecast.nothing") : Messages.get("forecast.endings")));
        entries.addAll(leadingNotes);
        changed.ifPresent(one -> {
            double share = one.change.to().share(one.ending);
            String before = ScoreText.percent(one.change.from().share(one.ending));
            String words = Messages.get("forecast.endingChanges", one.ending.title(), before, ScoreText.percent(share));
            entries.add(entry(one.ending, share, words, cells));
            entries.add(Legend.Entry.words(Messages.get("forecast.cause", one.cause)));
        });
        for (Forecast.EndingShare likely : forecast.endings()) {
            boolean named =
                    changed.filter(one -> one.ending.equals(likely.ending())).isPresent();
            if (!named
                    && (likely.share() >= WORTH_NAMING
                            || likely.equals(forecast.endings().get(0)))) {
                String words =
                        Messages.get("forecast.ending", likely.ending().title(), ScoreText.percent(likely.share()));
                entries.add(entry(likely.ending(), likely.share(), words, cells));
            }
        }
    }

    /** Only the first of the types that may well run out is marked on the board. */
    private Legend.Entry entry(Ending ending, double share, String words, Map<Cell, CellForecast> cells) {
        List<Cell> hunted = cells.isEmpty() && share >= HUNTED ? ending.hunted(forecast.position()) : List.of();
        hunted.forEach(cell -> cells.put(cell, new CellForecast.Hunted()));
        return new Legend.Entry(hunted.isEmpty() ? null : LegendSign.hunted(painter), words);
    }
}
