package etude.format.movetext;

import etude.game.Side;

/**
 * A word or sign of a game's text.
 *
 * @param text what it says: a number's digits, a glyph's code, a comment without its brackets, a warning's message
 */
public record Token(Kind kind, String text, int start, int end, Certainty certainty) {
    public enum Kind {
        NUMBER,
        /** Three dots, with or without a number, which stand before a move of the second side. */
        SECOND_NUMBER,
        /** Any word that looks like a move, or like a mistyped one. */
        MOVE,
        GLYPH,
        /** In braces. */
        COMMENT,
        /** In other brackets, or up to the end of the line. */
        PLAIN_COMMENT,
        /** A word of prose. */
        WORD,
        /** Prose without letters, such as a time or a score. It begins no sentence. */
        FIGURE,
        OPEN,
        CLOSE,
        RESULT,
        RESIGNATION,
        POSITION,
        /** Such as "Game 2". */
        HEADING,
        TAG,
        /** An empty line, or whatever else shows that the prose to come is about the next game. */
        PARAGRAPH,
        /** A semicolon that may part two moves, or begin a comment. */
        SEPARATOR,
        /** A warning that is dropped if a later move number confirms the reading. */
        AMBIGUITY,
        FAULT
    }

    /** How sure it is, by the words around it, that a move or number was played and not just mentioned. */
    public enum Certainty {
        CERTAIN,
        /** It opens a sentence, or follows a label. */
        LIKELY,
        /** It stands within a sentence. */
        QUOTED,
        /** It follows an uncertain move or number, and is played only if that one is. */
        AS_PREVIOUS
    }

    public Token with(Certainty changed) {
        return new Token(kind, text, start, end, changed);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isCertain() {
        return certainty == Certainty.CERTAIN;
    }

    /** What the file says here. A warning's text is Etude's own, and differs with the language. */
    public String written() {
        return kind == Kind.AMBIGUITY || kind == Kind.FAULT ? "" : text;
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER || kind == Kind.SECOND_NUMBER;
    }

    public boolean isMoveOrNumber() {
        return kind == Kind.MOVE || isNumber();
    }

    /** 0 for bare dots. */
    public int number() {
        int number = 0;
        for (int i = 0; i < text.length(); i++) {
            number = 10 * number + text.charAt(i) - '0';
        }
        return number;
    }

    /** Whether it is the "1." that a game begins with. */
    public boolean isFirstNumber() {
        return kind == Kind.NUMBER && number() == 1;
    }

    /** The side that a number points to. */
    public Side side() {
        return kind == Kind.SECOND_NUMBER ? Side.SECOND : Side.FIRST;
    }

    /** Orders numbers as their moves come in a game. */
    public int rank() {
        return 2 * number() + side().index();
    }
}
