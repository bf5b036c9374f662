package etude.puzzle;

import etude.game.Game;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses, from many mined puzzles, those that make a pack teach the most. It proves nothing: the miner has. */
public final class Curator {
    private static final double MIDDLEGAME_SHARE = 0.4;

    private record Offer(Puzzle puzzle, boolean middlegame) {
        String kind() {
            return puzzle.shortGoal() + (middlegame ? " in the middlegame" : "");
        }
    }

    private final Function<Game, Tactics> tactics;
    private final Composer composer;
    private final List<Offer> pack = new ArrayList<>();

    /** How many puzzles of the pack have each theme, and are of each kind. */
    private final Map<String, Integer> counts = new HashMap<>();

    private Curator(Oracle oracle, Function<Game, Tactics> tactics) {
        this.tactics = tactics;
        composer = new Composer(oracle, tactics);
    }

    /**
     * The kept puzzles under their own names, and then others, numbered on, until there are {@code size} or no more will do. All have their themes worked out anew.
     */
    public static List<Puzzle> pack(
            List<Puzzle> kept, List<Puzzle> found, int size, Oracle oracle, Function<Game, Tactics> tactics) {
        Curator curator = new Curator(oracle, tactics);
        Set<String> seen = new HashSet<>();
        for (Puzzle puzzle : kept) {
            seen.add(Puzzle.fingerprint(puzzle.start()));
            curator.add(curator.offer(puzzle));
        }
        List<Offer> offers = found.stream()
                .filter(puzzle -> seen.add(Puzzle.fingerprint(puzzle.start())) && curator.greedFails(puzzle))
                .map(curator::offer)
                .filter(offer -> !offer.puzzle.spec().themes().isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        int number = kept.stream().mapToInt(Curator::numberOf).max().orElse(0);
        while (curator.pack.size() < size && !offers.isEmpty()) {
            Offer next = curator.takeMostWanted(offers);
            Chapter named = next.puzzle
                    .chapter()
                    .withName(next.puzzle.game().name() + " " + ++number)
                    .withDerivedId();
            curator.add(new Offer(new Puzzle(named), next.middlegame));
        }
        return curator.pack.stream().map(Offer::puzzle).toList();
    }

    private static int numberOf(Puzzle puzzle) {
        String name = puzzle.chapter().name();
        String last = name.substring(name.lastIndexOf(' ') + 1);
        return last.matches("[0-9]{1,8}") ? Integer.parseInt(last) : 0;
    }

    private boolean greedFails(Puzzle puzzle) {
        return puzzle.key()
                .filter(key -> !new TurnChoices(puzzle.start(), tactics.apply(puzzle.game())).isGreedy(key))
                .isPresent();
    }

    private Offer offer(Puzzle puzzle) {
        PuzzleSpec old = puzzle.spec();
        List<String> themes = puzzle.solution().map(composer::themesOf).orElse(old.themes());
        PuzzleSpec spec =
                new PuzzleSpec(old.goal(), old.turns(), themes, old.difficulty(), old.hints(), old.unknownFields());
        return new Offer(
                new Puzzle(puzzle.chapter().withPuzzle(spec)),
                tactics.apply(puzzle.game()).isMiddlegame(puzzle.start()));
    }

    private Offer takeMostWanted(List<Offer> offers) {
        boolean shortOfMiddlegames =
                pack.stream().filter(Offer::middlegame).count() < MIDDLEGAME_SHARE * (pack.size() + 1);
        Comparator<Offer> wanted = Comparator.comparing((Offer offer) -> shortOfMiddlegames && !offer.middlegame)
                .thenComparingInt(this::surplus);
        return offers.remove((int) IntStream.range(0, offers.size())
                .boxed()
                .min(Comparator.comparing(offers::get, wanted))
                .orElseThrow());
    }

    /** Lowest for a rare theme in a rare kind of puzzle. */
    private int surplus(Offer offer) {
        int rarest = offer.puzzle.spec().themes().stream()
                .mapToInt(theme -> counts.getOrDefault(theme, 0))
                .min()
                .orElseThrow();
        return 2 * rarest + counts.getOrDefault(offer.kind(), 0);
    }

    private void add(Offer offer) {
        pack.add(offer);
        counts.merge(offer.kind(), 1, Integer::sum);
        offer.puzzle.spec().themes().forEach(theme -> counts.merge(theme, 1, Integer::sum));
    }
}
