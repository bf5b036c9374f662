package etude.format.pgn;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.lists.PositionTextReader;
import etude.format.pgn.PgnToken.Footing;
import etude.format.pgn.PgnToken.Lexeme;
import etude.format.record.SourceText;
import etude.game.NotationException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Cuts a line into tokens by the look of its words. Every letter and digit ends up in a token, but for markup and the
 * labels that only announce a position or moves.
 */
final class PgnLexer {
    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.MULTILINE;
    private static final int LONGEST_NUMBER = 6;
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
    private static final Pattern RESULT = Pattern.compile(
            "(?:1\\h?[-–—−]\\h?0|0\\h?[-–—−]\\h?1|1:0|0:1|(?:1/2|½|0\\.5)\\h?[-–—−:]\\s?(?:1/2|½|0\\.5))(?![\\w:]|\\.\\d)");
    private static final Pattern UNFINISHED =
            Pattern.compile("(?<![^\\s\\h})])\\*(?=\\h*+(?:[\\[{(]|\\*?$))", ANY_CASE);
    private static final Pattern RESIGNATION =
            Pattern.compile("(?:\\p{L}++\\h++)?resign(?:s|ed|ation)?\\b(?=[\\h.,!]*+(?:[\\d{*\\[(]|$))", ANY_CASE);
    private static final Pattern EPD_COMMENT = Pattern.compile("c\\d\\h++\"");
    private static final Pattern RULE = Pattern.compile("[-=_~]{3,}+\\h*+$", ANY_CASE);
    private static final Pattern STARRED = Pattern.compile("/\\*[^\\n]{0,1000}?\\*/");
    private static final Pattern SMILEY = Pattern.compile("[:;]-?[()]");
    private static final Pattern BRACKETED =
            Pattern.compile("\\((?:[^()\\n]|\\n(?!\\n)){0,1000}+\\)|\\[(?:[^\\[\\]\\n]|\\n(?!\\n)){0,1000}+]");
    private static final Pattern NUMBERED_MOVE =
            Pattern.compile("[^()\\[\\]\\n]{0,200}?\\b\\d++[.…][.…\\h]*+\\p{L}[\\p{L}@]{0,2}\\d");
    private static final Pattern DOTS = Pattern.compile("[.):]?(?:\\h*+[.…])*+");
    private static final Pattern NUMERIC_GLYPH = Pattern.compile("\\$\\d{1,3}+(?!\\d)");

    private final SourceText source;
    private final String text;
    private final PositionTextReader positions;
    private final IntPredicate beginsRecord;
    private final List<PgnToken> tokens = new ArrayList<>();
    private int at;
    private boolean inProse;
    private boolean bareNumbers;
    private boolean semicolonsPartMoves;

    /** A line is cut short where {@code beginsRecord} says that a tag or another format's record begins. */
    PgnLexer(SourceText source, PositionTextReader positions, IntPredicate beginsRecord) {
        this.source = source;
        this.text = source.text();
        this.positions = positions;
        this.beginsRecord = beginsRecord;
    }

    /** The tokens from a line's first word on, valid until the next call. A bracket may carry it into later lines. */
    List<PgnToken> line(int from) throws FormatException {
        tokens.clear();
        at = from;
        inProse = false;
        bareNumbers = true;
        semicolonsPartMoves = false;
        beginLine();
        for (char next = source.at(at); next != '\n'; next = source.at(at)) {
            if ((next == '(' || next == '[') && at > from && beginsRecord.test(at)) {
                return tokens;
            }
            if (tokens.size() > FileLimits.ITEMS_A_GAME) {
                throw FileLimits.tooLong(source.lineAt(at));
            }
            source.reached(at);
            if (SourceText.isSpace(next)) {
                at++;
            } else if (next == '{') {
                scanComment();
            } else if (!takeClean() && !take(Lexeme.POSITION, positions.endOf(source, at))) {
                scan(next);
            }
        }
        at++;
        return tokens;
    }

    /** Where the line ended. */
    int end() {
        return at;
    }

    /** Nearly all of a large file is "12. " and moves between spaces, which need be tried as nothing else. */
    private boolean takeClean() {
        int digits = at;
        while (MoveWords.isDigit(source.at(digits)) && digits - at < LONGEST_NUMBER) {
            digits++;
        }
        boolean numbered = digits > at && source.at(digits) == '.' && source.at(digits + 1) == ' ';
        int move = numbered ? digits + 2 : at;
        int end = inProse ? -1 : MoveWords.cleanEnd(source, move);
        if (end < 0 || follows(Lexeme.POSITION)) {
            return false;
        }
        if (numbered) {
            add(Lexeme.NUMBER, text.substring(at, digits), digits + 1);
            bareNumbers = false;
            at = move;
        }
        return take(Lexeme.MOVE, end);
    }

