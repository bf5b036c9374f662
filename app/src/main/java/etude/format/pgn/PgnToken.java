package etude.format.pgn;

import etude.game.Side;

/**
 * A word or sign of the text.
 *
 * @param text what it says: a number's digits, a glyph's code, a comment without its brackets, a doubt's message
 */
record PgnToken(Lexeme sort, String text, int start, int end, Footing footing) {
    enum Lexeme {
        NUMBER,
        /** Three dots, with or without a number, which stand before a move of the second side. */
        SECOND_NUMBER,
        /** Any word that looks like a move, or like a mistyped one. */
        MOVE,
        GLYPH,
        /** In braces. */
        COMMENT,
        /** In other brackets, or up to the end of the line. */
        REMARK,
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
        PAUSE,
        /** A warning that a later move number can prove needless. */
        DOUBT,
        FAULT
    }

    /** How far the words around a move or number show that it was played, and not just talked about. */
    enum Footing {
        FIRM,
        /** It opens a sentence, or follows a label. */
        LIKELY,
        /** It stands within a sentence. */
        QUOTED,
        /** It goes on from a token that is not firm, and shares its fate. */
        ATTACHED
    }

    PgnToken with(Footing changed) {
        return new PgnToken(sort, text, start, end, changed);
    }

    boolean is(Lexeme other) {
        return sort == other;
    }

    boolean isFirm() {
        return footing == Footing.FIRM;
    }

    boolean isNumber() {
        return sort == Lexeme.NUMBER || sort == Lexeme.SECOND_NUMBER;
    }

    boolean isMoveOrNumber() {
        return sort == Lexeme.MOVE || isNumber();
    }

    /** 0 for bare dots. */
    int number() {
        int number = 0;
        for (int i = 0; i < text.length(); i++) {
            number = 10 * number + text.charAt(i) - '0';
        }
        return number;
    }

    /** Whether it is the "1." that a game begins with. */
    boolean isFirstNumber() {
        return sort == Lexeme.NUMBER && number() == 1;
    }

    /** The side that a number points to. */
    Side side() {
        return sort == Lexeme.SECOND_NUMBER ? Side.SECOND : Side.FIRST;
    }

    /** Orders numbers as their moves come in a game. */
    int rank() {
        return 2 * number() + side().index();
    }
}
