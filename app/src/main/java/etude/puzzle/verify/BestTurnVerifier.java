package etude.puzzle.verify;

import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Position;
import etude.puzzle.BestTurns;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.SoundnessFinding.Topic;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.text.Messages;
import java.util.Optional;

/** Checks that each turn which a best-turn puzzle asks for stands out, and stops at the first that does not. */
final class BestTurnVerifier {
    /** For a proof that a best turn loses. */
    private static final long QUICK_NODES = 20_000;

    private static final long NODES_IF_IT_LOOKS_LOST = 2_000_000;
    private static final double LOOKS_LOST = 0.1;

    /** The win chance that a stored reply may give away, beside the solver's. */
    private static final double REPLY_SLACK = 0.15;

    private final Puzzle puzzle;
    private final PuzzleSearch search;

    BestTurnVerifier(Puzzle puzzle, PuzzleSearch search) {
        this.puzzle = puzzle;
        this.search = search;
    }

    Optional<SoundnessFinding> check() {
        Line played = Line.at(puzzle.start());
        for (int turn = 1; turn <= puzzle.turns(); turn++) {
            Position position = played.end();
            if (position.isOver()) {
                return finding(
                        Topic.REFUTATION, Messages.get("compose.runEndsEarly", turn - 1, puzzle.turns()), played);
            }
            Line best = puzzle.storedTurnAt(position).orElseGet(() -> PuzzleSearch.choice(search.bestTwo(position)));
            Optional<SoundnessFinding> flaw = checkTurn(best);
            if (flaw.isEmpty() && turn < puzzle.turns() && !best.end().isOver()) {
                Line solvers = BestTurns.reply(best.end(), search);
                Line reply = puzzle.storedTurnAt(best.end()).orElse(solvers);
                flaw = checkReply(best, reply, solvers);
                best = best.then(reply.moves());
            }
            if (flaw.isPresent()) {
                return placed(flaw.get(), played, turn);
            }
            played = played.then(best.moves());
        }
        return Optional.empty();
    }

    private Optional<SoundnessFinding> checkTurn(Line key) {
        Position position = key.start();
        Analysis analysis = search.bestTwo(position);
        if (analysis.lines().size() < 2) {
            return finding(Topic.REFUTATION, Messages.get("compose.onlyOneTurn"), Line.at(position));
        }
        ScoredLine best = analysis.best();
        long nodes = best.winChance() < LOOKS_LOST ? NODES_IF_IT_LOOKS_LOST : QUICK_NODES;
        Analysis afterKey =
                search.solve(key.end(), SearchLimits.NONE.withNodes(nodes).withProofs(SearchLimits.Proofs.FIRST));
        if (afterKey.verdict().isProven() && afterKey.winChance(puzzle.hero()) == 0) {
            return finding(
                    Topic.REFUTATION,
                    Messages.get("compose.keyLoses", key.display()),
                    key.then(afterKey.best().moves()));
        }
        Line choice = PuzzleSearch.choice(analysis);
        if (!choice.end().equals(key.end())) {
            String text = Messages.get("compose.otherPreferred", choice.display(), key.display());
            return finding(Topic.DOUBT, text, new Line(position, best.moves()));
        }
        ScoredLine runnerUp = analysis.lines().get(1);
        Line second = new Line(position, runnerUp.moves());
        if (PuzzleSearch.margin(analysis) < PuzzleSearch.BEST_MARGIN) {
            String text = Messages.get(
                    "compose.otherClose",
                    second.firstTurn().display(),
                    ScoreText.percent(runnerUp.winChance()),
                    ScoreText.percent(best.winChance()));
            return finding(Topic.DOUBT, text, second);
        }
        return isProvenToWin(second.firstTurn())
                ? finding(
                        Topic.DOUBT,
                        Messages.get("compose.otherWins", second.firstTurn().display()),
                        second)
                : Optional.empty();
    }

    /** An estimate can miss a long win, which the judge would accept. */
    private boolean isProvenToWin(Line turn) {
        return new PuzzleJudge(puzzle, search)
                .ruleByProof(turn.end())
                .filter(ruling -> ruling.decision() == JudgedTurn.Decision.SOLVED)
                .isPresent();
    }

    private Optional<SoundnessFinding> checkReply(Line key, Line reply, Line solvers) {
        return !reply.end().equals(solvers.end()) && chanceAfter(reply) - chanceAfter(solvers) > REPLY_SLACK
                ? finding(
                        Topic.DOUBT,
                        Messages.get("compose.weakReply", reply.display(), solvers.display()),
                        key.then(solvers.moves()))
                : Optional.empty();
    }

    private double chanceAfter(Line reply) {
        return search.bestTwo(reply.end()).winChance(puzzle.hero());
    }

    /** A finding about a later turn says which, and its line begins at the puzzle's start. */
    private static Optional<SoundnessFinding> placed(SoundnessFinding flaw, Line before, int turn) {
        String text = turn == 1 ? flaw.text() : Messages.get("compose.onTurn", turn, flaw.text());
        return finding(flaw.topic(), text, before.then(flaw.line()));
    }

    private static Optional<SoundnessFinding> finding(Topic topic, String text, Line line) {
        return Optional.of(new SoundnessFinding(topic, text, line.moves()));
    }
}
