package etude.format.pgn;

import etude.format.pgn.Token.Role;
import etude.format.pgn.Token.Standing;
import etude.format.record.SourceText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives the moves and numbers of a line their {@link Standing}, by the prose around each run of them. */
final class Sentences {
    private static final Pattern MAIL_HEADER = Pattern.compile("(?i)(subject|re|fwd?|to|from|cc):");

    /** What the next move or number comes after. */
    private enum After {
        NOTHING,
        PROSE,
        FIRM_RUN,
        LOOSE_RUN
    }

    private Sentences() {}

    static void weigh(List<Token> line, SourceText source) {
        if (hasProse(line)) {
            weighAmidProse(line, source);
        }
    }

    private static boolean hasProse(List<Token> line) {
        for (Token token : line) {
            if (token.is(Role.WORD) || token.is(Role.PAUSE)) {
                return true;
            }
        }
        return false;
    }

    private static void weighAmidProse(List<Token> line, SourceText source) {
        Deque<After> outer = new ArrayDeque<>();
        After after = After.NOTHING;
        for (int i = 0; i < line.size(); i++) {
            Token token = line.get(i);
            switch (token.role()) {
                case WORD, PAUSE -> after = After.PROSE;
                case POSITION, HEADING -> after = After.NOTHING;
                case OPEN -> {
                    outer.push(after == After.LOOSE_RUN ? after : After.FIRM_RUN);
                    after = After.NOTHING;
                }
                case CLOSE -> after = outer.isEmpty() ? After.FIRM_RUN : outer.pop();
                case NUMBER, SECOND_NUMBER, MOVE, GLYPH, RESULT -> {
                    Standing standing = switch (after) {
                        case FIRM_RUN -> Standing.FIRM;
                        case LOOSE_RUN -> Standing.ATTACHED;
                        case NOTHING, PROSE ->
                            token.isMoveOrNumber()
                                    ? ofRun(line, i, after == After.PROSE, source)
                                    : after == After.PROSE ? Standing.QUOTED : Standing.FIRM;
                    };
                    if (standing != Standing.FIRM) {
                        line.set(i, token.with(standing));
                    }
                    if (token.isMoveOrNumber()) {
                        after = standing == Standing.FIRM ? After.FIRM_RUN : After.LOOSE_RUN;
                    }
                }
                default -> {}
            }
        }
    }

    private static Standing ofRun(List<Token> line, int first, boolean afterProse, SourceText source) {
        int end = first;
        int moves = 0;
        int numbers = 0;
        for (; end < line.size() && !endsRun(line.get(end)); end++) {
            moves += line.get(end).is(Role.MOVE) ? 1 : 0;
            numbers += line.get(end).isNumber() ? 1 : 0;
        }
        Token head = line.get(first);
        boolean goesOn = end < line.size() && continuesSentence(line.get(end - 1), line.get(end), source);
        boolean game = head.isFirstNumber() && moves > 1;
        if (!afterProse) {
            boolean subject = goesOn && !game && (head.isNumber() ? numbers == 1 : moves == 1);
            return subject ? Standing.LIKELY : Standing.FIRM;
        }
        Token before = line.get(first - 1);
        boolean labelled = before.is(Role.PAUSE)
                || (before.text().matches("(?i).*:\\**|moves")
                        && !MAIL_HEADER.matcher(line.get(0).text()).matches());
        if (goesOn) {
            return head.isNumber() && (labelled || endsSentence(before)) ? Standing.LIKELY : Standing.QUOTED;
        }
        if (game || (labelled && head.isFirstNumber() && !before.is(Role.PAUSE))) {
            return Standing.FIRM;
        }
        return labelled || (head.isNumber() ? endsSentence(before) : moves > 2) ? Standing.LIKELY : Standing.QUOTED;
    }

    private static boolean endsRun(Token token) {
        return switch (token.role()) {
            case WORD, PAUSE, OPEN, CLOSE, POSITION -> true;
            default -> false;
        };
    }

    static boolean endsSentence(Token word) {
        return Stream.of(".", "!", "?").anyMatch(word.text()::endsWith);
    }

    /** As in "b6 was better", but not in "b6 - a clone" or "b6 Good move". */
    private static boolean continuesSentence(Token last, Token next, SourceText source) {
        return next.is(Role.WORD)
                && Character.isLowerCase(next.text().charAt(0))
                && source.skipSpaces(last.end()) == next.start();
    }
}
