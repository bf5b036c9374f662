package etude.puzzle;

import etude.analysis.explain.Explanation;
import etude.analysis.explain.Sentence;
import etude.game.Line;
import etude.text.Messages;
import org.jspecify.annotations.Nullable;

/**
 * What someone is told of a turn in a puzzle, a game or a drill.
 *
 * @param verdict a few words, or none
 * @param disclosure how much of the explanation may be shown
 */
public record Feedback(
        Tone tone, String verdict, Sentence words, @Nullable Explanation explanation, Disclosure disclosure) {
    public static final Feedback NONE = of(Tone.NEUTRAL, "", "");
    public static final Feedback CHECKING = of(Tone.WAITING, Messages.get("puzzle.checking"), "");

    public enum Tone {
        NEUTRAL,
        WAITING,
        GOOD,
        DOUBTFUL,
        BAD
    }

    public enum Disclosure {
        /** The turn and its refutation, where the words give the reason already. */
        REFUTATION,
        /** Also what is wrong with the turn, but nothing of the better one. */
        FAULT,
        ALL
    }

    public static Feedback of(Tone tone, String verdict, String words) {
        return of(tone, verdict, Sentence.of("{}", words));
    }

    public static Feedback of(Tone tone, String verdict, Sentence words) {
        return new Feedback(tone, verdict, words, null, Disclosure.ALL);
    }

    /** Asks for a turn, or for the rest of one. It passes no judgement on half a turn, which may have lost already. */
    public static Feedback asking(Line begun, String words) {
        return of(
                Tone.NEUTRAL,
                begun.isEmpty() ? Messages.get("common.yourTurn") : Messages.get("puzzle.finishYourTurn"),
                words);
    }

    public Feedback explained(@Nullable Explanation why, Disclosure allowed) {
        return new Feedback(tone, verdict, words, why, allowed);
    }

    /** Whether there is a better turn that is being kept back. */
    public boolean hasSecret() {
        return explanation != null && disclosure != Disclosure.ALL;
    }

    /** The explanation's summary takes the place of the words. */
    public Feedback revealed() {
        return new Feedback(tone, verdict, Sentence.NONE, explanation, Disclosure.ALL);
    }
}
