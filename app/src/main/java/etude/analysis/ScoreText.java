package etude.analysis;

import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.ScoredLine;

/** The solver's findings in words. An estimate never reads as a certainty. */
public final class ScoreText {
    private ScoreText() {}

    /** Such as "White wins in 3", "White wins in at most 5", "Draw", or the favourite's chance: "Black 62%". */
    public static String of(Position position, ScoredLine line) {
        double chance = line.winChance();
        return of(position, line.verdict(), position.sideToMove() == Side.FIRST ? chance : 1 - chance);
    }

    public static String of(Position position, Verdict verdict, double firstSideChance) {
        Game game = position.game();
        Side mover = position.sideToMove();
        return switch (verdict.kind()) {
            case WIN -> wins(game.sideName(mover), verdict);
            case LOSS -> wins(game.sideName(mover.opponent()), verdict);
            case DRAW -> "Draw";
            case UNKNOWN -> favourite(game, points(firstSideChance));
        };
    }

    /** An estimated chance in whole points, from 1 to 99. */
    public static long points(double chance) {
        return Math.max(1, Math.min(99, Math.round(100 * chance)));
    }

    private static String favourite(Game game, long first) {
        if (first == 50) {
            return "50% each";
        }
        return game.sideName(first > 50 ? Side.FIRST : Side.SECOND) + " " + Math.max(first, 100 - first) + "%";
    }

    private static String wins(String winner, Verdict verdict) {
        if (verdict.turns() == 0) {
            return winner + " wins";
        }
        boolean least = verdict.shortest() || verdict.turns() == 1;
        return winner + (least ? " wins in " : " wins in at most ") + verdict.turns();
    }
}
