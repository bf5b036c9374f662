package etude.format.pgn;

import etude.format.pgn.PgnToken.Footing;
import etude.format.pgn.PgnToken.Lexeme;
import etude.game.Game;
import etude.game.NotationException;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The tags and tokens of one game, or of one position, before the rules have been asked. */
final class GameText {
    /** How many tokens are looked at for evidence on one, which keeps a long text from taking the square of its length. */
    private static final int LOOK_AHEAD = 2000;

    private final PgnTags tags = new PgnTags();
    private final List<PgnToken> tokens = new ArrayList<>();
    private final List<PgnToken> endings = new ArrayList<>();
    private @Nullable PgnToken position;
    private @Nullable PgnToken heading;
    private int depth;
    private int sureMoves;
    private int lastNumber;
    private boolean hasMoves;
    private boolean numbered;
    private boolean ended;

    // Where the prose begins that would belong to a next game: after an empty line, or on the line in hand. Or -1.
    private int paragraph = -1;
    private int line;

    PgnTags tags() {
        return tags;
    }

    List<PgnToken> tokens() {
        return tokens;
    }

    /** The results and resignations among them. */
    List<PgnToken> endings() {
        return endings;
    }

    Optional<PgnToken> position() {
        return Optional.ofNullable(position);
    }

    Optional<PgnToken> heading() {
        return Optional.ofNullable(heading);
    }

    int depth() {
        return depth;
    }

    /** The latest move number of the main line; 0 if there is none. */
    int lastNumber() {
        return lastNumber;
    }

    /** Whether it has moves that do not stand within a sentence. */
    boolean hasMoves() {
        return hasMoves;
    }

    /** Whether its moves are more than a stray word or two, so that a first move must be another game's. */
    boolean isUnderWay() {
        return numbered || sureMoves > 1;
    }

    boolean isEnded() {
        return ended;
    }

    boolean isAfterParagraph() {
        return paragraph >= 0;
    }

    /** Whether it is more than prose. */
    boolean isRecord() {
        return hasMoves || position != null || !tags.isEmpty();
    }

    void beginLine() {
        line = tokens.size();
    }

    void add(PgnToken given) {
        PgnToken token = fitted(given);
        boolean sure = token.footing() != Footing.QUOTED && token.footing() != Footing.ATTACHED;
        switch (token.sort()) {
            case PARAGRAPH ->
                paragraph =
                        paragraph < 0 || (paragraph < tokens.size() && endsWithSentence()) ? tokens.size() : paragraph;
            case POSITION -> position = token;
            case HEADING -> heading = token;
            case OPEN -> depth++;
            case CLOSE -> depth--;
            case RESULT, RESIGNATION -> {
                endings.add(token);
                ended |= token.is(Lexeme.RESULT) && token.isFirm();
            }
            case MOVE -> {
                hasMoves |= sure;
                sureMoves += sureMoves < 2 && token.isFirm() && MoveWords.isCells(token.text()) ? 1 : 0;
            }
            case NUMBER, SECOND_NUMBER -> {
                hasMoves |= sure;
                numbered |= token.isFirm() || (sure && lastNumber > 0);
                lastNumber = sure && depth == 0 && token.number() > 0 ? token.number() : lastNumber;
            }
            default -> {}
        }
        boolean prose = switch (token.sort()) {
            case WORD, FIGURE, REMARK, PARAGRAPH, PAUSE, DOUBT -> true;
            case COMMENT -> ended;
            case MOVE, GLYPH, RESULT -> !sure;
            case NUMBER, SECOND_NUMBER -> !sure && ended;
            default -> false;
        };
        paragraph = prose ? paragraph : -1;
        line = prose || token.is(Lexeme.COMMENT) ? line : -1;
        if (!token.is(Lexeme.PARAGRAPH) && !token.is(Lexeme.PAUSE)) {
            tokens.add(token);
        }
    }

