package etude.study;

/** A place in a study. */
public record Cursor(int chapter, MovePath path) {
    public static Cursor startOf(int chapter) {
        return new Cursor(chapter, MovePath.ROOT);
    }
}
