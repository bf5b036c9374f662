package etude.analysis.explain;

import etude.analysis.ScoreText;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Why a turn is worse than the best, why it is the best, or what is threatened.
 *
 * @param played the turn and the best play after it. In a threat it is the opponent's line, with the opponent's
 *     figures, from the position with the turn handed over
 * @param rival the best of the other turns, or the played one if there is no other
 * @param reasons two at most
 */
public record Explanation(Conclusion conclusion, ValuedLine played, ValuedLine rival, List<Reason> reasons) {
    /** Estimates that lie closer than this say nothing about which turn is better. */
    private static final double NOISE = 0.02;

    private static final int MOST_REASONS = 2;

    /** How the played turn stands to its rival. */
    public enum Conclusion {
        WORSE,
        BEST,
        EQUAL,
        FORCED,
        THREAT
    }

    public Explanation {
        reasons = List.copyOf(reasons);
    }

    /** Compares two lines from one position as they are, without a search. */
    public static Explanation of(ValuedLine played, ValuedLine rival, Reasons reasons) {
        Conclusion conclusion =
                isWorse(played, rival) ? Conclusion.WORSE : isWorse(rival, played) ? Conclusion.BEST : Conclusion.EQUAL;
        return of(conclusion, played, rival, reasons);
    }

    static Explanation of(Conclusion conclusion, ValuedLine played, ValuedLine rival, Reasons reasons) {
        Side mover = rival.line().mover();
        ComparedLine own = new ComparedLine(played, mover, true);
        ComparedLine other = new ComparedLine(rival, mover, false);
        List<Reason> found = switch (conclusion) {
            case WORSE, THREAT -> reasons.find(new Comparison(mover, own, other));
            case BEST -> reasons.find(new Comparison(mover, other, own));
            case EQUAL, FORCED -> List.of();
        };
        return new Explanation(
                conclusion, played, rival, found.stream().limit(MOST_REASONS).toList());
    }

    static boolean isWorse(ValuedLine one, ValuedLine other) {
        Verdict own = one.verdict();
        Verdict theirs = other.verdict();
        if (own.kind() != theirs.kind() && (own.isDecisive() || theirs.isDecisive())) {
            return one.chance() < other.chance();
        }
        Optional<Integer> piecesLost =
                one.exactMargin().flatMap(mine -> other.exactMargin().map(most -> most.pieces() - mine.pieces()));
        if (piecesLost.isPresent() && piecesLost.get() != 0) {
            return piecesLost.get() > 0;
        }
        return switch (own.kind()) {
            case WIN -> own.shortest() && own.turns() > theirs.turns();
            case LOSS -> theirs.shortest() && own.turns() < theirs.turns();
            case DRAW, UNKNOWN -> one.chance() < other.chance() - NOISE;
        };
    }

    public Position position() {
        return rival.line().start();
    }

    /** The mover's chance with the best turn. */
    public double before() {
        return Math.max(rival.chance(), after());
    }

    /** The mover's chance with the played turn, or if it ignores the threat. */
    public double after() {
        return played.seenIn(rival.line()).chance();
    }

    /** The best play after the played turn, from where that ends; or the threatened line. */
    public Line refutation() {
        return conclusion == Conclusion.THREAT
                ? played.line()
                : played.remainderAfter(played.turn()).line();
    }

    /** Both turns and what they are worth. It names the rival, so leave it out where that is a secret. */
    public Sentence summary() {
        Sentence own = Sentence.of("With {}, {}.", Phrase.of(played.turn()), prospects(played));
        Sentence other = Sentence.of("{}: {}.", Phrase.of(rival.turn()), prospects(rival));
        return switch (conclusion) {
            case WORSE ->
                Sentence.of(
                        rival.verdict().kind() == Verdict.Kind.LOSS
                                ? "{} Nothing saves the game, but tougher is {}"
                                : "{} Better is {}",
                        own,
                        other);
            case BEST -> Sentence.of("{} Next best is {}", own, other);
            case EQUAL -> Sentence.of("{} About as good is {}", own, other);
            case FORCED -> Sentence.of("{} There is no other turn.", own);
            case THREAT ->
                Sentence.of(
                        "The threat is {}, and then {}. Best is {}",
                        Phrase.of(played.turn()),
                        prospects(played.seenIn(rival.line())),
                        other);
        };
    }

    private String prospects(ValuedLine value) {
        return ScoreText.forMover(position(), value.verdict(), value.chance(), value.margin());
    }

    /** The reasons' sentences or, if the turns differ in worth and no fact shows why, one that says so. */
    public List<Sentence> sentences() {
        if (!reasons.isEmpty() || conclusion == Conclusion.EQUAL || conclusion == Conclusion.FORCED) {
            return reasons.stream().map(Reason::sentence).toList();
        }
        return List.of(Sentence.of(
                "The {} is slow: no count in the next few turns shows it, so compare the lines.",
                conclusion == Conclusion.THREAT ? "harm" : "gain"));
    }

    /** The summary and the sentences, as one paragraph. */
    public String text() {
        return Stream.concat(Stream.of(summary()), sentences().stream())
                .map(Sentence::text)
                .collect(Collectors.joining(" "));
    }
}
