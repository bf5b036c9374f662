package etude.search.solver;

import etude.game.Board;
import etude.game.Line;
import etude.game.Margin;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.EndingBoard;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.SearchBoard;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.proof.Proof;
import java.util.ArrayList;
import java.util.List;

/** Puts the pruned search's estimates and the prover's findings together, as the lines of an {@link Analysis}. */
final class ReportedLines {
    private ReportedLines() {}

    /** With a verdict, the proven line in place of the best estimate, and then the estimates that begin otherwise. */
    static List<ScoredLine> of(
            Position position, SearchBoard board, SearchLimits limits, List<ScoredLine> estimates, Proof proof) {
        Verdict verdict = proof.verdict();
        boolean forMargin = limits.exactMargin() && !proof.marginLine().isEmpty();
        List<Move> proven = forMargin ? proof.marginLine() : proof.line();
        List<ScoredLine> lines = new ArrayList<>();
        List<Position> taken = List.of();
        if (verdict.isProven()) {
            ScoredLine best = new ScoredLine(proven, estimates.get(0).score(), verdict);
            lines.add(board instanceof EndingBoard ? best.withMargin(proof.margin(expected(board, best))) : best);
            taken = limits.lines() == 1 ? taken : new TurnImages(position).after(proven);
        }
        Verdict others = verdict.kind() == Verdict.Kind.LOSS ? Verdict.loss(verdict.turns(), false) : Verdict.UNKNOWN;
        for (ScoredLine estimate : estimates) {
            boolean repeats = !taken.isEmpty()
                    && taken.contains(
                            Line.firstTurnOf(position, estimate.moves()).end());
            if (lines.size() < limits.lines() && !repeats) {
                ScoredLine line = new ScoredLine(estimate.moves(), estimate.score(), others);
                lines.add(
                        board instanceof EndingBoard counted
                                ? line.withMargin(estimated(counted, expected(board, line), proof))
                                : line);
            }
        }
        int sureness = Searchable.of(position).sureness();
        return lines.stream()
                .map(line -> new ScoredLine(
                        line.moves(), Score.scaled(line.score(), sureness), line.verdict(), line.margin()))
                .toList();
    }

    /** No move does better than the position's high bound, but any may do worse than its low one. */
    private static Margin estimated(EndingBoard board, double expected, Proof proof) {
        return Margin.about((int) Math.max(-board.mostMargin(), Math.min(proof.high(), Math.round(expected))));
    }

    private static double expected(SearchBoard board, ScoredLine line) {
        return board.expectedMargin(line.score()).orElse(0);
    }

    /** The one line, of no moves, of a game that is over. */
    static ScoredLine finished(SearchBoard board) {
        ScoredLine line;
        if (board.result() == Board.DRAW) {
            line = new ScoredLine(List.of(), 0, Verdict.DRAW);
        } else if (board.result() == board.side()) {
            line = new ScoredLine(List.of(), Score.WON, Verdict.win(0, true));
        } else {
            line = new ScoredLine(List.of(), -Score.WON, Verdict.loss(0, true));
        }
        return board instanceof EndingBoard counted
                ? line.withMargin(Margin.exactly(counted.isPlayedOut() ? counted.finalMargin() : 0))
                : line;
    }
}
