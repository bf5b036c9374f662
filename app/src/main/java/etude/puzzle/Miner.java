package etude.puzzle;

import etude.game.Game;
import etude.puzzle.Prospector.Sighting;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Collects sound and enjoyable puzzles from games, with no two alike under symmetry or from one stretch of a game. */
public final class Miner {
    /** The tag that says which game and turn a puzzle came from. */
    public static final String SOURCE = "Source";

    /** In turns of either side. */
    private static final int STRETCH = 12;

    /** What verifying a puzzle may cost from scratch, which keeps the replies to an attempt quick. */
    static final long MOST_PROOF_NODES = 250_000;

    private record Candidate(Sighting find, PackMix.Category kind, Appeal appeal, List<PuzzleTheme> themes) {}

    private final Oracle oracle;
    private final Composer composer;
    private final int most;
    private final PackMix mix;
    private final Set<String> fingerprints = new HashSet<>();
    private final List<Puzzle> puzzles = new ArrayList<>();

    /** One that takes all it finds. */
    public Miner(Oracle oracle, Function<Game, Tactics> tactics) {
        this(oracle, tactics, Integer.MAX_VALUE);
    }

    /** One that fills a pack of this size with a mix of goals and lengths. */
    public Miner(Oracle oracle, Function<Game, Tactics> tactics, int most) {
        this.composer = new Composer(oracle, tactics);
        this.oracle = oracle;
        this.most = most;
        this.mix = new PackMix(most);
    }

    /** Those found so far, in that order. A cancelled search leaves them whole. */
    public List<Puzzle> puzzles() {
        return List.copyOf(puzzles);
    }

    public boolean isFull() {
        return puzzles.size() >= most;
    }

    /** Searches a chapter, reporting the share of it that is done. */
    public void mine(Chapter game, DoubleConsumer progress) {
        List<Candidate> candidates = new ArrayList<>();
        for (Sighting find : Prospector.search(game, mix, oracle, progress)) {
            TurnProver.ifCheap(() -> assess(find)).ifPresent(candidates::add);
        }
        candidates.sort(Comparator.comparing(Candidate::appeal)
                .reversed()
                .thenComparingDouble(candidate -> mix.surplus(candidate.kind(), candidate.themes())));
        List<Integer> takenAt = new ArrayList<>();
        for (Candidate candidate : candidates) {
            int turn = candidate.find().turn();
            if (takenAt.stream().allMatch(other -> Math.abs(other - turn) >= STRETCH) && take(candidate, game)) {
                takenAt.add(turn);
            }
        }
    }

    private Optional<Candidate> assess(Sighting find) {
        PuzzleIdea idea = find.idea();
        PackMix.Category kind = PackMix.Category.of(idea);
        Appeal appeal = mix.wants(kind) ? Appeal.of(idea, oracle) : Appeal.DULL;
        if (appeal == Appeal.DULL) {
            return Optional.empty();
        }
        List<PuzzleTheme> themes = composer.themesOf(Composer.mainLine(idea, oracle.proofs(MOST_PROOF_NODES)));
        return Optional.of(new Candidate(find, kind, appeal, themes));
    }

    private boolean take(Candidate candidate, Chapter game) {
        PuzzleIdea idea = candidate.find().idea();
        boolean plain = candidate.appeal() == Appeal.PLAIN;
        if (isFull()
                || !mix.wants(candidate.kind())
                || (plain && !mix.wantsPlain(candidate.kind()))
                || !fingerprints.add(Puzzle.fingerprint(idea.start()))) {
            return false;
        }
        Puzzle puzzle = composer.writeOut(game.game().name() + " " + (puzzles.size() + 1), idea);
        if (!Verifier.verify(puzzle, oracle.fresh(), MOST_PROOF_NODES).isSound()) {
            return false;
        }
        String source = game.name() + ", turn " + (candidate.find().turn() / 2 + 1);
        puzzles.add(new Puzzle(puzzle.chapter().withTags(Map.of(SOURCE, source)).withDerivedId()));
        mix.add(candidate.kind(), plain, candidate.themes());
        return true;
    }
}
