package etude.analysis.review;

import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.game.Verdict;
import etude.study.Evaluation;
import etude.study.MovePath;
import java.util.List;

/** What the solver made of one standing, with its best line from there. */
record Look(Standing standing, List<Move> best) {
    Side mover() {
        return standing.position().sideToMove();
    }

    Verdict verdict() {
        return standing.evaluation().verdict();
    }

    /** Whether the game went on with the solver's turn: in either order, or as far as the record has it. */
    boolean foresaw(Standing next) {
        Line turn = Line.firstTurnOf(standing.position(), best);
        MovePath path = standing.path().then(turn.moves());
        return turn.end().equals(next.position()) || path.startsWith(next.path());
    }

    /** Whether an estimate alone makes an error of the turn that was played. */
    boolean isDoubtfulFaultOf(Standing next) {
        return !verdict().isProven()
                && !foresaw(next)
                && Judgement.of(standing, next).isPresent();
    }

    Look with(Evaluation changed) {
        return new Look(new Standing(standing.path(), standing.position(), changed), best);
    }

    /** With a proof that follows from a neighbour's, in at most so many turns. */
    Look wonBy(Side winner, int turns) {
        Verdict verdict = winner == mover() ? Verdict.win(turns, false) : Verdict.loss(turns, false);
        return with(new Evaluation(
                winner == Side.FIRST ? 1 : 0, verdict, standing.evaluation().depth()));
    }
}
