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
    public Puzzle solve(PuzzleDraft draft) {
        return draft.start().isOver()
                ? draft.unsolved()
                : TurnProver.ifCheap(() -> solved(draft)).orElseGet(draft::unsolved);
    }

    private Optional<Puzzle> solved(PuzzleDraft draft) {
        TurnProver proofs = search.proofs(PROOF_NODES);
        return key(draft, proofs).map(key -> {
            Puzzle written =
                    composer.writeOut("", new PuzzleCandidate(draft.start(), draft.goal(), draft.turns(), key));
            Line wanted = draft.wanted();
            Line line = !wanted.firstTurn().equals(key)
                    ? written.solution().orElseThrow()
                    : draft.goal() == Goal.WIN ? completed(wanted, draft.turns(), proofs) : wanted;
            List<String> themes = composer.themesOf(draft.goal() == Goal.WIN ? line : key);
            return draft.puzzle(
                    line, written.chapter().root(), themes, written.spec().difficulty());
        });
    }

    private Optional<Line> key(PuzzleDraft draft, TurnProver proofs) {
        Optional<Line> intended = draft.intendedKey();
        if (draft.goal() == Goal.BEST) {
            return intended.or(
                    () -> Optional.of(composer.solversChoice(draft.start()).key()));
        }
        Optional<Line> wanted =
                PuzzleDraft.keyOf(draft.wanted()).filter(key -> proofs.meets(key, draft.goal(), draft.turns()));
        return wanted.isPresent() || intended.isPresent()
                ? wanted
                : proofs.turnsMeeting(draft.start(), draft.goal(), draft.turns(), 1).stream()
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
