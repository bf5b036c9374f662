package etude.puzzle.mine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts a growing pack against the limits that keep it graded, varied and deep. It aims a little inside each. */
final class PackBalance {
    private static final int BAND = 100;
    private static final double MOST_IN_A_BAND = 0.2;
    private static final double MOST_WITH_A_THEME = 0.35;
    private static final int FEWEST_WITH_A_THEME = 20;
    private static final double FEWEST_LONG = 0.25;
    private static final double FEWEST_BEST_TURNS = 0.2;
    private static final double MOST_BEST_TURNS = 2 / 3.0;
    /** Most easy puzzles are plain, but a beginner needs them. */
    private static final double FEWEST_EASY = 0.08;

    private static final int HARD_FROM = 1400;
    private static final double MOST_HARD_BY_RULE_OF_THUMB = 0.15;

    /** How far inside a limit it aims, as a share of that limit. */
    private static final double ROOM = 0.07;

    /** The rule of thumb's ties are counted by chance, and whoever follows it may break them better. */
    private static final double ROOM_FOR_TIES = 0.25;

    /** A wish, and no limit. */
    private static final double MIDDLEGAME_SHARE = 0.4;

    private static final int MOST_THEMES = 3;

    /** A theme this common says little, and is given only to the puzzles whose explanation names it. */
    private static final double COMMON_THEME = 0.25;

    enum Fit {
        WELL_INSIDE,
        NEAR_A_LIMIT,
        BEYOND_A_LIMIT
    }

    private final int size;
    private final List<String> ideas;
    private final Map<Integer, Integer> bands = new TreeMap<>();
    private final Map<String, Integer> themes = new TreeMap<>();
    private final Map<String, Integer> named = new TreeMap<>();
    private final Map<PuzzleKind, Integer> kinds = new EnumMap<>(PuzzleKind.class);
    private int count;
    private int longOnes;
    private int easy;
    private int middlegames;
    private int unexplained;
    private int hard;
    private double hardByRuleOfThumb;

    /** @param ideas those that each need their puzzles */
    PackBalance(int size, List<String> ideas) {
        this.size = size;
        this.ideas = List.copyOf(ideas);
    }

    boolean isFull() {
        return count >= size;
    }

    /** Counts a puzzle in, and gives its themes: the idea that its explanation names, and then the rarest that it shows. */
    List<String> add(PackEntry entry) {
        List<String> ofEntry = entry.ideas();
        List<String> others = ofEntry.stream()
                .skip(1)
                .filter(idea -> with(idea) < mostWithALesserTheme())
                .sorted(Comparator.comparingInt(this::with))
                .limit(MOST_THEMES - 1)
                .sorted(Comparator.comparingInt(ofEntry::indexOf))
                .toList();
        List<String> given =
                Stream.concat(ofEntry.stream().limit(1), others.stream()).toList();
        given.forEach(theme -> themes.merge(theme, 1, Integer::sum));
        entry.named().ifPresent(idea -> named.merge(idea, 1, Integer::sum));
        bands.merge(entry.difficulty() / BAND, 1, Integer::sum);
        kinds.merge(entry.kind(), 1, Integer::sum);
        count++;
        longOnes += entry.isLong() ? 1 : 0;
        easy += entry.isEasy() ? 1 : 0;
        middlegames += entry.middlegame() ? 1 : 0;
        unexplained += entry.named().isEmpty() ? 1 : 0;
        if (entry.difficulty() >= HARD_FROM) {
            hard++;
            hardByRuleOfThumb += entry.byRuleOfThumb();
        }
        return given;
    }

    /** Without those after the first that have become too common, now that all puzzles have named their ideas. */
    List<String> thinned(List<String> given) {
        List<String> left = new ArrayList<>(given);
        for (String theme : given.stream().skip(1).toList()) {
            if (with(theme) > mostWithALesserTheme()) {
                left.remove(theme);
                themes.merge(theme, -1, Integer::sum);
            }
        }
        return left;
    }

    private double mostWithALesserTheme() {
        return Math.max(FEWEST_WITH_A_THEME, COMMON_THEME * size);
    }

    /** Where one more of its like would take the pack. */
    Fit fit(PackEntry entry) {
        if (!exceeds(entry, ROOM, ROOM_FOR_TIES)) {
            return Fit.WELL_INSIDE;
        }
        return exceeds(entry, 0, 0) ? Fit.BEYOND_A_LIMIT : Fit.NEAR_A_LIMIT;
    }

