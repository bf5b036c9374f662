package etude.puzzle.compose;

import etude.game.Game;
import etude.game.Line;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Gives a {@link PuzzleDraft} its solution, themes and difficulty. Whether the result is sound is for the {@link PuzzleVerifier} to say. */
public final class PuzzleDraftSolver {
    private static final long PROOF_NODES = 20_000_000;

    private final PuzzleSearch search;
    private final PuzzleComposer composer;

    public PuzzleDraftSolver(PuzzleSearch search, Function<Game, Tactics> tactics) {
        this.search = search;
        composer = new PuzzleComposer(search, tactics);
    }

    /**
     * The main line is the wanted one as far as that meets the goal, and the prover's from there. An intended key stays even if
     * it fails, so that the puzzle is then unsound and can be repaired round it.
     */
    public Puzzle revise(PuzzleDraft revision) {
        return revision.start().isOver()
                ? revision.unsolved()
                : TurnProver.ifCheap(() -> solved(revision)).orElseGet(revision::unsolved);
    }

    private Optional<Puzzle> solved(PuzzleDraft revision) {
        TurnProver proofs = search.proofs(PROOF_NODES);
        return key(revision, proofs).map(key -> {
            Puzzle written = composer.writeOut(
                    "", new PuzzleCandidate(revision.start(), revision.goal(), revision.turns(), key));
            Line wanted = revision.wanted();
            Line line = !wanted.firstTurn().equals(key)
                    ? written.solution().orElseThrow()
                    : revision.goal() == Goal.WIN ? completed(wanted, revision.turns(), proofs) : wanted;
            List<String> themes = composer.themesOf(revision.goal() == Goal.WIN ? line : key);
            return revision.puzzle(
                    line, written.chapter().root(), themes, written.spec().difficulty());
        });
    }

    private Optional<Line> key(PuzzleDraft revision, TurnProver proofs) {
        Optional<Line> intended = revision.intendedKey();
        if (revision.goal() == Goal.BEST) {
            return intended.or(
                    () -> Optional.of(composer.solversChoice(revision.start()).key()));
        }
        Optional<Line> wanted = PuzzleDraft.keyOf(revision.wanted())
                .filter(key -> proofs.meets(key, revision.goal(), revision.turns()));
        return wanted.isPresent() || intended.isPresent()
                ? wanted
                : proofs.turnsMeeting(revision.start(), revision.goal(), revision.turns(), 1).stream()
                        .findFirst();
    }

    /** A line whose key wins, to the end of the game. */
    private static Line completed(Line wanted, int turns, TurnProver proofs) {
        Line kept = Line.at(wanted.start());
        int left = turns;
        for (Line turn : wanted.turns()) {
            int after = turn.mover() == wanted.mover() ? left - 1 : left;
            if (!turn.endsTurn() || !proofs.wins(turn.end(), wanted.mover(), after)) {
                break;
            }
            kept = kept.then(turn.moves());
            left = after;
        }
        return kept.then(proofs.line(kept.end(), wanted.mover(), left));
    }
}
