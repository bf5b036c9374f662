package etude.format.pgn;

import etude.format.pgn.PgnToken.Footing;
import etude.format.pgn.PgnToken.Lexeme;
import etude.format.record.SourceText;
import etude.format.record.TreeDraft.Step;
import etude.game.Position;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a move that stands amid prose was played or is only talked about, by the numbers around it and by the
 * rules. Where they leave it open, it raises a doubt.
 */
final class LooseMoves {
    private static final int LONGEST_SLIP = 4;
    private static final String NO_MOVE = "is no move, and is kept as a comment";
    private static final String READ_AS_NEXT = "could be a remark, but is read as the next move";

    private final GameText game;
    private final List<PgnToken> tokens;
    private final SourceText source;
    private final MoveFinder finder;
    private final MoveNumbers numbers;
    private final Ambiguities doubts;

    /** Whether the run of moves in hand is being played. */
    private boolean playing;

    private boolean ended;
    private int lastLooseRank = -1;

    LooseMoves(GameText game, SourceText source, MoveFinder finder, MoveNumbers numbers, Ambiguities doubts) {
        this.game = game;
        this.tokens = game.tokens();
        this.source = source;
        this.finder = finder;
        this.numbers = numbers;
        this.doubts = doubts;
    }

    /** After the result, all is talk. */
    void end() {
        ended = true;
    }

    /** Whether the token at an index is part of a comment, given how far its line of play has come. */
    boolean isProse(int index, Step step, boolean mainLine, boolean begun) {
        PgnToken token = tokens.get(index);
        if (token.is(Lexeme.WORD) && mainLine && announcesMove(index, step)) {
            return false;
        }
        if (token.is(Lexeme.WORD) || token.is(Lexeme.FIGURE)) {
            if (begun && !ended && isSlip(index)) {
                if (mainLine) {
                    doubts.raise(token.start(), token.text(), NO_MOVE);
                } else {
                    doubts.insist(token.start(), token.text(), NO_MOVE);
                }
            }
            return true;
        }
        if (token.isFirm() || (token.footing() == Footing.ATTACHED && playing)) {
            return false;
        }
        playing = false;
        if (!token.isMoveOrNumber() || ended) {
            return true;
        }
        if (token.isNumber()) {
            playing = mainLine ? takesNumber(index, step) : fitsVariation(index, step);
            return !playing;
        }
        if (token.footing() == Footing.ATTACHED && tokens.get(index - 1).isNumber()) {
            return true;
        }
        boolean legal =
                MoveWords.isCells(token.text()) && finder.tryFind(step, index).isPresent();
        if (!mainLine) {
            playing = legal && !begun && token.footing() == Footing.LIKELY;
            return !playing;
        }
        return !takesMove(index, step, legal, begun);
    }

    /** Whether a word is the "Blue:" before a move that will be played for Blue, and so is no comment. */
    private boolean announcesMove(int index, Step step) {
        int move = index + 1;
        return !ended
                && game.lastNumber() == 0
                && move < tokens.size()
                && tokens.get(move).is(Lexeme.MOVE)
                && tokens.get(move).footing() == Footing.LIKELY
                && MoveWords.isCells(tokens.get(move).text())
                && followsMoversName(move, step.position())
                && finder.tryFind(step, move).isPresent();
    }

    /** A short word on its own between moves may be a mistyped one. */
    private boolean isSlip(int index) {
        PgnToken word = tokens.get(index);
        PgnToken before = tokens.get(index - 1);
        boolean beforeMove = index + 1 < tokens.size() && tokens.get(index + 1).is(Lexeme.MOVE);
        boolean alone = before.is(Lexeme.MOVE)
                && (before.isFirm() || playing)
                && (index + 1 == tokens.size() || !tokens.get(index + 1).is(Lexeme.WORD));
        return alone
                && word.text().matches("(?!\\d++m?s)(?=.*\\p{L})[\\p{L}\\d@]{1," + LONGEST_SLIP + "}")
                && (beforeMove
                        || (word.text().length() <= 2 && source.skipSpaces(before.end()) == word.start())
                        || word.text().matches(".*[\\d@].*"));
    }

    private boolean fitsVariation(int index, Step step) {
        return numbers.fitsLikeliest(step, tokens.get(index))
                && !game.isClaimedLater(index)
                && finder.reach(step, index) > 0;
    }

