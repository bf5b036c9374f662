package etude.format.typed;

import etude.format.movetext.Ambiguities;
import etude.format.movetext.MoveFinder;
import etude.format.movetext.MoveNumbers;
import etude.format.movetext.MoveReplay;
import etude.format.movetext.ProseFilter;
import etude.format.movetext.Token;
import etude.format.movetext.Token.Certainty;
import etude.format.movetext.Token.Kind;
import etude.format.record.SourceText;
import etude.format.record.TreeDraft.Step;
import etude.game.Position;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a move that stands amid prose was played or is only talked about, by the numbers around it and by the
 * rules. Where both readings are possible, it notes an ambiguity.
 */
final class MovesInProse implements ProseFilter {
    private static final int LONGEST_TYPO = 4;

    private final GameText game;
    private final List<Token> tokens;
    private final SourceText source;
    private final MoveFinder finder;
    private final MoveNumbers numbers;
    private final Ambiguities ambiguities;

    /** Whether the current run of uncertain moves is being played. */
    private boolean playing;

    /** Text after the result is a comment, never a move. */
    private boolean ended;

    private int lastUncertainRank = -1;

    MovesInProse(GameText game, SourceText source, MoveReplay replay) {
        this.game = game;
        this.tokens = game.tokens();
        this.source = source;
        this.finder = replay.finder();
        this.numbers = replay.numbers();
        this.ambiguities = replay.ambiguities();
    }