    private boolean exceeds(PackEntry entry, double room, double roomForTies) {
        return isAtMost(inBandOf(entry), (1 - room) * MOST_IN_A_BAND)
                || entry.named()
                        .filter(idea -> isAtMost(named.getOrDefault(idea, 0), (1 - room) * MOST_WITH_A_THEME))
                        .isPresent()
                || (entry.isBestTurn() && isAtMost(bestTurns(), (1 - room) * MOST_BEST_TURNS))
                || (entry.difficulty() >= HARD_FROM
                        && entry.byRuleOfThumb() > 0
                        && hardByRuleOfThumb + entry.byRuleOfThumb()
                                > (1 - roomForTies) * MOST_HARD_BY_RULE_OF_THUMB * (hard + 1));
    }

    /** Whether all the places left are needed for what the pack lacks. */
    boolean hasNoPlaceToSpare() {
        return size - count <= placesNeeded();
    }

    /** Whether the pack has too few of its like. */
    boolean isLacking(PackEntry entry) {
        return (entry.isLong() && longOnesNeeded() > 0)
                || (entry.isBestTurn() && bestTurnsNeeded() > 0)
                || (entry.isEasy() && easyOnesNeeded() > 0)
                || entry.named().filter(idea -> neededWith(idea) > 0).isPresent()
                || entry.shown().stream().anyMatch(idea -> neededWith(idea) > 0);
    }

    boolean wantsAMiddlegame() {
        return middlegames < MIDDLEGAME_SHARE * (count + 1);
    }

    /** Lowest for a puzzle of a rare kind, difficulty and idea. */
    int commonness(PackEntry entry) {
        int ofIdea = entry.named()
                .map(this::with)
                .orElseGet(
                        () -> entry.shown().stream().mapToInt(this::with).min().orElse(count));
        return 2 * ofIdea + 2 * inBandOf(entry) + kinds.getOrDefault(entry.kind(), 0);
    }

    /** A sentence for each limit that the pack does not meet. */
    List<String> missedLimits() {
        List<String> missed = new ArrayList<>();
        if (count < size) {
            missed.add("there are " + count + " puzzles, and not " + size);
        }
        bands.forEach((band, many) -> addIfAbove(
                missed, many, count, MOST_IN_A_BAND, "are rated " + band * BAND + " to " + ((band + 1) * BAND - 1)));
        themes.forEach((theme, many) -> addIfAbove(missed, many, count, MOST_WITH_A_THEME, "have the theme " + theme));
        ideas.stream()
                .filter(idea -> with(idea) < FEWEST_WITH_A_THEME)
                .forEach(idea -> missed.add(
                        with(idea) + " have the theme " + idea + ", and the least is " + FEWEST_WITH_A_THEME));
        addIfBelow(missed, longOnes, FEWEST_LONG, "ask for three turns or more");
        addIfBelow(missed, easy, FEWEST_EASY, "are easy");
        addIfBelow(missed, bestTurns(), FEWEST_BEST_TURNS, "are best turns");
        addIfAbove(missed, bestTurns(), count, MOST_BEST_TURNS, "are best turns");
        addIfAbove(
                missed,
                hardByRuleOfThumb,
                hard,
                MOST_HARD_BY_RULE_OF_THUMB,
                "rated " + HARD_FROM + " or more yield to the rule of thumb");
        if (unexplained > 0) {
            missed.add(unexplained + " of the kept puzzles have no reason");
        }
        return missed;
    }

    private static void addIfAbove(List<String> missed, double many, int all, double most, String what) {
        if (many > most * all) {
            missed.add(
                    String.format(Locale.ROOT, "%.0f of %d %s, and the most is %.0f%%", many, all, what, 100 * most));
        }
    }

    private void addIfBelow(List<String> missed, int many, double least, String what) {
        if (many < least * count) {
            missed.add(
                    String.format(Locale.ROOT, "%d of %d %s, and the least is %.0f%%", many, count, what, 100 * least));
        }
    }

    private boolean isAtMost(int many, double most) {
        return many > 0 && many + 1 > most * size;
    }

    private int placesNeeded() {
        return longOnesNeeded()
                + easyOnesNeeded()
                + bestTurnsNeeded()
                + ideas.stream().mapToInt(this::neededWith).sum();
    }

    private int longOnesNeeded() {
        return needed(longOnes, FEWEST_LONG * size);
    }

    private int easyOnesNeeded() {
        return needed(easy, FEWEST_EASY * size);
    }

    private int bestTurnsNeeded() {
        return needed(bestTurns(), FEWEST_BEST_TURNS * size);
    }

    private int neededWith(String idea) {
        return ideas.contains(idea) ? needed(with(idea), FEWEST_WITH_A_THEME) : 0;
    }

    private static int needed(int many, double least) {
        return Math.max(0, (int) Math.ceil((1 + ROOM) * least) - many);
    }

    private int with(String theme) {
        return themes.getOrDefault(theme, 0);
    }

    private int inBandOf(PackEntry entry) {
        return bands.getOrDefault(entry.difficulty() / BAND, 0);
    }

    private int bestTurns() {
        return kinds.getOrDefault(PuzzleKind.BEST_TURN, 0);
    }
}
