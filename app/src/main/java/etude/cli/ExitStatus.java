package etude.cli;

/** What a command returns to the shell. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;

    private ExitStatus() {}
}
