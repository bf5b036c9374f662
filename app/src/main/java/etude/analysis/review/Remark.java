package etude.analysis.review;

import etude.analysis.ScoreText;
import etude.analysis.Turns;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.study.Glyph;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The sentence and glyph that a review puts on an error: "Blunder (72% → 31%). c3 was best." Beside a glyph of the
 * user's it adds none, and begins "Solver: blunder", so a later review can tell whose the glyph is.
 */
public final class Remark {
    private static final String CHANCE = "(?:\\d{1,2}%|won|drawn|lost)";
    private static final Pattern SENTENCE =
            Pattern.compile("\\s?(?:(Inaccuracy|Mistake|Blunder)|Solver: \\p{Lower}+) \\(" + CHANCE + " → " + CHANCE
                    + "\\)\\. (\\S+(?: \\S+)?) was best\\.");

    private Remark() {}

    /** The mover's chances before and after, such as "72% → 31%" or "won → 55%". */
    public static String change(ReviewedTurn turn) {
        return chance(turn.before(), turn.mover()) + " → " + chance(turn.after(), turn.mover());
    }

    private static String chance(Standing standing, Side side) {
        if (!standing.evaluation().verdict().isProven()) {
            return ScoreText.points(standing.chance(side)) + "%";
        }
        return standing.isWonBy(side) ? "won" : standing.isWonBy(side.opponent()) ? "lost" : "drawn";
    }

    /** What to say of an error. */
    public static String sentence(ReviewedTurn turn, List<Move> better) {
        return turn.judgement().orElseThrow().title() + explanation(turn, better);
    }

    private static String explanation(ReviewedTurn turn, List<Move> better) {
        return " (" + change(turn) + "). " + Turns.text(turn.before().position(), better) + " was best.";
    }

    static Notes add(Notes notes, ReviewedTurn turn, List<Move> better) {
        Judgement judgement = turn.judgement().orElseThrow();
        List<Integer> glyphs = new ArrayList<>(notes.glyphs());
        String opening = "Solver: " + judgement.noun();
        if (Glyph.of(notes).isEmpty()) {
            glyphs.add(0, judgement.glyph().code());
            opening = judgement.title();
        }
        String sentence = opening + explanation(turn, better);
        return notes.withGlyphs(glyphs)
                .withComment(notes.comment().isEmpty() ? sentence : notes.comment() + "\n" + sentence);
    }

    static Notes remove(Notes notes) {
        Matcher sentence = SENTENCE.matcher(notes.comment());
        if (!sentence.find()) {
            return notes;
        }
        List<Integer> glyphs = new ArrayList<>(notes.glyphs());
        for (Judgement judgement : Judgement.values()) {
            if (judgement.title().equals(sentence.group(1))) {
                glyphs.remove(Integer.valueOf(judgement.glyph().code()));
            }
        }
        String before = notes.comment().substring(0, sentence.start());
        String after = notes.comment().substring(sentence.end());
        return notes.withGlyphs(glyphs).withComment(before.isEmpty() ? after.stripLeading() : before + after);
    }

    /** The turn that the remark in these notes names; empty if there is none, or it has been edited into nonsense. */
    static List<Move> betterTurn(Notes notes, Position before) {
        Matcher sentence = SENTENCE.matcher(notes.comment());
        List<Move> moves = new ArrayList<>();
        Position position = before;
        try {
            for (String text : sentence.find() ? sentence.group(2).split(" ", -1) : new String[0]) {
                moves.add(position.parseMove(text));
                position = position.play(text);
            }
            return moves;
        } catch (NotationException edited) {
            return List.of();
        }
    }
}