    /** A paragraph that stands apart is about the game above it, unless it has the look of a heading. */
    private boolean endsWithSentence() {
        PgnToken last = tokens.get(tokens.size() - 1);
        return last.is(Lexeme.COMMENT) || last.is(Lexeme.REMARK) || Sentences.endsSentence(last);
    }

    /** A bracket that closes nothing, and a result of no game, are prose. */
    private PgnToken fitted(PgnToken token) {
        if (token.is(Lexeme.CLOSE) && depth == 0) {
            boolean afterMove =
                    !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(Lexeme.MOVE);
            String doubt = NotationException.quote(token.text()) + " closes no variation";
            return new PgnToken(
                    afterMove ? Lexeme.DOUBT : Lexeme.PAUSE, doubt, token.start(), token.end(), Footing.FIRM);
        }
        return (token.is(Lexeme.RESULT) || token.is(Lexeme.RESIGNATION)) && (!isRecord() || depth > 0)
                ? new PgnToken(
                        token.text().equals("*") ? Lexeme.PAUSE : Lexeme.FIGURE,
                        token.text(),
                        token.start(),
                        token.end(),
                        Footing.FIRM)
                : token;
    }

    /** Takes the few words that looked like moves for prose, now that the game's first move has come. */
    void quoteStrayMoves() {
        if (hasMoves) {
            tokens.replaceAll(token -> token.is(Lexeme.MOVE) ? token.with(Footing.QUOTED) : token);
            hasMoves = false;
        }
    }

    /** Begins the next game, with the prose that leads up to it. */
    GameText next() {
        GameText next = new GameText();
        List<PgnToken> leadIn =
                tokens.subList(paragraph >= 0 ? paragraph : line >= 0 ? line : tokens.size(), tokens.size());
        leadIn.stream().filter(token -> !token.is(Lexeme.DOUBT)).forEach(next::add);
        leadIn.removeIf(token -> !token.is(Lexeme.DOUBT));
        return next;
    }

    /** The index of the token that the game's moves begin with, or -1. */
    int opening() {
        int likely = -1;
        for (int i = next(-1, PgnToken::isMoveOrNumber); i >= 0; i = next(i, PgnToken::isMoveOrNumber)) {
            PgnToken token = tokens.get(i);
            if (token.isFirm() || (token.isNumber() && !isClaimedLater(i) && (token.number() == 1 || isRecord()))) {
                return i;
            }
            likely = likely < 0 && token.footing() == Footing.LIKELY ? i : likely;
        }
        return likely;
    }

    /** The side that a label such as "Blue:" gives the token at an index to. */
    Optional<Side> labelledSide(int index, Game game) {
        PgnToken label = index > 0 ? tokens.get(index - 1) : null;
        return label == null || !label.is(Lexeme.WORD) || !label.text().endsWith(":")
                ? Optional.empty()
                : GameEndings.sideNamed(label.text().substring(0, label.text().length() - 1), game);
    }

    /** Whether a firm number further on is for the same move as this number, or for an earlier one. */
    boolean isClaimedLater(int index) {
        int firm = nextNear(index, token -> token.isNumber() && token.isFirm() && token.number() > 0);
        return firm >= 0 && tokens.get(firm).rank() <= tokens.get(index).rank();
    }

    /** The index of the next such token in the same line of play, if it is near; or -1. */
    int nextNear(int index, Predicate<PgnToken> wanted) {
        return next(index, Math.min(tokens.size(), index + LOOK_AHEAD), wanted);
    }

    private int next(int index, Predicate<PgnToken> wanted) {
        return next(index, tokens.size(), wanted);
    }

    private int next(int index, int limit, Predicate<PgnToken> wanted) {
        int nesting = 0;
        for (int i = index + 1; i < limit && nesting >= 0; i++) {
            PgnToken token = tokens.get(i);
            nesting += token.is(Lexeme.OPEN) ? 1 : token.is(Lexeme.CLOSE) ? -1 : 0;
            if (nesting == 0 && wanted.test(token)) {
                return i;
            }
        }
        return -1;
    }
}
