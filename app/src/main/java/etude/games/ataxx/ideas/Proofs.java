package etude.games.ataxx.ideas;

import etude.game.Side;
import etude.game.Verdict;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.function.Function;

/** The evidence of lines that are proven. */
record Proofs(Comparison lines) {
    /** The proven loss of a side in one line, where the other line has none. */
    Optional<Evidence> lossOf(Side loser) {
        ComparedLine lost = lines.worseFor(loser);
        ComparedLine other = lines.worseFor(loser.opponent());
        Verdict.Kind losing = loser == lines.mover() ? Verdict.Kind.LOSS : Verdict.Kind.WIN;
        if (lost.provenEnd().filter(end -> Measure.LOST.of(end, loser) == 1).isEmpty()
                || other.verdict().kind() == losing) {
            return Optional.empty();
        }
        Exchange exchange = Exchange.of(ComparedMoves.of(lines));
        Function<ComparedLine, Sentence> telling = line -> exchange.told(line)
                .then(
                        line.equals(lost)
                                ? ProvenEnd.of(line).orElseThrow().sentence()
                                : verdict(line).orElse(Sentence.message("ataxx.proof.open", lines.name(loser))));
        return Optional.of(lines.proofEvidence(loser, telling.apply(lines.worse()), telling.apply(lines.better())));
    }

    /** How the played line ends, where the other ends for the same side. It is empty if the lead is. */
    Optional<Finding> sharedEnd(Function<ProvenEnd, Optional<Sentence>> lead) {
        Function<ComparedLine, Sentence> telling = this::afterFirstMove;
        return ProvenEnd.of(played())
                .flatMap(end -> lead.apply(end)
                        .map(words -> new Finding(
                                1,
                                words,
                                words,
                                lines.proofEvidence(
                                        end.loser(), telling.apply(lines.worse()), telling.apply(lines.better())))));
    }

    /** A count does not say how a game ends. So where the played line is proven, each line's count is followed by its end. */
    Sentence end(ComparedLine line) {
        return ProvenEnd.of(played())
                .flatMap(end -> line.isPlayed() ? Optional.of(end.sentence()) : verdict(line))
                .orElse(Sentence.NONE);
    }

    private Sentence afterFirstMove(ComparedLine line) {
        AtaxxMove first = AtaxxMove.of(line, 1);
        return (first.lands()
                        ? AtaxxWords.subject(lines, line)
                                .then(AtaxxWords.turns(first, first))
                                .finished()
                        : Sentence.NONE)
                .then(end(line));
    }

    private ComparedLine played() {
        return lines.worse().isPlayed() ? lines.worse() : lines.better();
    }

    private Optional<Sentence> verdict(ComparedLine line) {
        return switch (line.verdict().kind()) {
            case WIN -> Optional.of(Sentence.message("ataxx.proof.wins", lines.name(lines.mover())));
            case LOSS -> Optional.of(Sentence.message("ataxx.proof.wins", lines.name(lines.opponent())));
            case DRAW -> Optional.of(Sentence.message("ataxx.proof.draws"));
            case UNKNOWN -> Optional.empty();
        };
    }
}