    @Override
    public boolean isProse(int index, Step step, boolean mainLine, boolean begun) {
        Token token = tokens.get(index);
        if (token.is(Kind.WORD) && mainLine && announcesMove(index, step)) {
            return false;
        }
        if (token.is(Kind.WORD) || token.is(Kind.FIGURE)) {
            if (begun && !ended && isTypo(index)) {
                if (mainLine) {
                    ambiguities.addUntilNumbered(token.start(), token.text(), MovesInProse::noMove);
                } else {
                    ambiguities.add(token.start(), token.text(), MovesInProse::noMove);
                }
            }
            return true;
        }
        if (token.isCertain() || (token.certainty() == Certainty.AS_PREVIOUS && playing)) {
            ended |= token.is(Kind.RESULT);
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
        if (token.certainty() == Certainty.AS_PREVIOUS && tokens.get(index - 1).isNumber()) {
            return true;
        }
        boolean legal =
                MoveWords.isCells(token.text()) && finder.tryFind(step, index).isPresent();
        if (!mainLine) {
            playing = legal && !begun && token.certainty() == Certainty.LIKELY;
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
                && tokens.get(move).is(Kind.MOVE)
                && tokens.get(move).certainty() == Certainty.LIKELY
                && MoveWords.isCells(tokens.get(move).text())
                && followsMoversName(move, step.position())
                && finder.tryFind(step, move).isPresent();
    }

    /** A short word on its own between moves may be a mistyped one. */
    private boolean isTypo(int index) {
        Token word = tokens.get(index);
        Token before = tokens.get(index - 1);
        boolean beforeMove = index + 1 < tokens.size() && tokens.get(index + 1).is(Kind.MOVE);
        boolean alone = before.is(Kind.MOVE)
                && (before.isCertain() || playing)
                && (index + 1 == tokens.size() || !tokens.get(index + 1).is(Kind.WORD));
        return alone
                && word.text().matches("(?!\\d++m?s)(?=.*\\p{L})[\\p{L}\\d@]{1," + LONGEST_TYPO + "}")
                && (beforeMove
                        || (word.text().length() <= 2 && source.skipSpaces(before.end()) == word.start())
                        || word.text().matches(".*[\\d@].*"));
    }

    private boolean fitsVariation(int index, Step step) {
        return numbers.fitsLikeliest(step, tokens.get(index))
                && !game.movetext().isRepeatedLater(index)
                && finder.playableMoves(step, index) > 0;
    }

    private boolean takesNumber(int index, Step step) {
        Token number = tokens.get(index);
        boolean likely = number.certainty() == Certainty.LIKELY;
        if (game.movetext().isRepeatedLater(index)) {
            if (likely && isOfferedAsEqual(index)) {
                ambiguities.add(number.start(), words(index), words -> Messages.get("reading.prose.choice", words));
            }
            return false;
        }
        boolean fits =
                number.number() > 0 && (likely ? numbers.fits(step, number) : numbers.fitsLikeliest(step, number));
        if (fits && (likely || finder.playableMoves(step, index) > 0)) {
            // A later number cannot tell which of two uncertain moves was the one played.
            int next = game.movetext()
                    .nextNear(
                            index,
                            token -> token.certainty() == Certainty.LIKELY || (token.isCertain() && token.isNumber()));
            if (!likely || (next >= 0 && tokens.get(next).is(Kind.MOVE))) {
                ambiguities.add(number.start(), words(index), MovesInProse::readAsNext);
            } else if (step.depth() > 0) {
                ambiguities.addUntilNumbered(number.start(), words(index), MovesInProse::readAsNext);
            }
            lastUncertainRank = number.rank();
            return true;
        }
        boolean looksBack = number.number() > 0 && step.depth() > 0 && numbers.isBehind(step, number);
        if (number.rank() == lastUncertainRank && likely) {
            ambiguities.add(number.start(), words(index), words -> Messages.get("reading.prose.repeatedNumber", words));
        } else if (!looksBack
                || (number.isFirstNumber()
                        && MoveFinder.firstMoves(game.movetext(), index).size() > 2)) {
            ambiguities.addUntilNumbered(
                    number.start(), words(index), words -> Messages.get("reading.prose.outOfSequence", words));
        }
        return false;
    }

    /** As in "1. f2 or 1. b6", where the same number follows within the sentence. */
    private boolean isOfferedAsEqual(int index) {
        int rival = game.movetext().nextNear(index, Token::isNumber);
        return rival >= 0
                && tokens.get(rival).rank() == tokens.get(index).rank()
                && source.lineAt(tokens.get(rival).start())
                        == source.lineAt(tokens.get(index).start())
                && tokens.subList(index, rival).stream()
                        .filter(token -> token.is(Kind.WORD))
                        .noneMatch(ProseContext::endsSentence);
    }

    private boolean takesMove(int index, Step step, boolean legal, boolean begun) {
        Token move = tokens.get(index);
        boolean inRun = index + 1 < tokens.size() && tokens.get(index + 1).is(Kind.MOVE);
        boolean opensSentence = Character.isLetter(source.at(source.skipSpaces(move.end()))) && !inRun;
        if (move.certainty() == Certainty.LIKELY && game.lastNumber() == 0 && (legal || inRun)) {
            playing = true;
            Position position = step.position();
            if (game.labelledSide(index, position.game())
                    .equals(Optional.of(position.sideToMove().opponent()))) {
                ambiguities.add(
                        move.start(),
                        move.text(),
                        words -> Messages.get(
                                "reading.prose.otherName",
                                words,
                                position.game().sideName(position.sideToMove())));
            } else if (begun ? !followsMoversName(index, step.position()) : opensSentence) {
                ambiguities.add(move.start(), move.text(), MovesInProse::readAsNext);
            }
            return true;
        }
        int next = game.movetext()
                .nextNear(
                        index,
                        token -> token.isCertain()
                                ? token.isMoveOrNumber()
                                : token.isNumber() && token.certainty() == Certainty.LIKELY);
        if (legal && begun && next >= 0 && tokens.get(next).isNumber() && numbers.isAhead(step, tokens.get(next))) {
            ambiguities.add(move.start(), move.text(), words -> Messages.get("reading.prose.calledFor", words));
            return true;
        }
        boolean suspect = legal
                || (move.certainty() == Certainty.LIKELY && game.lastNumber() == 0 && MoveWords.isCells(move.text()));
        if (suspect && (begun || inRun || (move.certainty() == Certainty.LIKELY && game.lastNumber() == 0))) {
            ambiguities.addUntilNumbered(
                    move.start(), move.text(), words -> Messages.get("reading.prose.inSentence", words));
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

    private static String noMove(String words) {
        return Messages.get("reading.prose.noMove", words);
    }

    private static String readAsNext(String words) {
        return Messages.get("reading.prose.readAsNext", words);
    }
}
