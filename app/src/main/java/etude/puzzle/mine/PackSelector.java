package etude.puzzle.mine;

import etude.game.Game;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses, from many mined puzzles, those that make a pack teach the most. */
public final class PackSelector {
    private static final double MIDDLEGAME_SHARE = 0.4;

    /** A plain puzzle is taken only if its theme and kind are this much rarer than the others'. */
    private static final int PLAIN_SURPLUS = 300;

    /** A theme with so many puzzles needs no more than any other. */
    private static final int ENOUGH_OF_A_THEME = 100;

    /** With fewer pieces, trying every turn is as quick as thinking. */
    private static final int FEWEST_PIECES = 14;

    /** With fewer squares left, a best turn is found by counting to the end, and not by an idea. */
    private static final int FEWEST_TARGETS = 6;

    private record Entry(Puzzle puzzle, boolean middlegame, boolean plain) {
        String kind() {
            return puzzle.shortGoal() + (middlegame ? " in the middlegame" : "");
        }
    }

    private final Function<Game, Tactics> tactics;
    private final PuzzleComposer composer;
    private final PuzzleSearch search;
    private final List<Entry> pack = new ArrayList<>();

    /** How many puzzles of the pack have each theme, and are of each kind. */
    private final Map<String, Integer> counts = new HashMap<>();

    private PackSelector(PuzzleSearch search, Function<Game, Tactics> tactics) {
        this.tactics = tactics;
        this.search = search;
        composer = new PuzzleComposer(search, tactics);
    }

    /**
     * The kept puzzles under their own names, and then others, numbered on, until there are {@code size} or no more will
     * do. One that is unsound or doubted is not added. All have their themes worked out anew.
     */
    public static List<Puzzle> pack(
            List<Puzzle> kept, List<Puzzle> found, int size, PuzzleSearch search, Function<Game, Tactics> tactics) {
        PackSelector selector = new PackSelector(search, tactics);
        Set<String> seen = new HashSet<>();
        for (Puzzle puzzle : kept) {
            seen.add(Puzzle.fingerprint(puzzle.start()));
            selector.add(selector.entry(puzzle, false));
        }
        List<Entry> entries = found.stream()
                .filter(puzzle -> seen.add(Puzzle.fingerprint(puzzle.start())))
                .flatMap(puzzle -> selector.assess(puzzle).stream())
                .filter(entry -> !entry.puzzle.spec().themes().isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        int number = kept.stream().mapToInt(PackSelector::numberOf).max().orElse(0);
        while (selector.pack.size() < size && !entries.isEmpty()) {
            Entry next = selector.takeMostWanted(entries);
            if (PuzzleVerifier.verify(next.puzzle, search).isFlawed()) {
                continue;
            }
            Chapter named = next.puzzle
                    .chapter()
                    .withName(next.puzzle.game().name() + " " + ++number)
                    .withDerivedId();
            selector.add(new Entry(new Puzzle(named), next.middlegame, next.plain));
        }
        return selector.pack.stream().map(Entry::puzzle).toList();
    }

    private static int numberOf(Puzzle puzzle) {
        String name = puzzle.chapter().name();
        String last = name.substring(name.lastIndexOf(' ') + 1);
        return last.matches("[0-9]{1,8}") ? Integer.parseInt(last) : 0;
    }

    /** Empty if the tempting turn is right. */
    private Optional<Entry> assess(Puzzle puzzle) {
        TurnChoices choices = new TurnChoices(puzzle.start(), tactics.apply(puzzle.game()));
        boolean sparse = puzzle.start().setup().pieces().size() < FEWEST_PIECES;
        return puzzle.key()
                .filter(key -> !choices.isGreedy(key))
                .map(key -> entry(
                        puzzle,
                        sparse
                                || switch (puzzle.goal()) {
                                    case WIN ->
                                        puzzle.turns() == 1 || PuzzleInterest.isWonAnyway(puzzle.start(), 1, search);
                                    case DEFEND -> false;
                                    case BEST -> choices.targets() < FEWEST_TARGETS;
                                }));
    }

    private Entry entry(Puzzle puzzle, boolean plain) {
        PuzzleSpec old = puzzle.spec();
        List<String> themes = puzzle.solution().map(composer::themesOf).orElse(old.themes());
        PuzzleSpec spec =
                new PuzzleSpec(old.goal(), old.turns(), themes, old.difficulty(), old.hints(), old.unknownFields());
        return new Entry(
                new Puzzle(puzzle.chapter().withPuzzle(spec)),
                tactics.apply(puzzle.game()).isMiddlegame(puzzle.start()),
                plain);
    }

    private Entry takeMostWanted(List<Entry> entries) {
        boolean shortOfMiddlegames =
                pack.stream().filter(Entry::middlegame).count() < MIDDLEGAME_SHARE * (pack.size() + 1);
        Comparator<Entry> wanted = Comparator.comparing((Entry entry) -> shortOfMiddlegames && !entry.middlegame)
                .thenComparingInt(this::surplus);
        return entries.remove((int) IntStream.range(0, entries.size())
                .boxed()
                .min(Comparator.comparing(entries::get, wanted))
                .orElseThrow());
    }

    /** Lowest for a rare kind of puzzle that has a rare theme, and no common one. */
    private int surplus(Entry entry) {
        IntSummaryStatistics themes = entry.puzzle.spec().themes().stream()
                .mapToInt(theme -> counts.getOrDefault(theme, 0))
                .summaryStatistics();
        return 3 * Math.min(themes.getMin(), ENOUGH_OF_A_THEME)
                + themes.getMax() / 3
                + counts.getOrDefault(entry.kind(), 0)
                + (entry.plain ? PLAIN_SURPLUS : 0);
    }

    private void add(Entry entry) {
        pack.add(entry);
        counts.merge(entry.kind(), 1, Integer::sum);
        entry.puzzle.spec().themes().forEach(theme -> counts.merge(theme, 1, Integer::sum));
    }
}
