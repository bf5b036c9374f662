package etude.puzzle;

import etude.text.Messages;

/** A band of the estimated difficulty, which is on the scale of the personal rating. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    private static final int MEDIUM_FROM = 1200;
    private static final int HARD_FROM = 1650;

    public static Difficulty of(int rating) {
        return rating < MEDIUM_FROM ? EASY : rating < HARD_FROM ? MEDIUM : HARD;
    }

    public String title() {
        return switch (this) {
            case EASY -> Messages.get("puzzle.easy");
            case MEDIUM -> Messages.get("puzzle.medium");
            case HARD -> Messages.get("puzzle.hard");
        };
    }
}
