package etude.analysis.review;

import etude.study.Glyph;
import etude.text.Messages;
import java.util.Arrays;
import java.util.Optional;

/** How bad a turn was. */
public enum ErrorSeverity {
    INACCURACY(Glyph.DUBIOUS, 5),
    MISTAKE(Glyph.MISTAKE, 10),
    BLUNDER(Glyph.BLUNDER, 15);

    /** Keeps a loss of exactly a threshold from falling short of it by rounding. */
    private static final double ROUNDING = 1e-6;

    private final Glyph glyph;
    private final int points;

    ErrorSeverity(Glyph glyph, int points) {
        this.glyph = glyph;
        this.points = points;
    }

    /**
     * Judges a turn by the points of win chance that it lost. Letting a proven win slip is a blunder, unless the mover
     * still seems sure to win: the solver may only have failed to prove it again.
     */
    static Optional<ErrorSeverity> of(ReviewedTurn turn) {
        Optional<ErrorSeverity> byLoss = ofLoss(turn.loss());
        if (turn.before().isWonBy(turn.mover()) && !turn.after().isWonBy(turn.mover())) {
            boolean seemsWon = !turn.after().evaluation().verdict().isProven() && byLoss.isEmpty();
            return Optional.of(seemsWon ? INACCURACY : BLUNDER);
        }
        return byLoss;
    }

    /** What losing so many points of win chance is called; empty if it is no error. */
    public static Optional<ErrorSeverity> ofLoss(double points) {
        return Arrays.stream(values())
                .filter(severity -> points + ROUNDING >= severity.points)
                .reduce((milder, worse) -> worse);
    }

    public String title() {
        return switch (this) {
            case INACCURACY -> Messages.get("review.inaccuracy");
            case MISTAKE -> Messages.get("review.mistake");
            case BLUNDER -> Messages.get("review.blunder");
        };
    }

    /** Such as "1 mistake" or "2 blunders". */
    public String counted(long count) {
        return switch (this) {
            case INACCURACY -> Messages.get("review.inaccuracyCount", count);
            case MISTAKE -> Messages.get("review.mistakeCount", count);
            case BLUNDER -> Messages.get("review.blunderCount", count);
        };
    }

    public Glyph glyph() {
        return glyph;
    }
}
