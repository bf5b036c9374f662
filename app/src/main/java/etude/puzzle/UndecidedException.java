package etude.puzzle;

/** A proof ran out of its allowance of nodes, so nothing is known either way. */
public final class UndecidedException extends RuntimeException {
    UndecidedException() {
        super("the prover gave up before it had an answer", null, false, false);
    }
}
