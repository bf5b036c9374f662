package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Idea;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An idea of Ataxx. A finding weighs about as many pieces as it accounts for. */
abstract class AtaxxIdea extends Idea {
    /** From so many pieces beside it, an empty square is a hole. */
    static final int HOLE = 4;

    /** The weight of what is certainly the cause, such as the only difference between two moves. */
    static final double CERTAIN = 50;

    AtaxxIdea(String id, String name, String advice, String... formerIds) {
        super(id, name, advice, formerIds);
    }

    @Override
    public final List<Finding> find(Comparison comparison) {
        ComparedMoves moves = ComparedMoves.of(comparison);
        return Stream.concat(found(moves), ofTheSquare(moves)).toList();
    }

    private Stream<Finding> found(ComparedMoves moves) {
        return moves.better().lands() ? findings(moves).flatMap(Optional::stream) : Stream.empty();
    }

    /**
     * The runner-up to the best clone is often a jump to the same square. That a clone beats it says little, so the lead
     * tells why the square beats the others.
     */
    private Stream<Finding> ofTheSquare(ComparedMoves moves) {
        Comparison lines = moves.lines();
        if (!lines.better().isPlayed() || !moves.better().isClone() || !moves.shareTarget()) {
            return Stream.empty();
        }
        return lines.otherBad().stream()
                .filter(other -> !AtaxxMove.of(other, 1).landsWith(moves.better()))
                .limit(2)
                .flatMap(other ->
                        found(ComparedMoves.of(new Comparison(lines.mover(), other, lines.better(), lines.facts()))))
                .flatMap(
                        found -> finding(
                                found.weight() * CERTAIN / 4,
                                found.ofWorse(),
                                found.ofBetter(),
                                moves.counts().pieceAdded())
                                .stream());
    }

    /** Each way in which the idea may show. The better move lands on a square. */
    abstract Stream<Optional<Finding>> findings(ComparedMoves moves);

    @Override
    public final Optional<Finding> findInSharedEnd(Comparison comparison) {
        return new Proofs(comparison).sharedEnd(this::ofEnd);
    }

    /** The lead for a proven end that neither move changes, if this idea names that end. */
    Optional<Sentence> ofEnd(ProvenEnd end) {
        return Optional.empty();
    }

    @Override
    public final boolean isShownBy(Line solution) {
        AtaxxMove key = AtaxxMove.of(solution, 1);
        return key.lands() && isShownBy(key, solution);
    }

    abstract boolean isShownBy(AtaxxMove key, Line solution);

    /** Empty where no count bears the idea out. */
    static Optional<Finding> finding(double weight, Sentence ofWorse, Sentence ofBetter, Optional<Evidence> evidence) {
        return evidence.map(found -> new Finding(weight, ofWorse, ofBetter, found));
    }

    static Phrase square(Cell cell) {
        return Phrase.of(Ataxx.GAME, cell);
    }

    static Sentence squares(List<Cell> cells) {
        return Sentence.listing(cells.stream().sorted().map(AtaxxIdea::square).toList());
    }

    /** A number in words, which names the cells that it counts. */
    static Phrase number(List<Cell> cells) {
        return Phrase.of(Sentence.number(cells.size()), cells);
    }
}
