package etude.format.typed;

import etude.format.lists.PositionTextReader;
import etude.format.movetext.Token.Kind;
import etude.format.record.SourceText;
import etude.text.Messages;
import java.util.regex.Pattern;

/** Tells move numbers, and the dots and dashes around them, from other digits and punctuation. */
final class NumberLexer {
    private static final int LONGEST_NUMBER = 6;
    private static final Pattern DOTS = Pattern.compile("[.):]?(?:\\h*+[.…])*+");

    private final SourceText source;
    private final String text;
    private final PositionTextReader positions;
    private final LineScanner line;

    /** Whether digits with no dot can be a move number, as they can until the line has had one with a dot. */
    private boolean bareNumbers;

    NumberLexer(SourceText source, PositionTextReader positions, LineScanner line) {
        this.source = source;
        this.text = source.text();
        this.positions = positions;
        this.line = line;
    }

    void beginLine() {
        bareNumbers = true;
    }

    /** A shortcut for "12. " and a move between spaces, which is nearly all of a large file. */
    boolean takePlainMove() {
        int digits = line.at();
        while (MoveWords.isDigit(source.at(digits)) && digits - line.at() < LONGEST_NUMBER) {
            digits++;
        }
        boolean numbered = digits > line.at() && source.at(digits) == '.' && source.at(digits + 1) == ' ';
        int move = numbered ? digits + 2 : line.at();
        int end = line.inProse() ? -1 : MoveWords.cleanEnd(source, move);
        if (end < 0 || line.follows(Kind.POSITION)) {
            return false;
        }
        if (numbered) {
            line.add(Kind.NUMBER, text.substring(line.at(), digits), digits + 1);
            bareNumbers = false;
            line.skipTo(move);
        }
        return line.take(Kind.MOVE, end);
    }

    /** Digits are a move number if a move follows them. */
    boolean takeNumber() {
        int digits = line.skipAll(line.at(), "0123456789");
        if (digits == line.at() || digits - line.at() > LONGEST_NUMBER) {
            return false;
        }
        int end = source.match(DOTS, digits);
        boolean dotted = ".…".indexOf(source.at(end - 1)) >= 0;
        boolean marked = end > digits;
        int next = line.skipAll(
                end, line.inProse() ? " *" : marked || line.tokens().isEmpty() ? " \n,;|*_" : " ,;|*_");
        boolean dash = "-–—".indexOf(source.at(next)) >= 0 && SourceText.isSpace(source.at(next + 1));
        next = dash ? source.skipSpaces(next + 1) : next;
        int move = positions.endOf(source, next) >= 0 ? -1 : MoveWords.end(source, next);
        boolean leads = move >= 0 || (marked && (source.at(next) == '{' || isNullMove(next)));
        if (leads && (line.inProse() ? dotted : marked || (bareNumbers && next > end))) {
            // In "1. - a2" the dash stands for the first side's move.
            boolean second = dotted
                    && (isEllipsis(digits, end)
                            || (dash && move >= 0 && MoveWords.end(source, source.skipSpaces(move)) < 0));
            bareNumbers = !marked;
            return line.add(second ? Kind.SECOND_NUMBER : Kind.NUMBER, text.substring(line.at(), digits), end);
        }
        if (!marked || line.inProse() || MoveWords.isDigit(source.at(end))) {
            return false;
        }
        if (Character.isLetter(source.at(next))
                && positions.endOf(source, next) < 0
                && source.match(GameEndings.RESIGNATION, next) < 0) {
            line.add(
                    Kind.AMBIGUITY,
                    Messages.get("reading.text.numberWithoutMove", line.quote(line.at(), source.lineEnd(next))),
                    line.at());
            return false;
        }
        // It numbers a list of games or positions, or a move that was never made.
        return line.skipTo(end);
    }

    void scanDots() {
        int end = line.skipAll(line.at(), ".…");
        boolean ellipsis = isEllipsis(line.at(), end) && MoveWords.end(source, source.skipSpaces(end)) >= 0;
        if (ellipsis
                && (line.tokens().isEmpty()
                        || SourceText.isSpace(source.at(line.at() - 1))
                        || source.at(line.at() - 1) == '(')) {
            line.add(Kind.SECOND_NUMBER, "", end);
        }
        line.skipTo(end);
    }

    private boolean isEllipsis(int from, int end) {
        int dots = 0;
        for (int i = from; i < end; i++) {
            dots += source.at(i) == '…' ? 3 : source.at(i) == '.' ? 1 : 0;
        }
        return dots > 1;
    }

    /** Two dashes are a pass, unless they introduce a comment or a signature. */
    boolean isNullMove(int from) {
        if (!text.startsWith("--", from) || "->".indexOf(source.at(from + 2)) >= 0) {
            return false;
        }
        int next = line.skipAll(from + 2, line.tokens().isEmpty() ? " \n" : " ");
        return MoveWords.end(source, next) >= 0 || (!line.tokens().isEmpty() && !Character.isLetter(source.at(next)));
    }
}