    private void beginLine() {
        char first = source.at(at);
        int word = at;
        while ("#%*=-_ ".indexOf(source.at(word)) >= 0 || (source.at(word) == '/' && source.at(at + 1) == '/')) {
            word++;
        }
        int heading = source.match(HEADING, word);
        if (heading >= 0) {
            at = word;
            take(Lexeme.HEADING, heading);
        } else if (source.match(RULE, at) >= 0) {
            add(Lexeme.PARAGRAPH, "", source.lineEnd(at));
        } else if (first == '#' || first == '%' || text.startsWith("//", at)) {
            add(Lexeme.PARAGRAPH, "", at);
            remarkToLineEnd(skipAll(at, "#%/"));
        } else if (!MoveWords.isDigit(first) || source.at(at + 1) != '.') {
            takePlainPosition();
        }
    }

    /** A game's positions need not have the usual look. */
    private void takePlainPosition() {
        int end = at;
        while (end - at < LONGEST_BARE_POSITION && "\n;".indexOf(source.at(end)) < 0) {
            end++;
        }
        String line = text.substring(at, end).strip();
        if (positions.endOf(source, at) < at + line.length() && positions.isPosition(line)) {
            take(Lexeme.POSITION, at + line.length());
        }
    }

    private void scan(char next) {
        if (Character.isLetter(next)) {
            scanLetter();
        } else if (MoveWords.isDigit(next) || next == '½') {
            scanDigit();
        } else if (!skipTo(source.match(MARKUP, at)) && !takeSign() && !take(Lexeme.FIGURE, source.match(SMILEY, at))) {
            scanPunctuation(next);
        }
    }

    private void scanPunctuation(char next) {
        switch (next) {
            case '(', '[' -> scanBracket();
            case ')', ']' -> take(Lexeme.CLOSE, at + 1);
            case ';' -> scanSemicolon();
            case '.', '…' -> scanDots();
            case '-', '+', '−' -> scanDash();
            case '/' -> scanSlash();
            case '#' -> {
                if (!inProse && SourceText.isSpace(source.at(at - 1))) {
                    remarkToLineEnd(at + 1);
                } else {
                    at++;
                }
            }
            default -> {
                if (next == '*' && !inProse && take(Lexeme.RESULT, source.match(UNFINISHED, at))) {
                    return;
                }
                if (Character.isSurrogate(next) || Character.isLetterOrDigit(next) || next == '$') {
                    takeProse();
                } else {
                    at++;
                }
            }
        }
    }

    /** Programmers write their remarks as in their programs. */
    private void scanSlash() {
        int starred = source.match(STARRED, at);
        if (starred >= 0) {
            add(Lexeme.REMARK, text.substring(at + 2, starred - 2), starred);
        } else if (!inProse
                && source.at(at + 1) == '/'
                && SourceText.isSpace(source.at(at - 1))
                && !MoveWords.fillLine(source, at + 2)) {
            remarkToLineEnd(at + 2);
        } else {
            at++;
        }
    }

    private void scanLetter() {
        if (follows(Lexeme.POSITION) && source.match(EPD_COMMENT, at) >= 0) {
            remarkToLineEnd(at);
            return;
        }
        if (take(Lexeme.MOVE, MoveWords.end(source, at)) || takeSign() || (!inProse && takeKeywords())) {
            return;
        }
        // The cross of "a1 x b1".
        boolean cross =
                !inProse && follows(Lexeme.MOVE) && "xX".indexOf(source.at(at)) >= 0 && source.at(at + 1) == ' ';
        if (!skipTo(cross ? at + 1 : -1)) {
            takeProse();
        }
    }

    private boolean takeKeywords() {
        int usual = source.match(USUAL_START, at);
        if (usual >= 0) {
            return add(Lexeme.HEADING, "", usual);
        }
        int position = source.match(POSITION_LABEL, at);
        int moves = source.match(MOVES_LABEL, at);
        return skipTo(position >= 0 && positions.endOf(source, position) >= 0 ? position : -1)
                || skipTo(moves >= 0 && (source.at(moves) == '\n' || beginsMoves(moves)) ? moves : -1)
                || skipTo(source.match(NUMBER_LABEL, at))
                || take(Lexeme.RESIGNATION, source.match(RESIGNATION, at));
    }

