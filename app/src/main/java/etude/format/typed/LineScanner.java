package etude.format.typed;

import etude.format.movetext.Token;
import etude.format.movetext.Token.Certainty;
import etude.format.movetext.Token.Kind;
import etude.format.record.SourceText;
import etude.game.NotationException;
import java.util.ArrayList;
import java.util.List;

/** The lexers' place in the current line, and the tokens that they have made of it. */
final class LineScanner {
    private final SourceText source;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private boolean inProse;

    LineScanner(SourceText source) {
        this.source = source;
        this.text = source.text();
    }

    void beginLine(int from) {
        tokens.clear();
        at = from;
        inProse = false;
    }

    int at() {
        return at;
    }

    List<Token> tokens() {
        return tokens;
    }

    /** Whether a sentence has begun, in which signs are punctuation and not notation. */
    boolean inProse() {
        return inProse;
    }

    void endProse() {
        inProse = false;
    }

    void skipOne() {
        at++;
    }

    /** The first offset from {@code from} on that holds none of the signs. A space stands for any kind of space. */
    int skipAll(int from, String signs) {
        int end = from;
        while (end < text.length()
                && signs.indexOf(source.at(end) != '\n' && SourceText.isSpace(source.at(end)) ? ' ' : source.at(end))
                        >= 0) {
            end++;
        }
        return end;
    }

    boolean follows(Kind kind) {
        return !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(kind);
    }

    String quote(int from, int end) {
        return NotationException.quote(text.substring(from, end).strip());
    }

    /** Goes on at {@code end}, unless that is -1. */
    boolean skipTo(int end) {
        at = Math.max(at, end);
        return end >= 0;
    }

    /** Takes the text up to {@code end} as a token, unless that is -1. */
    boolean take(Kind kind, int end) {
        return end >= 0 && add(kind, text.substring(at, end), end);
    }

    /** Always true, so that it can end a chain of attempts. */
    boolean add(Kind kind, String content, int end) {
        tokens.add(new Token(kind, content, at, end, Certainty.CERTAIN));
        at = end;
        inProse = kind == Kind.WORD
                || (inProse && kind != Kind.CLOSE && kind != Kind.POSITION && !opensGame(kind, content));
        return true;
    }

    private static boolean opensGame(Kind kind, String content) {
        return kind == Kind.NUMBER && content.equals("1");
    }
}