    private boolean takesNumber(int index, Step step) {
        PgnToken number = tokens.get(index);
        boolean likely = number.footing() == Footing.LIKELY;
        if (game.isClaimedLater(index)) {
            if (likely && isOfferedAsEqual(index)) {
                doubts.insist(number.start(), words(index), "is one of two choices, and is kept as a comment");
            }
            return false;
        }
        boolean fits =
                number.number() > 0 && (likely ? numbers.fits(step, number) : numbers.fitsLikeliest(step, number));
        if (fits && (likely || finder.reach(step, index) > 0)) {
            // A later number cannot tell which of two loose moves was the one played.
            int next = game.nextNear(
                    index, token -> token.footing() == Footing.LIKELY || (token.isFirm() && token.isNumber()));
            if (!likely || (next >= 0 && tokens.get(next).is(Lexeme.MOVE))) {
                doubts.insist(number.start(), words(index), READ_AS_NEXT);
            } else if (step.depth() > 0) {
                doubts.raise(number.start(), words(index), READ_AS_NEXT);
            }
            lastLooseRank = number.rank();
            return true;
        }
        boolean looksBack = number.number() > 0 && step.depth() > 0 && numbers.isBehind(step, number);
        if (number.rank() == lastLooseRank && likely) {
            doubts.insist(number.start(), words(index), "repeats a number, and is kept as a comment");
        } else if (!looksBack
                || (number.isFirstNumber() && MoveFinder.firstMoves(game, index).size() > 2)) {
            doubts.raise(number.start(), words(index), "does not follow the moves before it, and is kept as a comment");
        }
        return false;
    }

    /** As in "1. f2 or 1. b6", where the same number follows within the sentence. */
    private boolean isOfferedAsEqual(int index) {
        int rival = game.nextNear(index, PgnToken::isNumber);
        return rival >= 0
                && tokens.get(rival).rank() == tokens.get(index).rank()
                && source.lineAt(tokens.get(rival).start())
                        == source.lineAt(tokens.get(index).start())
                && tokens.subList(index, rival).stream()
                        .filter(token -> token.is(Lexeme.WORD))
                        .noneMatch(Sentences::endsSentence);
    }

    private boolean takesMove(int index, Step step, boolean legal, boolean begun) {
        PgnToken move = tokens.get(index);
        boolean inRun = index + 1 < tokens.size() && tokens.get(index + 1).is(Lexeme.MOVE);
        boolean opensSentence = Character.isLetter(source.at(source.skipSpaces(move.end()))) && !inRun;
        if (move.footing() == Footing.LIKELY && game.lastNumber() == 0 && (legal || inRun)) {
            playing = true;
            Position position = step.position();
            if (game.labelledSide(index, position.game())
                    .equals(Optional.of(position.sideToMove().opponent()))) {
                doubts.insist(
                        move.start(),
                        move.text(),
                        "follows the other side's name, but is played for "
                                + position.game().sideName(position.sideToMove()));
            } else if (begun ? !followsMoversName(index, step.position()) : opensSentence) {
                doubts.insist(move.start(), move.text(), READ_AS_NEXT);
            }
            return true;
        }
        int next = game.nextNear(
                index,
                token -> token.isFirm()
                        ? token.isMoveOrNumber()
                        : token.isNumber() && token.footing() == Footing.LIKELY);
        if (legal && begun && next >= 0 && tokens.get(next).isNumber() && numbers.isAhead(step, tokens.get(next))) {
            doubts.insist(
                    move.start(),
                    move.text(),
                    "stands in a sentence, and is read as the move that the numbers call for");
            return true;
        }
        boolean suspect =
                legal || (move.footing() == Footing.LIKELY && game.lastNumber() == 0 && MoveWords.isCells(move.text()));
        if (suspect && (begun || inRun || (move.footing() == Footing.LIKELY && game.lastNumber() == 0))) {
            doubts.raise(move.start(), move.text(), "stands in a sentence, and is kept as a comment");
        }
        return false;
    }

    private boolean followsMoversName(int index, Position position) {
        return game.labelledSide(index, position.game()).equals(Optional.of(position.sideToMove()));
    }

    /** A number with its move. */
    private String words(int index) {
        int end = tokens.get(Math.min(index + 1, tokens.size() - 1)).end();
        return source.text().substring(tokens.get(index).start(), end);
    }
}
