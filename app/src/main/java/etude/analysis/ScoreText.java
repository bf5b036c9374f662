package etude.analysis;

import etude.game.Game;
import etude.game.Margin;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.text.Messages;
import java.util.Locale;
import java.util.Optional;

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

    /** "Red by 5" or "Level" when it is exact, and else "Red by about 5" or "About level". */
    public static String margin(Position position, Margin margin) {
        if (margin.pieces() == 0) {
            return margin.exact() ? Messages.get("score.level") : Messages.get("score.aboutLevel");
        }
        String leader = leader(position, margin.pieces());
        int lead = Math.abs(margin.pieces());
        return margin.exact() ? Messages.get("score.by", leader, lead) : Messages.get("score.byAbout", leader, lead);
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
     * The mover's lot, good or bad: "Red has 62%", "Red loses in 3, by 5" or "it is a draw". Where a chance near its end
     * no longer tells two turns apart, an estimated margin is added.
     */
    public static String forMover(Position position, Verdict verdict, double chance, Optional<Margin> margin) {
        String mover = position.game().sideName(position.sideToMove());
        String by = margin.filter(Margin::exact)
                .map(exact -> Messages.get("score.byNamed", Math.abs(exact.pieces())))
                .orElse("");
        return switch (verdict.kind()) {
            case WIN -> ends(Messages.get("score.wins", mover), verdict) + by;
            case LOSS -> ends(Messages.get("score.loses", mover), verdict) + by;
            case DRAW -> Messages.get("score.itIsDraw");
            case UNKNOWN ->
                Messages.get(
                        "score.has",
                        mover,
                        percent(chance),
                        margin.map(Margin::pieces)
                                .filter(lead -> lead > 0 ? chance >= ONE_SIDED : lead < 0 && 1 - chance >= ONE_SIDED)
                                .map(lead -> lead > 0
                                        ? " " + Messages.get("score.aboutAhead", Math.abs(lead))
                                        : " " + Messages.get("score.aboutBehind", Math.abs(lead)))
                                .orElse(""));
        };
    }

    /** An estimated chance, from "1%" to "99%". */
    public static String percent(double chance) {
        return points(chance) + "%";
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
            case WIN -> "W" + turns;
            case LOSS -> "L" + turns;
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
                ? Messages.get("score.farAhead", leader(position, score))
                : leader(position, score) + String.format(Locale.ROOT, " +%.2f", lead / 100.0);
    }

    private static String leader(Position position, int lead) {
        Side mover = position.sideToMove();
        return position.game().sideName(lead >= 0 ? mover : mover.opponent());
    }

    private static String favourite(Game game, long first) {
        if (first == 50) {
            return Messages.get("score.each");
        }
        return game.sideName(first > 50 ? Side.FIRST : Side.SECOND) + " " + Math.max(first, 100 - first) + "%";
    }

    private static String wins(String winner, Verdict verdict) {
        return ends(Messages.get("score.wins", winner), verdict);
    }

    private static String ends(String how, Verdict verdict) {
        return verdict.turns() == 0
                ? how
                : isLeast(verdict)
                        ? Messages.get("score.in", how, verdict.turns())
                        : Messages.get("score.inAtMost", how, verdict.turns());
    }

    private static boolean isLeast(Verdict verdict) {
        return verdict.shortest() || verdict.turns() == 1;
    }
}
