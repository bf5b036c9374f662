package etude.format.movetext;

import etude.format.movetext.Token.Kind;
import java.util.List;
import java.util.function.Predicate;

/** The tokens of one game, and searches in them that skip variations. */
public final class Movetext {
    /** How far a search looks ahead, so that the time to read a game does not grow with the square of its length. */
    private static final int LOOK_AHEAD = 2000;

    private final List<Token> tokens;

    /** A view of the list, which may still grow. */
    public Movetext(List<Token> tokens) {
        this.tokens = tokens;
    }

    public List<Token> tokens() {
        return tokens;
    }

    /** Whether a later number, which is not in prose, is for the same move as this one or for an earlier move. */
    public boolean isRepeatedLater(int index) {
        int certain = nextNear(index, token -> token.isNumber() && token.isCertain() && token.number() > 0);
        return certain >= 0 && tokens.get(certain).rank() <= tokens.get(index).rank();
    }

    /** The index of the next such token in the same line of play, if it is near; or -1. */
    public int nextNear(int index, Predicate<Token> wanted) {
        return next(index, Math.min(tokens.size(), index + LOOK_AHEAD), wanted);
    }

    /** As {@link #nextNear}, at any distance. */
    public int next(int index, Predicate<Token> wanted) {
        return next(index, tokens.size(), wanted);
    }

    private int next(int index, int limit, Predicate<Token> wanted) {
        int nesting = 0;
        for (int i = index + 1; i < limit && nesting >= 0; i++) {
            Token token = tokens.get(i);
            nesting += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
            if (nesting == 0 && wanted.test(token)) {
                return i;
            }
        }
        return -1;
    }
}
