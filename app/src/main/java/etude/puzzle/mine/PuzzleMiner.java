package etude.puzzle.mine;

import etude.game.Game;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.PuzzleSource;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.compose.PuzzleCandidate;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.mine.CandidateFinder.Found;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Collects sound and enjoyable puzzles from games, with no two alike under symmetry or from one stretch of a game. */
public final class PuzzleMiner {

    /** Between two puzzles of one game, in turns of either side. */
    private static final int LEAST_TURNS_APART = 6;

    /** What verifying a puzzle may cost from scratch, which keeps the replies to an attempt quick. */
    static final long MOST_PROOF_NODES = 150_000;

    private final PuzzleSearch search;
    private final PuzzleComposer composer;
    private final Function<Game, Tactics> tactics;
    private final PackQuotas quotas;
    private final Set<String> fingerprints = new HashSet<>();
    private final List<Puzzle> puzzles = new ArrayList<>();

    /** One that takes all it finds. */
    public PuzzleMiner(PuzzleSearch search, Function<Game, Tactics> tactics) {
        this(search, tactics, PackQuotas.mixOf(Integer.MAX_VALUE));
    }

    public PuzzleMiner(PuzzleSearch search, Function<Game, Tactics> tactics, PackQuotas quotas) {
        this.composer = new PuzzleComposer(search, tactics);
        this.search = search;
        this.tactics = tactics;
        this.quotas = quotas;
    }

    /** Those found so far, in that order. A cancelled search leaves them whole. */
    public List<Puzzle> puzzles() {
        return List.copyOf(puzzles);
    }

    public boolean isFull() {
        return quotas.isFull();
    }

    /** Searches a chapter, reporting the share of it that is done. */
    public void mine(Chapter game, DoubleConsumer progress) {
        mine(game, position -> true, progress);
    }

    /** Searches only some of a chapter's positions. */
    public void mine(Chapter game, Predicate<Position> where, DoubleConsumer progress) {
        Tactics gameTactics = tactics.apply(game.game());
        List<Found> finds =
                new ArrayList<>(new CandidateFinder(gameTactics, search, quotas).search(game, where, progress));
        finds.sort(Comparator.comparing(Found::kind)
                .thenComparingInt(find -> -find.candidate().turns()));
        List<Integer> takenAt = new ArrayList<>();
        Map<Found, PuzzleInterest> interests = new HashMap<>();
        for (PuzzleInterest wanted : List.of(PuzzleInterest.GOOD, PuzzleInterest.PLAIN)) {
            for (Found find : finds) {
                if (quotas.wants(find.kind(), wanted)
                        && takenAt.stream().allMatch(other -> Math.abs(other - find.turn()) >= LEAST_TURNS_APART)
                        && interests.computeIfAbsent(find, unused -> interestOf(find.candidate(), gameTactics))
                                == wanted
                        && take(find, wanted, game)) {
                    takenAt.add(find.turn());
                }
            }
        }
    }

    private PuzzleInterest interestOf(PuzzleCandidate candidate, Tactics gameTactics) {
        PuzzleKind kind = PuzzleKind.of(candidate.goal(), candidate.turns());
        if (!quotas.wants(kind, PuzzleInterest.PLAIN) && PuzzleInterest.looksPlain(candidate, gameTactics)) {
            return PuzzleInterest.DULL;
        }
        return TurnProver.ifCheap(() -> Optional.of(PuzzleInterest.of(candidate, gameTactics, search)))
                .orElse(PuzzleInterest.DULL);
    }

    private boolean take(Found find, PuzzleInterest interest, Chapter game) {
        if (!fingerprints.add(Puzzle.fingerprint(find.candidate().start()))
                || !isLikelyToPass(find.candidate())
                || !passesVerification(find.candidate())) {
            return false;
        }
        PuzzleCandidate candidate = longestSoundRun(find.candidate());
        quotas.add(find.kind(), interest);
        Puzzle puzzle = composer.writeOut(game.game().name() + " " + (puzzles.size() + 1), candidate);
        puzzles.add(new Puzzle(
                puzzle.chapter().withTags(PuzzleSource.tags(game, find.turn())).withDerivedId()));
        return true;
    }

    /** A best turn is dear to verify, so it must first stand out in a shorter search. */
    private boolean isLikelyToPass(PuzzleCandidate candidate) {
        return candidate.goal() != Goal.BEST
                || search.clearlyBest(candidate.start())
                        .filter(turn -> turn.end().equals(candidate.key().end()))
                        .isPresent();
    }

    /** Of a candidate that has passed. */
    private PuzzleCandidate longestSoundRun(PuzzleCandidate first) {
        PuzzleCandidate run = first.lengthened(search);
        while (!run.equals(first) && !passesVerification(run)) {
            run = run.withTurns(run.turns() - 1);
        }
        return run;
    }

    private boolean passesVerification(PuzzleCandidate candidate) {
        Puzzle bare = new Puzzle(Chapter.of("", candidate.start())
                .withRoot(Node.EMPTY.withLine(MovePath.of(candidate.key().moves())))
                .withPuzzle(new PuzzleSpec(candidate.goal(), candidate.turns(), List.of(), 0, List.of(), Map.of())));
        return !PuzzleVerifier.verify(bare, search.fresh(), MOST_PROOF_NODES).isFlawed();
    }
}
