package etude.puzzle.compose;

import etude.game.Game;
import etude.game.Line;
import etude.puzzle.BestTurns;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.WinningLines;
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
            Line line = mainLine(draft, key, search, proofs);
            List<String> themes = composer.themesOf(draft.goal() == Goal.WIN ? line : key);
            return composer.rated(draft.puzzle(line, written.chapter().root(), themes));
        });
    }

    private Optional<Line> key(PuzzleDraft draft, TurnProver proofs) {
        Optional<Line> intended = draft.intendedKey();
        if (draft.goal() == Goal.BEST) {
            return intended.or(() -> Optional.of(PuzzleSearch.choice(search.bestTwo(draft.start()))));
        }
        Optional<Line> wanted =
                PuzzleDraft.keyOf(draft.wanted()).filter(key -> proofs.meets(key, draft.goal(), draft.turns()));
        return wanted.isPresent() || intended.isPresent()
                ? wanted
                : proofs.turnsMeeting(draft.start(), draft.goal(), draft.turns(), 1).stream()
                        .findFirst();
    }

    /** The wanted line if it begins with the key, made whole. The later turns of a run are kept only if they were entered. */
    static Line mainLine(PuzzleDraft draft, Line key, PuzzleSearch search, TurnProver proofs) {
        Line wanted = draft.wanted().firstTurn().equals(key) ? draft.wanted() : key;
        return switch (draft.goal()) {
            case WIN -> new WinningLines(search, proofs).complete(wanted, draft.turns());
            case DEFEND -> wanted;
            case BEST ->
                draft.turns() == 0
                        ? wanted
                        : BestTurns.complete(draft.intendedKey().isPresent() ? wanted : key, draft.turns(), search);
        };
    }
}
