package etude.format.pgn;

import etude.format.pgn.Token.Role;
import etude.format.pgn.Token.Standing;
import etude.game.NotationException;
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
    private final List<Token> tokens = new ArrayList<>();
    private final List<Token> endings = new ArrayList<>();
    private @Nullable Token position;
    private @Nullable Token heading;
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

    List<Token> tokens() {
        return tokens;
    }

    /** The results and resignations among them. */
    List<Token> endings() {
        return endings;
    }

    Optional<Token> position() {
        return Optional.ofNullable(position);
    }

    Optional<Token> heading() {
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

    void add(Token given) {
        Token token = fitted(given);
        boolean sure = token.standing() != Standing.QUOTED && token.standing() != Standing.ATTACHED;
        switch (token.role()) {
            case PARAGRAPH -> paragraph = paragraph < 0 || endsWithSentence() ? tokens.size() : paragraph;
            case POSITION -> position = token;
            case HEADING -> heading = token;
            case OPEN -> depth++;
            case CLOSE -> depth--;
            case RESULT, RESIGNATION -> {
                endings.add(token);
                ended |= token.is(Role.RESULT) && token.isFirm();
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
        boolean prose = switch (token.role()) {
            case WORD, FIGURE, REMARK, PARAGRAPH, PAUSE, DOUBT -> true;
            case MOVE, GLYPH, RESULT -> !sure;
            case NUMBER, SECOND_NUMBER -> !sure && ended;
            default -> false;
        };
        paragraph = prose ? paragraph : -1;
        line = prose || token.is(Role.COMMENT) ? line : -1;
        if (!token.is(Role.PARAGRAPH) && !token.is(Role.PAUSE)) {
            tokens.add(token);
        }
    }

    /** A paragraph that stands apart is about the game above it, unless it has the look of a heading. */
    private boolean endsWithSentence() {
        return !tokens.isEmpty() && Sentences.endsSentence(tokens.get(tokens.size() - 1));
    }

    /** A bracket that closes nothing, and a result of no game, are prose. */
    private Token fitted(Token token) {
        if (token.is(Role.CLOSE) && depth == 0) {
            boolean afterMove =
                    !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(Role.MOVE);
            String doubt = NotationException.quote(token.text()) + " closes no variation";
            return new Token(afterMove ? Role.DOUBT : Role.PAUSE, doubt, token.start(), token.end(), Standing.FIRM);
        }
        return (token.is(Role.RESULT) || token.is(Role.RESIGNATION)) && (!isRecord() || depth > 0)
                ? new Token(
                        token.text().equals("*") ? Role.PAUSE : Role.FIGURE,
                        token.text(),
                        token.start(),
                        token.end(),
                        Standing.FIRM)
                : token;
    }

    /** Takes the few words that looked like moves for prose, now that the game's first move has come. */
    void quoteStrayMoves() {
        if (hasMoves) {
            tokens.replaceAll(token -> token.is(Role.MOVE) ? token.with(Standing.QUOTED) : token);
            hasMoves = false;
        }
    }

    /** Begins the next game, with the prose that leads up to it. */
    GameText next() {
        GameText next = new GameText();
        List<Token> leadIn =
                tokens.subList(paragraph >= 0 ? paragraph : line >= 0 ? line : tokens.size(), tokens.size());
        leadIn.stream().filter(token -> !token.is(Role.DOUBT)).forEach(next::add);
        leadIn.removeIf(token -> !token.is(Role.DOUBT));
        return next;
    }

    /** The index of the token that the game's moves begin with, or -1. */
    int opening() {
        int likely = -1;
        for (int i = next(-1, Token::isMoveOrNumber); i >= 0; i = next(i, Token::isMoveOrNumber)) {
            Token token = tokens.get(i);
            if (token.isFirm() || (token.isNumber() && !isClaimedLater(i) && (token.number() == 1 || isRecord()))) {
                return i;
            }
            likely = likely < 0 && token.standing() == Standing.LIKELY ? i : likely;
        }
        return likely;
    }

    /** Whether a firm number further on is for the same move as this number, or for an earlier one. */
    boolean isClaimedLater(int index) {
        int firm = nextNear(index, token -> token.isNumber() && token.isFirm() && token.number() > 0);
        return firm >= 0 && tokens.get(firm).rank() <= tokens.get(index).rank();
    }

    /** The index of the next such token in the same line of play, if it is near; or -1. */
    int nextNear(int index, Predicate<Token> wanted) {
        return next(index, Math.min(tokens.size(), index + LOOK_AHEAD), wanted);
    }

    private int next(int index, Predicate<Token> wanted) {
        return next(index, tokens.size(), wanted);
    }

    private int next(int index, int limit, Predicate<Token> wanted) {
        int nesting = 0;
        for (int i = index + 1; i < limit && nesting >= 0; i++) {
            Token token = tokens.get(i);
            nesting += token.is(Role.OPEN) ? 1 : token.is(Role.CLOSE) ? -1 : 0;
            if (nesting == 0 && wanted.test(token)) {
                return i;
            }
        }
        return -1;
    }
}
