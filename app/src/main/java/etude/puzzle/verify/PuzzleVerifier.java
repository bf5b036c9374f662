package etude.puzzle.verify;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.TurnActions;
import etude.puzzle.TurnProver;
import etude.puzzle.UndecidedException;
import etude.puzzle.verify.SoundnessFinding.Topic;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Checks one puzzle against its goal from nothing but the position and the rules, and then checks its main line. */
public final class PuzzleVerifier {

    private static final long PROOF_NODES = 200_000_000;
    private static final long QUICK_PROOF_NODES = 20_000_000;

    /** How many rival turns are listed for one position. */
    private static final int LISTED = 4;

    private final Puzzle puzzle;
    private final Position start;
    private final PuzzleSearch search;
    private final TurnProver proofs;
    private final List<SoundnessFinding> findings = new ArrayList<>();

    private PuzzleVerifier(Puzzle puzzle, PuzzleSearch search, long proofNodes) {
        this.puzzle = puzzle;
        this.start = puzzle.start();
        this.search = search;
        this.proofs = search.proofs(proofNodes);
    }

    public static SoundnessReport verify(Puzzle puzzle, PuzzleSearch search) {
        return verify(puzzle, search, PROOF_NODES);
    }

    /** Whether a short search proves the puzzle sound. A file's word for it is not enough. */
    public static boolean provesQuickly(Puzzle puzzle, PuzzleSearch search) {
        return puzzle.spec().isProvable()
                && verify(puzzle, search, QUICK_PROOF_NODES).isSound();
    }

    public static SoundnessReport verify(Puzzle puzzle, PuzzleSearch search, long proofNodes) {
        PuzzleVerifier verifier = new PuzzleVerifier(puzzle, search, proofNodes);
        try {
            verifier.check();
        } catch (UndecidedException tooDeep) {
            verifier.add(Topic.UNDECIDED, Messages.get("compose.tooDeep"), List.of());
        }
        return new SoundnessReport(puzzle, verifier.findings);
    }

    private void check() {
        if (start.isOver()) {
            add(Topic.REFUTATION, Messages.get("compose.gameOver", start.status()), List.of());
            return;
        }
        switch (puzzle.goal()) {
            case WIN -> checkWin();
            case DEFEND -> checkDefence();
            case BEST -> new BestTurnVerifier(puzzle, search).check().ifPresent(findings::add);
        }
    }

    private void checkWin() {
        int turns = puzzle.turns();
        Optional<Integer> least = proofs.leastWin(start, puzzle.hero(), turns);
        if (least.isEmpty()) {
            refuteKey();
            return;
        }
        if (least.get() < turns) {
            List<Move> line = proofs.line(start, puzzle.hero(), least.get());
            add(Topic.SHORTER_WIN, Messages.get("compose.shorterWin", firstTurnText(line), least.get()), line);
            return;
        }
        puzzle.solution().ifPresent(this::checkWinningLine);
        listRivals(proofs.winningTurns(start, turns, turns == 1 ? Integer.MAX_VALUE : LISTED + 1));
    }

    private void checkWinningLine(Line solution) {
        List<Line> turns = solution.turns();
        Line played = Line.at(start);
        for (int i = 0; i < turns.size() && turns.get(i).endsTurn(); i++) {
            Line turn = turns.get(i);
            int left = puzzle.turns() - i / 2;
            if (i % 2 == 0) {
                if (!proofs.wins(turn.end(), puzzle.hero(), left - 1)) {
                    String text = Messages.get("compose.mainLineMissesWin", turn.display());
                    add(Topic.WRONG_LINE, text, played.then(turn.moves()).moves());
                    return;
                }
                if (i > 0) {
                    listAlternatives(played, turn, left);
                }
            }
            played = played.then(turn.moves());
        }
        if (!solution.endsInWin()) {
            add(Topic.UNFINISHED_LINE, Messages.get("compose.mainLineUnfinished"), solution.moves());
        }
    }

    private void listAlternatives(Line played, Line stored, int left) {
        List<Line> others = TurnActions.otherWays(proofs.winningTurns(played.end(), left, Integer.MAX_VALUE), stored);
        for (Line other : others.stream().limit(LISTED).toList()) {
            String text = Messages.get(
                    "compose.laterAlternative", puzzle.turns() - left + 1, other.display(), stored.display());
            add(Topic.ALTERNATIVE, text, played.then(other.moves()).moves());
        }
    }

    private void checkDefence() {
        int turns = puzzle.turns();
        List<Line> saving = proofs.savingTurns(start, turns, LISTED + 1);
        if (saving.isEmpty()) {
            refuteKey();
            return;
        }

        puzzle.key()
                .filter(key -> proofs.wins(key.end(), puzzle.hero().opponent(), turns))
                .ifPresent(key -> add(
                        Topic.WRONG_LINE, Messages.get("compose.mainLineLoses", key.display(), turns), key.moves()));
        listRivals(saving);
    }

    /** Where no turn meets the goal, shows how the key fails, as the judge would to someone who tried it. */
    private void refuteKey() {
        Line attempt = search.keyOf(puzzle);
        JudgedTurn ruling = new PuzzleJudge(puzzle, search).rule(attempt.end(), puzzle.turns() - 1);
        String text = puzzle.goal() == Goal.WIN
                ? Messages.get("compose.noWin", puzzle.turns(), attempt.display(), ruling.explanation())
                : Messages.get("compose.noDefence", puzzle.turns(), attempt.display(), ruling.explanation());
        add(Topic.REFUTATION, text, attempt.then(ruling.answer()).moves());
    }

    /** The turns that meet the goal beside the key or, if that fails, instead of it. With no key, the first stands for it. */
    private void listRivals(List<Line> solutions) {
        int turns = puzzle.turns();
        boolean win = puzzle.goal() == Goal.WIN;
        Optional<Line> working = puzzle.key().filter(key -> proofs.meets(key, puzzle.goal(), turns));
        Line key = working.orElse(Collections.min(solutions, TurnActions.SIMPLEST_FIRST));
        if (working.isEmpty() && puzzle.key().isPresent()) {
            String text = win
                    ? Messages.get("compose.winsInstead", 1, turns, key.display())
                    : Messages.get("compose.defencesInstead", 1, turns, key.display());
            add(Topic.OTHER_KEY, text, played(key));
        }
        boolean harmless = win && turns == 1;
        List<Line> rivals = harmless
                ? TurnActions.otherWays(solutions, key)
                : solutions.stream()
                        .filter(turn -> !turn.end().equals(key.end()))
                        .toList();
        for (Line rival : rivals.stream().limit(LISTED).toList()) {
            String text = win
                    ? Messages.get("compose.secondWin", rival.display(), turns, key.display())
                    : Messages.get("compose.secondDefence", rival.display(), turns, key.display());
            add(harmless ? Topic.ALTERNATIVE : Topic.SECOND_SOLUTION, text, played(rival));
        }
    }

    /** A turn that meets the goal, and in a win the rest of the game. */
    private List<Move> played(Line turn) {
        return puzzle.goal() == Goal.WIN
                ? turn.then(proofs.line(turn.end(), puzzle.hero(), puzzle.turns() - 1))
                        .moves()
                : turn.moves();
    }

    private String firstTurnText(List<Move> line) {
        return Line.firstTurnOf(start, line).display();
    }

    private void add(Topic topic, String text, List<Move> line) {
        findings.add(new SoundnessFinding(topic, text, line));
    }
}
