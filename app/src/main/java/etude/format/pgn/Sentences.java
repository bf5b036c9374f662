package etude.format.pgn;

import etude.format.pgn.PgnToken.Footing;
import etude.format.pgn.PgnToken.Lexeme;
import etude.format.record.SourceText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives the moves and numbers of a line their {@link Footing}, by the prose around each run of them. */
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

    static boolean hasProse(List<PgnToken> line) {
        for (PgnToken token : line) {
            if (token.is(Lexeme.WORD) || token.is(Lexeme.PAUSE)) {
                return true;
            }
        }
        return false;
    }

    static void weigh(List<PgnToken> line, SourceText source) {
        Deque<After> outer = new ArrayDeque<>();
        After after = After.NOTHING;
        for (int i = 0; i < line.size(); i++) {
            PgnToken token = line.get(i);
            switch (token.sort()) {
                case WORD, PAUSE -> after = After.PROSE;
                case POSITION, HEADING -> after = After.NOTHING;
                case OPEN -> {
                    outer.push(after == After.LOOSE_RUN ? after : After.FIRM_RUN);
                    after = After.NOTHING;
                }
                case CLOSE -> after = outer.isEmpty() ? After.FIRM_RUN : outer.pop();
                case NUMBER, SECOND_NUMBER, MOVE, GLYPH, RESULT -> {
                    Footing footing = switch (after) {
                        case FIRM_RUN -> Footing.FIRM;
                        case LOOSE_RUN -> Footing.ATTACHED;
                        case NOTHING, PROSE ->
                            token.isMoveOrNumber()
                                    ? ofRun(line, i, after == After.PROSE, source)
                                    : after == After.PROSE ? Footing.QUOTED : Footing.FIRM;
                    };
                    if (footing != Footing.FIRM) {
                        line.set(i, token.with(footing));
                    }
                    if (token.isMoveOrNumber()) {
                        after = footing == Footing.FIRM ? After.FIRM_RUN : After.LOOSE_RUN;
                    }
                }
                default -> {}
            }
        }
    }

    private static Footing ofRun(List<PgnToken> line, int first, boolean afterProse, SourceText source) {
        int end = first;
        int moves = 0;
        int numbers = 0;
        for (; end < line.size() && !endsRun(line.get(end)); end++) {
            moves += line.get(end).is(Lexeme.MOVE) ? 1 : 0;
            numbers += line.get(end).isNumber() ? 1 : 0;
        }
        PgnToken head = line.get(first);
        boolean goesOn = end < line.size() && continuesSentence(line.get(end - 1), line.get(end), source);
        boolean game = head.isFirstNumber() && moves > 1;
        if (!afterProse) {
            boolean subject = goesOn && !game && (head.isNumber() ? numbers == 1 : moves == 1);
            return subject ? Footing.LIKELY : Footing.FIRM;
        }
        PgnToken before = line.get(first - 1);
        boolean labelled = before.is(Lexeme.PAUSE)
                || (before.text().matches("(?i).*:\\**|moves")
                        && !MAIL_HEADER.matcher(line.get(0).text()).matches());
        if (goesOn) {
            return head.isNumber() && (labelled || endsSentence(before)) ? Footing.LIKELY : Footing.QUOTED;
        }
        if (game || (labelled && head.isFirstNumber() && !before.is(Lexeme.PAUSE))) {
            return Footing.FIRM;
        }
        return labelled || (head.isNumber() ? endsSentence(before) : moves > 2) ? Footing.LIKELY : Footing.QUOTED;
    }

    private static boolean endsRun(PgnToken token) {
        return switch (token.sort()) {
            case WORD, PAUSE, OPEN, CLOSE, POSITION -> true;
            default -> false;
        };
    }

    static boolean endsSentence(PgnToken word) {
        return Stream.of(".", "!", "?").anyMatch(word.text()::endsWith);
    }

    /** As in "b6 was better", but not in "b6 - a clone" or "b6 Good move". */
    private static boolean continuesSentence(PgnToken last, PgnToken next, SourceText source) {
        return next.is(Lexeme.WORD)
                && Character.isLowerCase(next.text().charAt(0))
                && source.skipSpaces(last.end()) == next.start();
    }
}
