package etude.puzzle.verify;

import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.TurnProver;
import etude.puzzle.UndecidedException;
import etude.puzzle.verify.SoundnessFinding.Topic;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks one puzzle against its goal from nothing but the position and the rules, and then checks its main line. */
public final class PuzzleVerifier {

    private static final long PROOF_NODES = 200_000_000;
    private static final long QUICK_PROOF_NODES = 20_000_000;

    /** For a proof that a best turn loses. */
    private static final long QUICK_NODES = 20_000;

    private static final long NODES_IF_IT_LOOKS_LOST = 2_000_000;
    private static final double LOOKS_LOST = 0.1;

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
            case BEST -> checkBest();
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
        for (Line rival : rivals(proofs.winningTurns(start, turns, LISTED + 1))) {
            add(
                    turns == 1 ? Topic.ALTERNATIVE : Topic.SECOND_SOLUTION,
                    Messages.get("compose.secondWin", rival.display(), turns),
                    rival.then(proofs.line(rival.end(), puzzle.hero(), turns - 1))
                            .moves());
        }
        puzzle.solution().ifPresent(this::checkWinningLine);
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
        for (Line other : proofs.winningTurns(played.end(), left, LISTED)) {
            if (!other.end().equals(stored.end())) {
                String text = Messages.get(
                        "compose.laterAlternative", puzzle.turns() - left + 1, other.display(), stored.display());
                add(Topic.ALTERNATIVE, text, played.then(other.moves()).moves());
            }
        }
    }

    private void checkDefence() {
        int turns = puzzle.turns();
        List<Line> saving = proofs.savingTurns(start, turns, LISTED + 1);
        if (saving.isEmpty()) {
            refuteKey();
            return;
        }
        for (Line rival : rivals(saving)) {
            add(Topic.SECOND_SOLUTION, Messages.get("compose.secondDefence", rival.display(), turns), rival.moves());
        }
        puzzle.key()
                .filter(key -> proofs.wins(key.end(), puzzle.hero().opponent(), turns))
                .ifPresent(key -> add(
                        Topic.WRONG_LINE, Messages.get("compose.mainLineLoses", key.display(), turns), key.moves()));
    }

    private void checkBest() {
        Analysis analysis = search.estimate(
                start, SearchLimits.NONE.withNodes(PuzzleSearch.BEST_NODES).withLines(2));
        if (analysis.lines().size() < 2) {
            add(Topic.REFUTATION, Messages.get("compose.onlyOneTurn"), List.of());
            return;
        }
        Line key = puzzle.key().orElse(PuzzleSearch.choice(analysis));
        long nodes = analysis.best().winChance() < LOOKS_LOST ? NODES_IF_IT_LOOKS_LOST : QUICK_NODES;
        Analysis afterKey =
                search.solve(key.end(), SearchLimits.NONE.withNodes(nodes).withProofs(SearchLimits.Proofs.FIRST));
        if (afterKey.verdict().isProven() && afterKey.winChance(puzzle.hero()) == 0) {
            add(
                    Topic.REFUTATION,
                    Messages.get("compose.keyLoses", key.display()),
                    key.then(afterKey.best().moves()).moves());
            return;
        }
        ScoredLine best = analysis.best();
        ScoredLine second = analysis.lines().get(1);
        if (!PuzzleSearch.choice(analysis).end().equals(key.end())) {
            String text = Messages.get("compose.otherPreferred", firstTurnText(best.moves()), key.display());
            add(Topic.DOUBT, text, best.moves());
        } else if (PuzzleSearch.margin(analysis) < PuzzleSearch.BEST_MARGIN) {
            String text = Messages.get(
                    "compose.otherClose",
                    firstTurnText(second.moves()),
                    ScoreText.percent(second.winChance()),
                    ScoreText.percent(best.winChance()));
            add(Topic.DOUBT, text, second.moves());
        } else if (isProvenToWin(Line.firstTurnOf(start, second.moves()))) {
            add(Topic.DOUBT, Messages.get("compose.otherWins", firstTurnText(second.moves())), second.moves());
        }
    }

    /** An estimate can miss a long win, which the judge would accept. */
    private boolean isProvenToWin(Line turn) {
        return new PuzzleJudge(puzzle, search)
                .ruleByProof(turn.end())
                .filter(ruling -> ruling.decision() == JudgedTurn.Decision.SOLVED)
                .isPresent();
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

    /** All but the key: the stored one if it is among them, or else the first. */
    private List<Line> rivals(List<Line> solutions) {
        Position stored = puzzle.key().map(Line::end).orElse(start);
        List<Line> rivals = new ArrayList<>(solutions);
        if (!rivals.removeIf(turn -> turn.end().equals(stored))) {
            rivals.remove(0);
        }
        return rivals;
    }

    private String firstTurnText(List<Move> line) {
        return Line.firstTurnOf(start, line).display();
    }

    private void add(Topic topic, String text, List<Move> line) {
        findings.add(new SoundnessFinding(topic, text, line));
    }
}