    private void scanDigit() {
        int digits = skipAll(at, "0123456789");
        if (take(Lexeme.MOVE, MoveWords.end(source, at)) || take(Lexeme.RESULT, source.match(RESULT, at))) {
            return;
        }
        if (digits == at || digits - at > LONGEST_NUMBER || !takeNumber(digits)) {
            takeProse();
        }
    }

    /** Digits are a move number if a move follows them. */
    private boolean takeNumber(int digits) {
        int end = source.match(DOTS, digits);
        boolean dotted = ".…".indexOf(source.at(end - 1)) >= 0;
        boolean marked = end > digits;
        int next = skipAll(end, inProse ? " *" : marked || tokens.isEmpty() ? " \n,;|*_" : " ,;|*_");
        boolean dash = "-–—".indexOf(source.at(next)) >= 0 && SourceText.isSpace(source.at(next + 1));
        next = dash ? source.skipSpaces(next + 1) : next;
        int move = positions.endOf(source, next) >= 0 ? -1 : MoveWords.end(source, next);
        boolean leads = move >= 0 || (marked && (source.at(next) == '{' || isNullMove(next)));
        if (leads && (inProse ? dotted : marked || (bareNumbers && next > end))) {
            // In "1. - a2" the dash stands for the first side's move.
            boolean second = dotted
                    && (isEllipsis(digits, end)
                            || (dash && move >= 0 && MoveWords.end(source, source.skipSpaces(move)) < 0));
            bareNumbers = !marked;
            return add(second ? Lexeme.SECOND_NUMBER : Lexeme.NUMBER, text.substring(at, digits), end);
        }
        if (!marked || inProse || MoveWords.isDigit(source.at(end))) {
            return false;
        }
        if (Character.isLetter(source.at(next))
                && positions.endOf(source, next) < 0
                && source.match(RESIGNATION, next) < 0) {
            add(
                    Lexeme.DOUBT,
                    quote(at, source.lineEnd(next)) + " has a number but no move, and is kept as a comment",
                    at);
            return false;
        }
        // It numbers a list of games or positions, or a move that was never made.
        return skipTo(end);
    }

    private void scanDots() {
        int end = skipAll(at, ".…");
        boolean ellipsis = isEllipsis(at, end) && MoveWords.end(source, source.skipSpaces(end)) >= 0;
        if (ellipsis && (tokens.isEmpty() || SourceText.isSpace(source.at(at - 1)) || source.at(at - 1) == '(')) {
            add(Lexeme.SECOND_NUMBER, "", end);
        }
        at = end;
    }

    private boolean isEllipsis(int from, int end) {
        int dots = 0;
        for (int i = from; i < end; i++) {
            dots += source.at(i) == '…' ? 3 : source.at(i) == '.' ? 1 : 0;
        }
        return dots > 1;
    }

    private void scanDash() {
        if (!inProse && isNullMove(at)) {
            take(Lexeme.MOVE, at + 2);
        } else if (SourceText.isSpace(source.at(at - 1)) && MoveWords.isDigit(source.at(at + 1)) && !tokens.isEmpty()) {
            takeProse();
        } else {
            at = skipAll(at, "-+−");
        }
    }

    /** Two dashes may also lead to a remark or a signature. */
    private boolean isNullMove(int from) {
        if (!text.startsWith("--", from) || "->".indexOf(source.at(from + 2)) >= 0) {
            return false;
        }
        int next = skipAll(from + 2, tokens.isEmpty() ? " \n" : " ");
        return MoveWords.end(source, next) >= 0 || (!tokens.isEmpty() && !Character.isLetter(source.at(next)));
    }

    private boolean takeSign() {
        int numeric = source.at(at) == '$' ? source.match(NUMERIC_GLYPH, at) : -1;
        if (numeric >= 0) {
            return add(Lexeme.GLYPH, text.substring(at + 1, numeric), numeric);
        }
        int end = follows(Lexeme.MOVE) || follows(Lexeme.GLYPH) || follows(Lexeme.COMMENT)
                ? source.match(GlyphSigns.SIGN, at)
                : -1;
        return end >= 0 && add(Lexeme.GLYPH, Integer.toString(GlyphSigns.code(text.substring(at, end))), end);
    }

