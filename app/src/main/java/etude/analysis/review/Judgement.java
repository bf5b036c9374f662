package etude.analysis.review;

import etude.study.Glyph;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How bad a turn was. */
public enum Judgement {
    INACCURACY("Inaccuracy", "inaccuracies", Glyph.DUBIOUS, 5),
    MISTAKE("Mistake", "mistakes", Glyph.MISTAKE, 10),
    BLUNDER("Blunder", "blunders", Glyph.BLUNDER, 15);

    /** Keeps a loss of exactly a threshold from falling short of it by rounding. */
    private static final double ROUNDING = 1e-6;

    private final String title;
    private final String plural;
    private final Glyph glyph;
    private final int points;

    Judgement(String title, String plural, Glyph glyph, int points) {
        this.title = title;
        this.plural = plural;
        this.glyph = glyph;
        this.points = points;
    }

    /**
     * Judges a turn by the points of win chance that it lost. Letting a proven win slip is a blunder, unless the mover
     * still seems sure to win: the solver may only have failed to prove it again.
     */
    static Optional<Judgement> of(ReviewedTurn turn) {
        Optional<Judgement> byLoss = ofLoss(turn.loss());
        if (turn.before().isWonBy(turn.mover()) && !turn.after().isWonBy(turn.mover())) {
            boolean seemsWon = !turn.after().evaluation().verdict().isProven() && byLoss.isEmpty();
            return Optional.of(seemsWon ? INACCURACY : BLUNDER);
        }
        return byLoss;
    }

    /** What losing so many points of win chance is called; empty if it is no error. */
    public static Optional<Judgement> ofLoss(double points) {
        return Arrays.stream(values())
                .filter(judgement -> points + ROUNDING >= judgement.points)
                .reduce((milder, worse) -> worse);
    }

    public String title() {
        return title;
    }

    /** Such as "1 mistake" or "2 blunders". */
    public String counted(long count) {
        return count + " " + (count == 1 ? noun() : plural);
    }

    String noun() {
        return title.toLowerCase(Locale.ROOT);
    }

    String withArticle() {
        return (this == INACCURACY ? "an " : "a ") + noun();
    }

    public Glyph glyph() {
        return glyph;
    }
}
