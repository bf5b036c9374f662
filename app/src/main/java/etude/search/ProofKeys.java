package etude.search;

/** How a board's positions are told apart in the prover's table. */
public interface ProofKeys {
    /** Equal for two boards just when their keys can be compared: the same game, shape and rules. */
    Object keySpace();

    int keyWords();
}
