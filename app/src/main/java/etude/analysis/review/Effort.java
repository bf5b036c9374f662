package etude.analysis.review;

/** How long a review looks at each turn. */
public enum Effort {
    QUICK("Quick", 60),
    NORMAL("Normal", 180),
    DEEP("Deep", 1500);

    private final String title;
    private final long millis;

    Effort(String title, long millis) {
        this.title = title;
        this.millis = millis;
    }

    public String title() {
        return title;
    }

    public long millis() {
        return millis;
    }
}
