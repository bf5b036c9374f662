package etude.library.report;

import etude.analysis.review.ReviewedTurn;
import etude.game.Game;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.compose.PuzzleDraft;
import etude.puzzle.compose.PuzzleDraftSolver;
import etude.puzzle.mine.PuzzleMiner;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Makes puzzles of the positions in which a player went wrong. Only those with no fault and no doubt are kept. */
public final class MistakePuzzles {
    public static final int MOST_PUZZLES = 20;
    private static final int MOST_TRIES = 60;
    /** In turns. A longer proof is dear to check, and too much to ask of a player. */
    private static final int LONGEST_PROOF = 7;
    /** A best turn has to be this many points ahead of every other, the one that was played included. */
    private static final double LEAST_LOSS = 30;

    private final Monitor monitor;
    private final PuzzleSearch search;
    private final PuzzleComposer composer;
    private final PuzzleDraftSolver draftSolver;

    public MistakePuzzles(Function<Game, Tactics> tactics, Monitor monitor) {
        this.monitor = monitor;
        search = new PuzzleSearch(monitor::isCancelled);
        composer = new PuzzleComposer(search, tactics);
        draftSolver = new PuzzleDraftSolver(search, tactics);
    }

    /** Tries the mistakes in their order, and each position once. If cancelled, it returns those made so far. */
    public List<Chapter> from(List<Mistake> mistakes) {
        Set<String> seen = new HashSet<>();
        List<Mistake> tries = mistakes.stream()
                .filter(mistake ->
                        !goalsOf(mistake.turn()).isEmpty() && seen.add(Puzzle.fingerprint(mistake.position())))
                .limit(MOST_TRIES)
                .toList();
        List<Chapter> puzzles = new ArrayList<>();
        try {
            for (int i = 0; i < tries.size() && puzzles.size() < MOST_PUZZLES; i++) {
                monitor.progress(Math.max(i / (double) tries.size(), puzzles.size() / (double) MOST_PUZZLES));
                puzzleOf(tries.get(i)).ifPresent(puzzles::add);
            }
        } catch (CancellationException cancelled) {
            // The puzzle in hand is dropped; those before it are whole.
        }
        return puzzles;
    }

    /** The goals that the review makes likely, the provable ones first. */
    private static List<Goal> goalsOf(ReviewedTurn turn) {
        List<Goal> goals = new ArrayList<>();
        if (turn.before().isWonBy(turn.mover())
                && turn.before().verdict(turn.mover()).turns() <= LONGEST_PROOF) {
            goals.add(Goal.WIN);
        }
        if (turn.after().isWonBy(turn.mover().opponent()) && lossIn(turn) <= LONGEST_PROOF) {
            goals.add(Goal.DEFEND);
        }
        if (turn.loss() >= LEAST_LOSS) {
            goals.add(Goal.BEST);
        }
        return goals;
    }

    private static int lossIn(ReviewedTurn turn) {
        return Math.max(1, turn.after().verdict(turn.mover()).turns());
    }

    private Optional<Chapter> puzzleOf(Mistake mistake) {
        String source = mistake.game().title() + ", " + mistake.name();
        Position played = mistake.turn().after().position();
        return goalsOf(mistake.turn()).stream()
                .map(goal -> compose(source, mistake, goal))
                .filter(puzzle -> puzzle.solution()
                        .filter(line -> !line.firstTurn().end().equals(played))
                        .isPresent())
                .filter(puzzle -> puzzle.spec().isProvable()
                        ? PuzzleVerifier.provesQuickly(puzzle, search)
                        : !PuzzleVerifier.verify(puzzle, search).isFlawed())
                .findFirst()
                .map(puzzle -> withGameTurn(puzzle.chapter(), mistake)
                        .withTags(Map.of(PuzzleMiner.SOURCE, source))
                        .withDerivedId());
    }

    private Puzzle compose(String title, Mistake mistake, Goal goal) {
        if (goal == Goal.WIN) {
            // The review's win need not be the shortest.
            return composer.compose(title, mistake.position());
        }
        PuzzleSpec blank = new PuzzleSpec(Goal.BEST, 0, List.of(), 0, List.of(), Map.of());
        return draftSolver.solve(
                PuzzleDraft.of(new Puzzle(Chapter.of(title, mistake.position()).withPuzzle(blank)))
                        .withGoal(goal, lossIn(mistake.turn())));
    }

    /** What was played becomes a variation, with the reason why it fails. */
    private static Chapter withGameTurn(Chapter puzzle, Mistake mistake) {
        Notes why = Notes.NONE
                .withGlyphs(
                        List.of(mistake.turn().judgement().orElseThrow().glyph().code()))
                .withComment(Messages.get(
                        "library.playedInGame", mistake.explanation().text()));
        return puzzle.withRoot(puzzle.root().update(MovePath.of(mistake.turn().moves()), node -> node.withNotes(why)));
    }
}
