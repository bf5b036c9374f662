package etude.format.typed;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.lists.PositionTextReader;
import etude.format.movetext.Token;
import etude.format.movetext.Token.Kind;
import etude.format.pgn.PgnTag;
import etude.format.record.SourceText;
import etude.study.ResultText;
import etude.text.Messages;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Splits a line into tokens, without the rules. Every letter and digit ends up in a token, except markup and the
 * labels that only announce a position or moves.
 */
final class LineLexer {
    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.MULTILINE;
    private static final int LONGEST_BARE_POSITION = 200;
    private static final Pattern HEADING = Pattern.compile(
            "(?:game|partie|partida|puzzle|problem|position|chapter)"
                    + "(?:\\h*+#?\\d{1,6}+|\\h++(?:[a-z]|[ivx]{2,4}|one|two|three|four|five|six|seven|eight|nine|ten)\\b)"
                    + "(?=\\h*+(?:[-–—:*=(]|[.)](?!\\.)|$))",
            ANY_CASE);
    private static final Pattern POSITION_LABEL = Pattern.compile(
            "(?:(?:start(?:ing)?|initial|position|pos|fen|epd|set-?up|board)\\b[\\h:=\"“`*]*+){1,3}+\\n?", ANY_CASE);
    private static final Pattern USUAL_START = Pattern.compile("(?:(?:position|fen)[\\h:]++)?startpos\\b", ANY_CASE);
    private static final Pattern MOVES_LABEL = Pattern.compile("(?:moves|pgn)\\b[\\h:*]*+", ANY_CASE);
    private static final Pattern NUMBER_LABEL =
            Pattern.compile("(?:move|turn|round)\\h++(?=\\d++[:.]\\h++\\w{1,2}\\d)", ANY_CASE);
    private static final Pattern MARKUP = Pattern.compile(
            "</?[a-z]++\\d?(?: [^<>\\n]{0,200}+)?/?>|\\[/?(?:code|pgn|quote|[bi])(?:=[^]\\n]{0,80}+)?]|&(?:nbsp|[gl]t|quot);|```\\w*+$",
            ANY_CASE);
    private static final Pattern RESULT = Pattern.compile(ResultText.SCORE + "(?![\\w:]|\\.\\d)");
    private static final Pattern SHORT_DRAW = Pattern.compile("(?:1/2|½)(?=\\h*+(?:\\{|$))", ANY_CASE);
    private static final Pattern UNFINISHED =
            Pattern.compile("(?<![^\\s\\h})])\\*(?=\\h*+(?:[\\[{(]|\\*?$))", ANY_CASE);
    private static final Pattern EPD_COMMENT = Pattern.compile("c\\d\\h++\"");
    private static final Pattern RULE = Pattern.compile("[-=_~]{3,}+\\h*+$", ANY_CASE);
    private static final Pattern STARRED = Pattern.compile("/\\*[^\\n]{0,1000}?\\*/");
    private static final Pattern SMILEY = Pattern.compile("[:;]-?[()]");
    private static final Pattern BRACKETED =
            Pattern.compile("\\((?:[^()\\n]|\\n(?!\\n)){0,1000}+\\)|\\[(?:[^\\[\\]\\n]|\\n(?!\\n)){0,1000}+]");
    private static final Pattern NUMBERED_MOVE =
            Pattern.compile("[^()\\[\\]\\n]{0,200}?\\b\\d++[.…][.…\\h]*+\\p{L}[\\p{L}@]{0,2}\\d");
    private static final Pattern NUMERIC_GLYPH = Pattern.compile("\\$\\d{1,3}+(?!\\d)");

    private final SourceText source;
    private final String text;
    private final PositionTextReader positions;
    private final IntPredicate beginsRecord;
    private final LineScanner line;
    private final NumberLexer numbers;
    private boolean semicolonsPartMoves;

    /** A line is cut short where {@code beginsRecord} says that a tag or another format's record begins. */
    LineLexer(SourceText source, PositionTextReader positions, IntPredicate beginsRecord) {
        this.source = source;
        this.text = source.text();
        this.positions = positions;
        this.beginsRecord = beginsRecord;
        line = new LineScanner(source);
        numbers = new NumberLexer(source, positions, line);
    }

    /** The tokens from a line's first word on, valid until the next call. A bracket may carry it into later lines. */
    List<Token> line(int from) throws FormatException {
        line.beginLine(from);
        numbers.beginLine();
        semicolonsPartMoves = false;
        beginLine();
        for (char next = source.at(line.at()); next != '\n'; next = source.at(line.at())) {
            if ((next == '(' || next == '[') && line.at() > from && beginsRecord.test(line.at())) {
                return line.tokens();
            }
            if (line.tokens().size() > FileLimits.ITEMS_PER_GAME) {
                throw FileLimits.tooLong(source.lineAt(line.at()));
            }
            source.reached(line.at());
            if (SourceText.isSpace(next)) {
                line.skipOne();
            } else if (next == '{') {
                scanComment();
            } else if (!numbers.takePlainMove() && !line.take(Kind.POSITION, positions.endOf(source, line.at()))) {
                scan(next);
            }
        }
        line.skipOne();
        return line.tokens();
    }

