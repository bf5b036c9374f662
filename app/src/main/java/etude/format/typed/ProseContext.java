package etude.format.typed;

import etude.format.movetext.Token;
import etude.format.movetext.Token.Certainty;
import etude.format.movetext.Token.Kind;
import etude.format.record.SourceText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides from the words around a move-like word whether it is a move or part of a sentence: its {@link Certainty}. */
final class ProseContext {
    private static final Pattern MAIL_HEADER = Pattern.compile("(?i)(subject|re|fwd?|to|from|cc):");

    /** What the next move or number comes after. */
    private enum After {
        NOTHING,
        PROSE,
        CERTAIN_RUN,
        UNCERTAIN_RUN
    }

    private ProseContext() {}

    static boolean hasProse(List<Token> line) {
        for (Token token : line) {
            if (token.is(Kind.WORD) || token.is(Kind.SEPARATOR)) {
                return true;
            }
        }
        return false;
    }

    static void markCertainty(List<Token> line, SourceText source) {
        Deque<After> outer = new ArrayDeque<>();
        After after = After.NOTHING;
        for (int i = 0; i < line.size(); i++) {
            Token token = line.get(i);
            switch (token.kind()) {
                case WORD, SEPARATOR -> after = After.PROSE;
                case POSITION, HEADING -> after = After.NOTHING;
                case OPEN -> {
                    outer.push(after == After.UNCERTAIN_RUN ? after : After.CERTAIN_RUN);
                    after = After.NOTHING;
                }
                case CLOSE -> after = outer.isEmpty() ? After.CERTAIN_RUN : outer.pop();
                case NUMBER, SECOND_NUMBER, MOVE, GLYPH, RESULT -> {
                    Certainty certainty = switch (after) {
                        case CERTAIN_RUN -> Certainty.CERTAIN;
                        case UNCERTAIN_RUN -> Certainty.AS_PREVIOUS;
                        case NOTHING, PROSE ->
                            token.isMoveOrNumber()
                                    ? ofRun(line, i, after == After.PROSE, source)
                                    : after == After.PROSE ? Certainty.QUOTED : Certainty.CERTAIN;
                    };
                    if (certainty != Certainty.CERTAIN) {
                        line.set(i, token.with(certainty));
                    }
                    if (token.isMoveOrNumber()) {
                        after = certainty == Certainty.CERTAIN ? After.CERTAIN_RUN : After.UNCERTAIN_RUN;
                    }
                }
                default -> {}
            }
        }
    }

    private static Certainty ofRun(List<Token> line, int first, boolean afterProse, SourceText source) {
        int end = first;
        int moves = 0;
        int numbers = 0;
        for (; end < line.size() && !endsRun(line.get(end)); end++) {
            moves += line.get(end).is(Kind.MOVE) ? 1 : 0;
            numbers += line.get(end).isNumber() ? 1 : 0;
        }
        Token head = line.get(first);
        boolean goesOn = end < line.size() && continuesSentence(line.get(end - 1), line.get(end), source);
        boolean game = head.isFirstNumber() && moves > 1;
        if (!afterProse) {
            boolean subject = goesOn && !game && (head.isNumber() ? numbers == 1 : moves == 1);
            return subject ? Certainty.LIKELY : Certainty.CERTAIN;
        }
        Token before = line.get(first - 1);
        boolean labelled = before.is(Kind.SEPARATOR)
                || (before.written().matches("(?i).*:\\**|moves")
                        && !MAIL_HEADER.matcher(line.get(0).text()).matches());
        if (goesOn) {
            return head.isNumber() && (labelled || endsSentence(before)) ? Certainty.LIKELY : Certainty.QUOTED;
        }
        if (game || (labelled && head.isFirstNumber() && !before.is(Kind.SEPARATOR))) {
            return Certainty.CERTAIN;
        }
        return labelled || (head.isNumber() ? endsSentence(before) : moves > 2) ? Certainty.LIKELY : Certainty.QUOTED;
    }

    private static boolean endsRun(Token token) {
        return switch (token.kind()) {
            case WORD, SEPARATOR, OPEN, CLOSE, POSITION -> true;
            default -> false;
        };
    }

    static boolean endsSentence(Token word) {
        return Stream.of(".", "!", "?").anyMatch(word.written()::endsWith);
    }

    /** As in "b6 was better", but not in "b6 - a clone" or "b6 Good move". */
    private static boolean continuesSentence(Token last, Token next, SourceText source) {
        return next.is(Kind.WORD)
                && Character.isLowerCase(next.text().charAt(0))
                && source.skipSpaces(last.end()) == next.start();
    }
}
