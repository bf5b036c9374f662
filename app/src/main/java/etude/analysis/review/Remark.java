package etude.analysis.review;

import etude.game.Line;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The sentence that earlier versions wrote into an error's comment: "Blunder (72% → 31%). c3 was best." Beside a glyph
 * of the user's they added none, and began "Solver: blunder". A new review takes the sentence and its glyph out again.
 */
public final class Remark {
    private static final String CHANCE = "(?:\\d{1,2}%|won|drawn|lost)";
    private static final Pattern SENTENCE =
            Pattern.compile("\\s?(?:(Inaccuracy|Mistake|Blunder)|Solver: \\p{Lower}+) \\(" + CHANCE + " → " + CHANCE
                    + "\\)\\. (\\S+(?: \\S+)?) was best\\.");

    private Remark() {}

    /** The comment without the sentence, if its move has been reviewed: the review shows all that it says. */
    public static String ownComment(Notes notes) {
        return (notes.evaluation() == null ? notes : remove(notes)).comment();
    }

    static Notes remove(Notes notes) {
        Matcher sentence = SENTENCE.matcher(notes.comment());
        if (!sentence.find()) {
            return notes;
        }
        List<Integer> glyphs = new ArrayList<>(notes.glyphs());
        for (ErrorSeverity judgement : ErrorSeverity.values()) {
            if (judgement.name().equalsIgnoreCase(sentence.group(1))) {
                glyphs.remove(Integer.valueOf(judgement.glyph().code()));
            }
        }
        String before = notes.comment().substring(0, sentence.start());
        String after = notes.comment().substring(sentence.end());
        return notes.withGlyphs(glyphs).withComment(before.isEmpty() ? after.stripLeading() : before + after);
    }

    /** The turn that the remark in these notes names; empty if there is none, or it has been edited into nonsense. */
    static Optional<Line> betterTurn(Notes notes, Position before) {
        Matcher sentence = SENTENCE.matcher(notes.comment());
        if (!sentence.find()) {
            return Optional.empty();
        }
        Line turn = Line.at(before);
        try {
            for (String text : sentence.group(2).split(" ", -1)) {
                turn = turn.then(turn.end().parseMove(text));
            }
            return Optional.of(turn);
        } catch (NotationException edited) {
            return Optional.empty();
        }
    }
}
