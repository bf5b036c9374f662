package etude.analysis;

import etude.game.Game;
import etude.game.Margin;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.text.Messages;
import java.util.Optional;
import java.util.OptionalDouble;

/** The one wording of scores. An estimate never reads as a certainty. Values are for the position's side to move. */
public final class ScoreText {
    private static final double ONE_SIDED = 0.9;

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
            case DRAW -> Messages.get("score.draw");
            case UNKNOWN -> favourite(game, points(firstSideChance));
        };
    }

    /** "Red by 5", "Red by a wipe-out" or "Level" when it is exact, and else "Red by about 5" or "About level". */
    public static String margin(Position position, Margin margin) {
        if (margin.pieces() == 0) {
            return margin.exact() ? Messages.get("score.exactlyLevel") : Messages.get("score.aboutLevel");
        }
        String leader = leader(position, margin.pieces());
        return margin.exact()
                ? Messages.get("score.exactMargin", leader, exactLead(position, margin))
                : Messages.get("score.estimatedMargin", leader, Math.abs(margin.pieces()));
    }

    /** A wipe-out is worth every square, a number that nobody could count on the board. */
    private static String exactLead(Position position, Margin margin) {
        return margin.isWipeOut(position) ? Messages.get("score.wipeOut") : Integer.toString(Math.abs(margin.pieces()));
    }

    /** One side's prospects, from its own verdict and chance: "won", "lost", "drawn" or "62%". */
    public static String chance(Verdict verdict, double chance) {
        return switch (verdict.kind()) {
            case WIN -> Messages.get("score.won");
            case LOSS -> Messages.get("score.lost");
            case DRAW -> Messages.get("score.drawn");
            case UNKNOWN -> percent(chance);
        };
    }

    /**
     * How the mover stands: "Red's chance is 62%", "Red loses in 3, by 5" or "it is a draw". Where a chance near its end
     * no longer tells two turns apart, an estimated margin is added.
     */
    public static String forMover(Position position, Verdict verdict, double chance, Optional<Margin> margin) {
        String mover = position.game().sideName(position.sideToMove());
        return switch (verdict.kind()) {
            case WIN -> withMargin(position, wins(mover, verdict), margin);
            case LOSS -> withMargin(position, loses(mover, verdict), margin);
            case DRAW -> Messages.get("score.moverDraws");
            case UNKNOWN ->
                moverChance(mover, chance, margin.map(Margin::pieces).orElse(0));
        };
    }

    private static String withMargin(Position position, String verdict, Optional<Margin> margin) {
        return margin.filter(Margin::exact)
                .map(exact -> Messages.get("score.verdictWithMargin", verdict, exactLead(position, exact)))
                .orElse(verdict);
    }

    private static String moverChance(String mover, double chance, int lead) {
        if (lead > 0 && chance >= ONE_SIDED) {
            return Messages.get("score.moverChanceAhead", mover, percent(chance), lead);
        }
        if (lead < 0 && 1 - chance >= ONE_SIDED) {
            return Messages.get("score.moverChanceBehind", mover, percent(chance), -lead);
        }
        return Messages.get("score.moverChance", mover, percent(chance));
    }

    /** An estimated chance, from "1%" to "99%". */
    public static String percent(double chance) {
        return Messages.get("score.percent", points(chance));
    }

    /** An estimated chance in whole points, from 1 to 99. */
    public static long points(double chance) {
        return Math.max(1, Math.min(99, Math.round(100 * chance)));
    }

    /** "1 turn" or "3 turns". */
    public static String turns(int count) {
        return Messages.get("score.turns", count);
    }

    /** Short enough for a cell: an exact margin "+3", a win or loss "W3" or "L≤5", a draw "=", or the chance "62". */
    public static String label(ScoredLine line) {
        return line.margin()
                .filter(margin -> margin.exact() && margin.pieces() != 0)
                .map(ScoreText::label)
                .orElseGet(() -> label(line.verdict(), line.winChance()));
    }

    public static String label(Verdict verdict, double chance) {
        String turns = verdict.turns() == 0 ? "" : (isLeast(verdict) ? "" : "≤") + verdict.turns();
        return switch (verdict.kind()) {
            case WIN -> Messages.get("score.winLabel", turns);
            case LOSS -> Messages.get("score.lossLabel", turns);
            case DRAW -> "=";
            case UNKNOWN -> Long.toString(points(chance));
        };
    }

    /** "+3", "0" or "−3", after a "≈" if it is an estimate. */
    public static String label(Margin margin) {
        String sign = margin.pieces() > 0 ? "+" : margin.pieces() < 0 ? "−" : "";
        return (margin.exact() ? "" : "≈") + sign + Math.abs(margin.pieces());
    }

    /** An outside engine's score, in hundredths of its own unit: it is no win chance, and its "mate" is no proof. */
    public static String outside(Position position, int score) {
        int lead = Math.abs(score);
        return lead >= Score.MAX_EVALUATION
                ? Messages.get("score.outsideMate", leader(position, score))
                : Messages.get("score.outsideLead", leader(position, score), lead / 100.0);
    }

    private static String leader(Position position, int lead) {
        Side mover = position.sideToMove();
        return position.game().sideName(lead >= 0 ? mover : mover.opponent());
    }

    private static String favourite(Game game, long first) {
        if (first == 50) {
            return Messages.get("score.even");
        }
        return Messages.get(
                "score.favourite",
                game.sideName(first > 50 ? Side.FIRST : Side.SECOND),
                Messages.get("score.percent", Math.max(first, 100 - first)));
    }

    private static String wins(String winner, Verdict verdict) {
        if (verdict.turns() == 0) {
            return Messages.get("score.wins", winner);
        }
        return isLeast(verdict)
                ? Messages.get("score.winsIn", winner, verdict.turns())
                : Messages.get("score.winsInAtMost", winner, verdict.turns());
    }

    private static String loses(String loser, Verdict verdict) {
        if (verdict.turns() == 0) {
            return Messages.get("score.loses", loser);
        }
        return isLeast(verdict)
                ? Messages.get("score.losesIn", loser, verdict.turns())
                : Messages.get("score.losesInAtMost", loser, verdict.turns());
    }

    private static boolean isLeast(Verdict verdict) {
        return verdict.shortest() || verdict.turns() == 1;
    }

    /** A side's accuracy, such as "73%", or the given text if it has none. */
    public static String accuracy(OptionalDouble accuracy, String ifNone) {
        return accuracy.isPresent() ? Messages.get("score.percent", Math.round(accuracy.getAsDouble())) : ifNone;
    }
}