    private void scanComment() {
        int end = at + 1;
        while (end < text.length()
                && text.charAt(end) != '}'
                && !(source.at(end - 1) == '\n' && PgnTag.isQuotedAt(source, end))) {
            end++;
        }
        String comment = text.substring(at + 1, end);
        if (source.at(end) != '}') {
            add(Lexeme.FAULT, "a comment is never closed, and holds the rest of the game", at);
            add(Lexeme.COMMENT, comment, source.at(end - 1) == '\n' ? end - 1 : end);
            return;
        }
        if (comment.indexOf('{') >= 0) {
            add(Lexeme.DOUBT, "a comment holds a \"{\", so its \"}\" may be missing, and moves with it", at);
        }
        add(Lexeme.COMMENT, comment, end + 1);
    }

    /** A bracket holds a variation or a remark. */
    private void scanBracket() {
        int first = skipAll(at + 1, " \n");
        if (positions.endOf(source, first) >= 0) {
            at = first;
            return;
        }
        boolean opensWithMoves = beginsMoves(first) || "{;$".indexOf(source.at(first)) >= 0;
        if ((opensWithMoves && !inProse) || source.match(NUMBERED_MOVE, first) >= 0) {
            take(Lexeme.OPEN, at + 1);
            inProse = false;
            return;
        }
        int end = source.match(BRACKETED, at);
        if (end < 0 || inProse) {
            take(Lexeme.WORD, Math.max(end, at + 1));
        } else {
            add(
                    Lexeme.REMARK,
                    source.at(first) == '%' ? text.substring(at, end) : text.substring(at + 1, end - 1),
                    end);
        }
    }

    private boolean beginsMoves(int from) {
        int digits = skipAll(from, "0123456789");
        int move = skipAll(digits, digits > from ? " \n.…" : ".…");
        return MoveWords.end(source, from) >= 0
                || MoveWords.end(source, source.skipSpaces(move)) >= 0
                || text.startsWith("--", move)
                || (move > from && source.at(move) == '{');
    }

    /** In PGN it begins a comment, but people and spreadsheets also put it between moves. */
    private void scanSemicolon() {
        boolean onlyMoves =
                !inProse && !follows(Lexeme.POSITION) && (semicolonsPartMoves || MoveWords.fillLine(source, at + 1));
        if (onlyMoves && !semicolonsPartMoves && !tokens.isEmpty()) {
            semicolonsPartMoves = text.substring(at + 1, source.lineEnd(at)).contains(";");
        }
        if (inProse || semicolonsPartMoves) {
            at++;
        } else if (onlyMoves && !SourceText.isSpace(source.at(at - 1))) {
            take(Lexeme.PAUSE, at + 1);
        } else {
            if (onlyMoves) {
                add(Lexeme.DOUBT, quote(at, source.lineEnd(at)) + " is kept as a comment, since \";\" begins one", at);
            }
            remarkToLineEnd(at + 1);
        }
    }

    private void remarkToLineEnd(int from) {
        int end = source.lineEnd(from);
        add(Lexeme.REMARK, text.substring(from, end), end);
    }

    /** A word ends where a position or a move could follow without a space. */
    private void takeProse() {
        int end = at + 1;
        boolean letters = Character.isLetter(source.at(at));
        while (!SourceText.isSpace(source.at(end))
                && "{}()[];\"“<".indexOf(source.at(end)) < 0
                && !(letters && ":=,".indexOf(source.at(end - 1)) >= 0)) {
            letters |= Character.isLetter(source.at(end)) && !MoveWords.isDigit(source.at(at));
            end++;
        }
        take(letters ? Lexeme.WORD : Lexeme.FIGURE, end);
    }

    private int skipAll(int from, String signs) {
        int end = from;
        while (end < text.length()
                && signs.indexOf(source.at(end) != '\n' && SourceText.isSpace(source.at(end)) ? ' ' : source.at(end))
                        >= 0) {
            end++;
        }
        return end;
    }

    private boolean follows(Lexeme sort) {
        return !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(sort);
    }

    private String quote(int from, int end) {
        return NotationException.quote(text.substring(from, end).strip());
    }

    private boolean skipTo(int end) {
        at = Math.max(at, end);
        return end >= 0;
    }

    /** Takes the text up to {@code end} as a token, unless that is -1. */
    private boolean take(Lexeme sort, int end) {
        return end >= 0 && add(sort, text.substring(at, end), end);
    }

    private boolean add(Lexeme sort, String content, int end) {
        tokens.add(new PgnToken(sort, content, at, end, Footing.FIRM));
        at = end;
        inProse = sort == Lexeme.WORD
                || (inProse && sort != Lexeme.CLOSE && sort != Lexeme.POSITION && !opensGame(sort, content));
        return true;
    }

    private static boolean opensGame(Lexeme sort, String content) {
        return sort == Lexeme.NUMBER && content.equals("1");
    }
}
