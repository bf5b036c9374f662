package etude.format;

import etude.format.io.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts the moves of one game, in PGN or as people type them, into tokens. It does not know the rules. */
final class MoveScanner {
    /** The signs of PGN's glyphs 1 to 6. */
    private static final List<String> GLYPH_SIGNS = List.of("!", "?", "!!", "??", "!?", "?!");

    private static final String WORD_ENDS = "{}()[];,$!?\"|";
    private static final Pattern RESULT = Pattern.compile("(?:1[-–:]0|0[-–:]1|1/2[-–]\\s?1/2|½[-–]½)(?![\\w:])");
    private static final Pattern SPACED_DASH = Pattern.compile("\\s{1,3}[-–×x]\\s{1,3}(?=[a-kA-K]\\d)");
    /** The first action of a TZAAR turn that is written as one word, such as {@code c3d4-e1e2}. */
    private static final Pattern JOINED_TURN =
            Pattern.compile("(?i)[a-i]\\d[-x×]?[a-i]\\d(?=[-–/+&](?:pass|[a-i]\\d[-x×+]?[a-i]\\d))");

    private static final int LONGEST_MOVE = "a10-a11".length();

    enum Kind {
        NUMBER,
        /** A number with three dots, which stands before a move of the second side. */
        SECOND_NUMBER,
        /** Any word that should be a move. */
        MOVE,
        GLYPH,
        COMMENT,
        OPEN,
        CLOSE,
        RESULT,
        RESIGNATION,
        FAULT
    }

    record Token(Kind kind, String text, int offset) {}

    private final Intake intake;
    private final String text;
    private final int limit;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int depth;
    private boolean hasMoves;
    private boolean ended;

    /** The first line of prose after the moves: a signature if nothing follows it, and otherwise a fault. */
    private @Nullable Token interruption;

    /** Scans up to the game's result, the next game, or {@code limit}. */
    MoveScanner(Intake intake, int from, int limit) throws FormatException {
        this.intake = intake;
        this.text = intake.text();
        this.limit = limit;
        this.at = from;
        beginLine();
        while (!ended && at < limit) {
            intake.reached(at);
            scan(text.charAt(at));
        }
        if (depth > 0) {
            add(Kind.FAULT, "a variation is never closed", at - 1);
        }
    }

    List<Token> tokens() {
        return tokens;
    }

    int end() {
        return at;
    }

    private void scan(char next) throws FormatException {
        switch (next) {
            case ' ' -> at++;
            case '\n' -> {
                at++;
                beginLine();
            }
            case '{' -> scanComment();
            case ';' -> scanSemicolon();
            case '(' -> open();
            case ')' -> close();
            case '[' -> {
                ended = PgnTags.beginsAt(text, at);
                at += ended ? 0 : 1;
            }
            case '$' -> add(Kind.GLYPH, span(++at, "0123456789"), at);
            case '!', '?' -> add(Kind.GLYPH, Integer.toString(GLYPH_SIGNS.indexOf(span(at, "!?")) + 1), at);
            case '.', '…' -> scanDots();
            case '*', '½' -> scanResult();
            default -> {
                if (next >= '0' && next <= '9' && !text.startsWith("0000", at)) {
                    scanNumber();
                } else if (Character.isLetterOrDigit(next)) {
                    scanWord();
                } else {
                    at++;
                }
            }
        }
    }

    private void beginLine() {
        if (at >= limit || depth > 0) {
            return;
        }
        if (hasMoves && text.charAt(at) == '1' && MoveWords.beginsGame(text, at) && !continuesFirstMove()) {
            ended = true;
        } else if (text.charAt(at) == '%' || text.charAt(at) == '#') {
            at = MoveWords.lineEnd(text, at);
        } else if (!beginsWithResult() && MoveWords.isProse(text, at) && !isMistypedMoves()) {
            int start = at;
            while (at < limit && text.charAt(at) != '\n' && !beginsRecord()) {
                at++;
            }
            if (interruption == null && (hasMoves || Character.isDigit(text.charAt(start)))) {
                interruption = new Token(Kind.MOVE, text.substring(start, at).strip(), start);
            }
        }
    }

    /** A line that begins like moves, right below others, is a part of the game however it goes on. */
    private boolean isMistypedMoves() {
        return hasMoves
                && interruption == null
                && !text.startsWith("\n\n", at - 2)
                && MoveWords.opensLikeMoves(text, at);
    }

    private boolean beginsWithResult() {
        return RESULT.matcher(text).region(at, limit).lookingAt();
    }

    private boolean beginsRecord() {
        return PgnTags.beginsAt(text, at) || SgfParser.beginsAt(text, at);
    }

    /** "1. f2 {...}" may go on with "1... a2" on the next line. */
    private boolean continuesFirstMove() {
        return text.startsWith("1..", at) || text.startsWith("1…", at);
    }

