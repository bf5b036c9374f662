package etude.idea;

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
 * @param reasons one at most
 */
public record Explanation(Conclusion conclusion, ValuedLine played, ValuedLine rival, List<Reason> reasons) {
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

    /** Sets two lines from one position against each other as they are, with no reasons yet. */
    public static Explanation of(ValuedLine played, ValuedLine rival) {
        Conclusion conclusion = played.isWorseThan(rival)
                ? Conclusion.WORSE
                : rival.isWorseThan(played) ? Conclusion.BEST : Conclusion.EQUAL;
        return new Explanation(conclusion, played, rival, List.of());
    }

    static Explanation ofThreat(ValuedLine threat, ValuedLine best) {
        return new Explanation(Conclusion.THREAT, threat, best, List.of());
    }

    static Explanation ofForced(ValuedLine played) {
        return new Explanation(Conclusion.FORCED, played, played, List.of());
    }

    /** With the ideas that tell its two lines apart. */
    public Explanation withReasons(IdeaCatalogue ideas, PositionFacts facts) {
        Side mover = rival.line().mover();
        ComparedLine own = new ComparedLine(played, mover, true);
        ComparedLine other = new ComparedLine(rival, mover, false);
        List<Reason> found = switch (conclusion) {
            case WORSE, THREAT -> ideas.reasons(new Comparison(mover, own, other, facts));
            case BEST -> ideas.reasons(new Comparison(mover, other, own, facts));
            case EQUAL ->
                switch (played.verdict().kind()) {
                    case WIN -> ideas.sharedEnd(new Comparison(mover, other, own, facts));
                    case LOSS -> ideas.sharedEnd(new Comparison(mover, own, other, facts));
                    case DRAW, UNKNOWN -> List.of();
                };
            case FORCED -> List.of();
        };
        return new Explanation(conclusion, played, rival, found);
    }

    /** The idea that it leads with. */
    public Optional<Idea> idea() {
        return reasons.stream().findFirst().map(Reason::idea);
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
        Phrase own = Phrase.of(played.turn());
        Phrase other = Phrase.of(rival.turn());
        if (position().isLayingOut() && (conclusion == Conclusion.WORSE || conclusion == Conclusion.BEST)) {
            // Two placements' chances often round to the same percentage.
            double points = 100 * Math.abs(played.chance() - rival.chance());
            return conclusion == Conclusion.WORSE
                    ? Sentence.message("idea.summary.placedWorse", own, other, points)
                    : Sentence.message("idea.summary.placedWell", own, other, points);
        }
        String ownWorth = playedProspects();
        String otherWorth = prospects(rival);
        return switch (conclusion) {
            case WORSE ->
                rival.verdict().kind() == Verdict.Kind.LOSS
                        ? Sentence.message("idea.summary.lostAnyway", own, ownWorth, other, otherWorth)
                        : Sentence.message("idea.summary.worse", own, ownWorth, other, otherWorth);
            case BEST -> Sentence.message("idea.summary.best", own, ownWorth, other, otherWorth);
            case EQUAL -> Sentence.message("idea.summary.equal", own, ownWorth, other, otherWorth);
            case FORCED -> Sentence.message("idea.summary.forced", own, ownWorth);
            case THREAT -> Sentence.message("idea.summary.threat", own, ownWorth, other, otherWorth);
        };
    }

    /** Such as "Red's chance is 27%". */
    public String playedProspects() {
        return prospects(played.seenIn(rival.line()));
    }

    private String prospects(ValuedLine value) {
        return ScoreText.forMover(position(), value.verdict(), value.chance(), value.margin());
    }

    /** The reasons' sentences or, if no idea shows why the turns differ or a placement hardly matters, one that says so. */
    public List<Sentence> sentences() {
        if (conclusion == Conclusion.EQUAL && position().isLayingOut()) {
            return List.of(Sentence.message("idea.anyPlacement"));
        }
        if (!reasons.isEmpty() || conclusion == Conclusion.EQUAL || conclusion == Conclusion.FORCED) {
            return reasons.stream().map(Reason::sentence).toList();
        }
        return List.of(Sentence.message("idea.noneFound"));
    }

    /** The sentences and the summary, as one paragraph. */
    public String text() {
        return Stream.concat(sentences().stream(), Stream.of(summary()))
                .map(Sentence::text)
                .collect(Collectors.joining(" "));
    }
}