    /** Where the line ended. */
    int end() {
        return line.at();
    }

    private void beginLine() {
        char first = source.at(line.at());
        int word = line.at();
        while ("#%*=-_ ".indexOf(source.at(word)) >= 0 || (source.at(word) == '/' && source.at(line.at() + 1) == '/')) {
            word++;
        }
        int heading = source.match(HEADING, word);
        if (heading >= 0) {
            line.skipTo(word);
            line.take(Kind.HEADING, heading);
        } else if (source.match(RULE, line.at()) >= 0) {
            line.add(Kind.PARAGRAPH, "", source.lineEnd(line.at()));
        } else if (first == '#' || first == '%' || text.startsWith("//", line.at())) {
            line.add(Kind.PARAGRAPH, "", line.at());
            commentToLineEnd(line.skipAll(line.at(), "#%/"));
        } else if (!MoveWords.isDigit(first) || source.at(line.at() + 1) != '.') {
            takePlainPosition();
        }
    }

    /** A position that fills its line need not have rows between slashes. */
    private void takePlainPosition() {
        int end = line.at();
        while (end - line.at() < LONGEST_BARE_POSITION && "\n;".indexOf(source.at(end)) < 0) {
            end++;
        }
        String whole = text.substring(line.at(), end).strip();
        if (positions.endOf(source, line.at()) < line.at() + whole.length() && positions.isPosition(whole)) {
            line.take(Kind.POSITION, line.at() + whole.length());
        }
    }

    private void scan(char next) {
        if (Character.isLetter(next)) {
            scanLetter();
        } else if (MoveWords.isDigit(next) || next == '½') {
            scanDigit();
        } else if (!line.skipTo(source.match(MARKUP, line.at()))
                && !takeSign()
                && !line.take(Kind.FIGURE, source.match(SMILEY, line.at()))) {
            scanPunctuation(next);
        }
    }

    private void scanPunctuation(char next) {
        switch (next) {
            case '(', '[' -> scanBracket();
            case ')', ']' -> line.take(Kind.CLOSE, line.at() + 1);
            case ';' -> scanSemicolon();
            case '.', '…' -> numbers.scanDots();
            case '-', '+', '−' -> scanDash();
            case '/' -> scanSlash();
            case '#' -> {
                if (!line.inProse() && SourceText.isSpace(source.at(line.at() - 1))) {
                    commentToLineEnd(line.at() + 1);
                } else {
                    line.skipOne();
                }
            }
            default -> {
                if (next == '*' && !line.inProse() && line.take(Kind.RESULT, source.match(UNFINISHED, line.at()))) {
                    return;
                }
                if (Character.isSurrogate(next) || Character.isLetterOrDigit(next) || next == '$') {
                    takeProse();
                } else {
                    line.skipOne();
                }
            }
        }
    }

    /** Comments as in Java or C. */
    private void scanSlash() {
        int starred = source.match(STARRED, line.at());
        if (starred >= 0) {
            line.add(Kind.PLAIN_COMMENT, text.substring(line.at() + 2, starred - 2), starred);
        } else if (!line.inProse()
                && source.at(line.at() + 1) == '/'
                && SourceText.isSpace(source.at(line.at() - 1))
                && !MoveWords.fillLine(source, line.at() + 2)) {
            commentToLineEnd(line.at() + 2);
        } else {
            line.skipOne();
        }
    }

    private void scanLetter() {
        if (line.follows(Kind.POSITION) && source.match(EPD_COMMENT, line.at()) >= 0) {
            commentToLineEnd(line.at());
            return;
        }
        if (line.take(Kind.MOVE, MoveWords.end(source, line.at()))
                || takeSign()
                || (!line.inProse() && takeKeywords())) {
            return;
        }
        // The cross of "a1 x b1".
        boolean cross = !line.inProse()
                && line.follows(Kind.MOVE)
                && "xX".indexOf(source.at(line.at())) >= 0
                && source.at(line.at() + 1) == ' ';
        if (!line.skipTo(cross ? line.at() + 1 : -1)) {
            takeProse();
        }
    }

    private boolean takeKeywords() {
        int usual = source.match(USUAL_START, line.at());
        if (usual >= 0) {
            return line.add(Kind.HEADING, "", usual);
        }
        int position = source.match(POSITION_LABEL, line.at());
        int moves = source.match(MOVES_LABEL, line.at());
        return line.skipTo(position >= 0 && positions.endOf(source, position) >= 0 ? position : -1)
                || line.skipTo(moves >= 0 && (source.at(moves) == '\n' || beginsMoves(moves)) ? moves : -1)
                || line.skipTo(source.match(NUMBER_LABEL, line.at()))
                || line.take(Kind.RESIGNATION, source.match(GameEndings.RESIGNATION, line.at()));
    }

    private void scanDigit() {
        if (line.take(Kind.MOVE, MoveWords.end(source, line.at()))
                || line.take(Kind.RESULT, source.match(RESULT, line.at()))
                || (!line.inProse() && line.take(Kind.RESULT, source.match(SHORT_DRAW, line.at())))) {
            return;
        }
        if (!numbers.takeNumber()) {
            takeProse();
        }
    }

