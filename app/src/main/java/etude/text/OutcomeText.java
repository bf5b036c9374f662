package etude.text;

import etude.game.Game;
import etude.game.Outcome;
import etude.game.Side;

/** Says how a game ended. */
public final class OutcomeText {
    private OutcomeText() {}

    /** For example "White wins: Black has no Tzaars left". */
    public static String of(Outcome outcome, Game game) {
        Side winner = outcome.winner();
        return winner == null
                ? Messages.get("board.outcome.drawn", outcome.reason())
                : Messages.get("board.outcome.won", game.sideName(winner), outcome.reason());
    }
}