    private void scanComment() throws FormatException {
        int start = at;
        do {
            at++;
        } while (at < limit && text.charAt(at) != '}' && !(text.charAt(at - 1) == '\n' && PgnTags.beginsAt(text, at)));
        if (at < limit && text.charAt(at) == '}') {
            add(Kind.COMMENT, text.substring(start + 1, at++), start);
        } else {
            add(Kind.FAULT, "a comment is never closed, and hides the rest of the game", start);
        }
    }

    /** In PGN it begins a comment, but people also put it between moves. */
    private void scanSemicolon() throws FormatException {
        int start = ++at;
        if (!MoveWords.isOnlyMoves(text, start)) {
            at = Math.min(limit, MoveWords.lineEnd(text, start));
            add(Kind.COMMENT, text.substring(start, at), start);
        }
    }

    private void open() throws FormatException {
        if (SgfParser.beginsAt(text, at)) {
            ended = true;
        } else if (interruption != null) {
            at++;
        } else if (++depth > FileLimits.NESTING) {
            throw FileLimits.tooDeep(intake.lineAt(at));
        } else {
            add(Kind.OPEN, "", at++);
        }
    }

    private void close() throws FormatException {
        if (depth > 0) {
            depth--;
            add(Kind.CLOSE, "", at);
        }
        at++;
    }

    /** The dots of "1. ... a2". */
    private void scanDots() {
        String dots = span(at, ".…");
        int last = tokens.size() - 1;
        if (!dots.equals(".") && last >= 0 && tokens.get(last).kind() == Kind.NUMBER) {
            tokens.set(last, new Token(Kind.SECOND_NUMBER, tokens.get(last).text(), at));
        }
    }

    private void scanNumber() throws FormatException {
        int start = at;
        String digits = span(at, "0123456789");
        if (digits.length() == 1 && at < limit && "-–:/".indexOf(text.charAt(at)) >= 0) {
            at = start;
            scanResult();
        } else {
            add(Kind.NUMBER, digits, start);
            at += text.startsWith(".", at) && !text.startsWith("..", at) ? 1 : 0;
        }
    }

    private void scanResult() throws FormatException {
        Matcher result = RESULT.matcher(text).region(at, limit);
        boolean unfinished = text.charAt(at) == '*';
        if (!unfinished && !result.lookingAt()) {
            at++;
            return;
        }
        String written = unfinished ? "*" : result.group();
        at += written.length();
        if (depth > 0) {
            return;
        }
        if (!unfinished) {
            boolean drawn = written.length() > 3 || written.startsWith("½");
            add(Kind.RESULT, drawn ? "1/2-1/2" : written.charAt(0) + "-" + written.charAt(2), at);
        }
        span(at, " \t");
        if (text.startsWith("{", at)) {
            scanComment();
        }
        ended = true;
    }

    private void scanWord() throws FormatException {
        int start = at;
        skipWord();
        if (!Character.isDigit(text.charAt(at - 1))) {
            Matcher resignation = MoveWords.RESIGNATION.matcher(text).region(start, limit);
            if (resignation.lookingAt()) {
                at = resignation.end();
                add(Kind.RESIGNATION, resignation.group(), start);
                return;
            }
        }
        if (at - start > LONGEST_MOVE) {
            Matcher turn = JOINED_TURN.matcher(text).region(start, at);
            at = turn.lookingAt() ? turn.end() : at;
        }
        String word = text.substring(start, at);
        int rest = restOfSplitMove(word);
        if (rest >= 0) {
            at = rest;
            skipWord();
            word += text.substring(rest, at);
        }
        if (interruption != null) {
            tokens.add(interruption);
            interruption = null;
        }
        hasMoves = true;
        add(Kind.MOVE, withoutSuffix(word), start);
    }

    /** Where a move goes on that was typed as "a1 - c3" or wrapped after its dash, or -1. */
    private int restOfSplitMove(String word) {
        if (at + 2 >= limit) {
            return -1;
        }
        if (word.endsWith("-") && text.charAt(at) == '\n') {
            return at + 1;
        }
        if (word.length() > 3 || "-–×x".indexOf(text.charAt(at + 1)) < 0) {
            return -1;
        }
        Matcher dash = SPACED_DASH.matcher(text).region(at, limit);
        return dash.lookingAt() ? dash.end() : -1;
    }

    private void skipWord() {
        while (at < limit && isInWord(text.charAt(at))) {
            at++;
        }
    }

    private static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || (!MoveWords.isSpace(c) && WORD_ENDS.indexOf(c) < 0);
    }

    /** Drops a full stop, and the marks for check and mate that chess programs add. */
    private static String withoutSuffix(String word) {
        int end = word.length();
        while (end > 1 && ".+#*".indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        return word.substring(0, end);
    }

    /** Takes the characters from {@code start} on that are among {@code allowed}. */
    private String span(int start, String allowed) {
        while (at < limit && allowed.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private void add(Kind kind, String content, int offset) throws FormatException {
        if (tokens.size() == FileLimits.ITEMS_A_GAME) {
            throw FileLimits.tooLong(intake.lineAt(offset));
        }
        tokens.add(new Token(kind, content, offset));
    }
}
