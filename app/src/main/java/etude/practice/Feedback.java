package etude.practice;

import etude.game.Line;
import etude.idea.Explanation;
import etude.idea.Phrase;
import etude.idea.Reason;
import etude.idea.Sentence;
import etude.puzzle.outline.Outline;
import etude.text.Messages;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user is told of a turn.
 *
 * @param headline a few words
 * @param hidesRival whether the explanation is to be shown without its other turn
 * @param sequel the paragraphs that follow the explanation
 */
public record Feedback(
        Tone tone,
        String headline,
        String words,
        @Nullable Explanation explanation,
        boolean hidesRival,
        List<Sentence> sequel,
        @Nullable ShownOutline outline) {
    public static final Feedback CHECKING = of(Tone.WAITING, Messages.get("practice.checking"), "");

    /** An outline, less the answers to those replies that the user may still solve. */
    public record ShownOutline(Outline outline, Set<Line> withheld) {}

    public enum Tone {
        NEUTRAL,
        WAITING,
        GOOD,
        DOUBTFUL,
        BAD
    }

    /** Joins the sentences, less any that are empty. */
    public static Feedback of(Tone tone, String headline, String... sentences) {
        String words = Stream.of(sentences).filter(text -> !text.isEmpty()).collect(Collectors.joining(" "));
        return new Feedback(tone, headline, words, null, false, List.of(), null);
    }

    /** With both turns of the explanation. */
    public Feedback withExplanation(Explanation why) {
        return new Feedback(tone, headline, words, why, false, List.of(), null);
    }

    /** With what is wrong with the played turn, which is the reply to it if no idea says more. The better turn is still to be found. */
    public Feedback withFaultOf(Explanation why) {
        Line reply = why.refutation().firstTurn();
        return withOwnTurnOf(
                why,
                why.reasons().isEmpty() && !reply.isEmpty()
                        ? Sentence.message("practice.noIdea", Phrase.of(reply))
                        : Sentence.NONE);
    }

    /**
     * With what is good in the played turn. A worse turn's arrow would look like a refutation.
     *
     * @param shown begins with that turn. The user is told where the explanation's line parts from it
     */
    public Feedback withMeritOf(Explanation why, Line shown) {
        List<Line> own = why.played().line().wholeTurns();
        List<Line> played = shown.turns();
        return withOwnTurnOf(
                why,
                IntStream.range(1, Math.min(own.size(), played.size()))
                        .filter(index ->
                                !own.get(index).end().equals(played.get(index).end()))
                        .mapToObj(index -> Sentence.message(
                                "practice.puzzle.otherLine", Phrase.of(own.get(index)), Phrase.of(played.get(index))))
                        .findFirst()
                        .orElse(Sentence.NONE));
    }

    private Feedback withOwnTurnOf(Explanation why, Sentence remark) {
        return new Feedback(
                tone, headline, words, why, true, remark.equals(Sentence.NONE) ? List.of() : List.of(remark), null);
    }

    /** With the lead alone: the evidence follows a line of its own, which may not be the one on show. */
    public Feedback withReason(Reason reason) {
        Sentence said =
                Sentence.listing(words.isEmpty() ? List.of() : List.of(words)).finished();
        return new Feedback(tone, headline, said.then(reason.lead()).text(), explanation, hidesRival, sequel, outline);
    }

    /** With the reason for a turn that comes after the one explained. */
    public Feedback withLaterTurnOf(Explanation why) {
        return followedBy(Sentence.message(
                "practice.puzzle.laterTurn",
                Phrase.of(why.played().turn()),
                why.reasons().get(0).withoutRival()));
    }

    /** With what is wrong with a tempting turn. */
    public Feedback withTry(Explanation why) {
        return followedBy(Sentence.message(
                "practice.puzzle.try",
                Phrase.of(why.played().turn()),
                why.reasons().get(0).withoutRival(),
                Phrase.of(why.refutation().firstTurn()),
                why.playedProspects()));
    }

    private Feedback followedBy(Sentence more) {
        List<Sentence> longer = Stream.concat(sequel.stream(), Stream.of(more)).toList();
        return new Feedback(tone, headline, words, explanation, hidesRival, longer, outline);
    }

    public Feedback withOutline(ShownOutline shown) {
        return new Feedback(tone, headline, words, null, false, List.of(), shown);
    }
}