    private void scanDash() {
        if (!line.inProse() && numbers.isNullMove(line.at())) {
            line.take(Kind.MOVE, line.at() + 2);
        } else if (SourceText.isSpace(source.at(line.at() - 1))
                && MoveWords.isDigit(source.at(line.at() + 1))
                && !line.tokens().isEmpty()) {
            takeProse();
        } else {
            line.skipTo(line.skipAll(line.at(), "-+−"));
        }
    }

    private boolean takeSign() {
        int numeric = source.at(line.at()) == '$' ? source.match(NUMERIC_GLYPH, line.at()) : -1;
        if (numeric >= 0) {
            return line.add(Kind.GLYPH, text.substring(line.at() + 1, numeric), numeric);
        }
        int end = line.follows(Kind.MOVE) || line.follows(Kind.GLYPH) || line.follows(Kind.COMMENT)
                ? source.match(GlyphSigns.SIGN, line.at())
                : -1;
        return end >= 0 && line.add(Kind.GLYPH, Integer.toString(GlyphSigns.code(text.substring(line.at(), end))), end);
    }

    private void scanComment() {
        int end = line.at() + 1;
        while (end < text.length()
                && text.charAt(end) != '}'
                && !(source.at(end - 1) == '\n' && PgnTag.isQuotedAt(source, end))) {
            end++;
        }
        String comment = text.substring(line.at() + 1, end);
        if (source.at(end) != '}') {
            line.add(Kind.FAULT, Messages.get("reading.text.unclosedComment"), line.at());
            line.add(Kind.COMMENT, comment, source.at(end - 1) == '\n' ? end - 1 : end);
            return;
        }
        if (comment.indexOf('{') >= 0) {
            line.add(Kind.AMBIGUITY, Messages.get("reading.text.braceInComment", "{", "}"), line.at());
        }
        line.add(Kind.COMMENT, comment, end + 1);
    }

    /** A bracket holds a variation or a comment. */
    private void scanBracket() {
        int first = line.skipAll(line.at() + 1, " \n");
        if (positions.endOf(source, first) >= 0) {
            line.skipTo(first);
            return;
        }
        boolean opensWithMoves = beginsMoves(first) || "{;$".indexOf(source.at(first)) >= 0;
        if ((opensWithMoves && !line.inProse()) || source.match(NUMBERED_MOVE, first) >= 0) {
            line.take(Kind.OPEN, line.at() + 1);
            line.endProse();
            return;
        }
        int end = source.match(BRACKETED, line.at());
        if (end < 0 || line.inProse()) {
            line.take(Kind.WORD, Math.max(end, line.at() + 1));
        } else {
            line.add(
                    Kind.PLAIN_COMMENT,
                    source.at(first) == '%' ? text.substring(line.at(), end) : text.substring(line.at() + 1, end - 1),
                    end);
        }
    }

    private boolean beginsMoves(int from) {
        int digits = line.skipAll(from, "0123456789");
        int move = line.skipAll(digits, digits > from ? " \n.…" : ".…");
        return MoveWords.end(source, from) >= 0
                || MoveWords.end(source, source.skipSpaces(move)) >= 0
                || text.startsWith("--", move)
                || (move > from && source.at(move) == '{');
    }

    /** In PGN it begins a comment, but people and spreadsheets also put it between moves. */
    private void scanSemicolon() {
        boolean onlyMoves = !line.inProse()
                && !line.follows(Kind.POSITION)
                && (semicolonsPartMoves || MoveWords.fillLine(source, line.at() + 1));
        if (onlyMoves && !semicolonsPartMoves && !line.tokens().isEmpty()) {
            semicolonsPartMoves =
                    text.substring(line.at() + 1, source.lineEnd(line.at())).contains(";");
        }
        if (line.inProse() || semicolonsPartMoves) {
            line.skipOne();
        } else if (onlyMoves && !SourceText.isSpace(source.at(line.at() - 1))) {
            line.take(Kind.SEPARATOR, line.at() + 1);
        } else {
            if (onlyMoves) {
                line.add(
                        Kind.AMBIGUITY,
                        Messages.get("reading.text.semicolon", line.quote(line.at(), source.lineEnd(line.at()))),
                        line.at());
            }
            commentToLineEnd(line.at() + 1);
        }
    }

    private void commentToLineEnd(int from) {
        int end = source.lineEnd(from);
        line.add(Kind.PLAIN_COMMENT, text.substring(from, end), end);
    }

    /** A word ends where a position or a move could follow without a space. */
    private void takeProse() {
        int end = line.at() + 1;
        boolean letters = Character.isLetter(source.at(line.at()));
        while (!SourceText.isSpace(source.at(end))
                && "{}()[];\"“<".indexOf(source.at(end)) < 0
                && !(letters && ":=,".indexOf(source.at(end - 1)) >= 0)) {
            letters |= Character.isLetter(source.at(end)) && !MoveWords.isDigit(source.at(line.at()));
            end++;
        }
        line.take(letters ? Kind.WORD : Kind.FIGURE, end);
    }
}
