package etude.format.typed;

import etude.format.movetext.Movetext;
import etude.format.movetext.Token;
import etude.format.movetext.Token.Certainty;
import etude.format.movetext.Token.Kind;
import etude.format.pgn.PgnTags;
import etude.format.record.SideNames;
import etude.game.Game;
import etude.game.NotationException;
import etude.game.Side;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tags and tokens of one game, or of one position, before its moves are replayed. */
final class GameText {
    private final PgnTags tags = new PgnTags();
    private final List<Token> tokens = new ArrayList<>();
    private final Movetext movetext = new Movetext(tokens);
    private final List<Token> endings = new ArrayList<>();
    private @Nullable Token position;
    private @Nullable Token heading;
    private int depth;
    private int sureMoves;
    private int lastNumber;
    private boolean hasMoves;
    private boolean numbered;
    private boolean ended;

    // If a new game begins now, it takes the prose since the last empty line, or else that of the current line.
    // These are the indexes where that prose starts, or -1.
    private int paragraph = -1;
    private int line;

    PgnTags tags() {
        return tags;
    }

    List<Token> tokens() {
        return tokens;
    }

    Movetext movetext() {
        return movetext;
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
        Token token = inContext(given);
        boolean sure = token.certainty() != Certainty.QUOTED && token.certainty() != Certainty.AS_PREVIOUS;
        switch (token.kind()) {
            case PARAGRAPH ->
                paragraph =
                        paragraph < 0 || (paragraph < tokens.size() && endsWithSentence()) ? tokens.size() : paragraph;
            case POSITION -> position = token;
            case HEADING -> heading = token;
            case OPEN -> depth++;
            case CLOSE -> depth--;
            case RESULT, RESIGNATION -> {
                endings.add(token);
                ended |= token.is(Kind.RESULT) && token.isCertain();
            }
            case MOVE -> {
                hasMoves |= sure;
                sureMoves += sureMoves < 2 && token.isCertain() && MoveWords.isCells(token.text()) ? 1 : 0;
            }
            case NUMBER, SECOND_NUMBER -> {
                hasMoves |= sure;
                numbered |= token.isCertain() || (sure && lastNumber > 0);
                lastNumber = sure && depth == 0 && token.number() > 0 ? token.number() : lastNumber;
            }
            default -> {}
        }
        boolean prose = switch (token.kind()) {
            case WORD, FIGURE, PLAIN_COMMENT, PARAGRAPH, SEPARATOR, AMBIGUITY -> true;
            case COMMENT -> ended;
            case MOVE, GLYPH, RESULT -> !sure;
            case NUMBER, SECOND_NUMBER -> !sure && ended;
            default -> false;
        };
        paragraph = prose ? paragraph : -1;
        line = prose || token.is(Kind.COMMENT) ? line : -1;
        if (!token.is(Kind.PARAGRAPH) && !token.is(Kind.SEPARATOR)) {
            tokens.add(token);
        }
    }

    /** A paragraph that ends like a sentence belongs to the game above it. Any other may be the next game's heading. */
    private boolean endsWithSentence() {
        Token last = tokens.get(tokens.size() - 1);
        return last.is(Kind.COMMENT) || last.is(Kind.PLAIN_COMMENT) || ProseContext.endsSentence(last);
    }

    /** A closing bracket with no opening one is prose, and so is a result outside a game's main line. */
    private Token inContext(Token token) {
        if (token.is(Kind.CLOSE) && depth == 0) {
            boolean afterMove =
                    !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(Kind.MOVE);
            String doubt = Messages.get("reading.text.strayBracket", NotationException.quote(token.text()));
            return new Token(
                    afterMove ? Kind.AMBIGUITY : Kind.SEPARATOR, doubt, token.start(), token.end(), Certainty.CERTAIN);
        }
        return (token.is(Kind.RESULT) || token.is(Kind.RESIGNATION)) && (!isRecord() || depth > 0)
                ? new Token(
                        token.text().equals("*") ? Kind.SEPARATOR : Kind.FIGURE,
                        token.text(),
                        token.start(),
                        token.end(),
                        Certainty.CERTAIN)
                : token;
    }

    /** Marks earlier words that looked like moves as prose, once the game's real first move or a tag has come. */
    void quoteStrayMoves() {
        if (hasMoves) {
            tokens.replaceAll(token -> token.is(Kind.MOVE) ? token.with(Certainty.QUOTED) : token);
            hasMoves = false;
        }
    }

    /** Begins the next game, with the prose that leads up to it. */
    GameText next() {
        GameText next = new GameText();
        List<Token> leadIn =
                tokens.subList(paragraph >= 0 ? paragraph : line >= 0 ? line : tokens.size(), tokens.size());
        leadIn.stream().filter(token -> !token.is(Kind.AMBIGUITY)).forEach(next::add);
        leadIn.removeIf(token -> !token.is(Kind.AMBIGUITY));
        return next;
    }

    /** The index of the token that the game's moves begin with, or -1. */
    int firstMove() {
        int likely = -1;
        for (int i = movetext.next(-1, Token::isMoveOrNumber); i >= 0; i = movetext.next(i, Token::isMoveOrNumber)) {
            Token token = tokens.get(i);
            if (token.isCertain()
                    || (token.isNumber() && !movetext.isRepeatedLater(i) && (token.number() == 1 || isRecord()))) {
                return i;
            }
            likely = likely < 0 && token.certainty() == Certainty.LIKELY ? i : likely;
        }
        return likely;
    }

    /** The side that a label such as "Blue:" gives the token at an index to. */
    Optional<Side> labelledSide(int index, Game game) {
        Token label = index > 0 ? tokens.get(index - 1) : null;
        return label == null || !label.is(Kind.WORD) || !label.text().endsWith(":")
                ? Optional.empty()
                : SideNames.parse(label.text().substring(0, label.text().length() - 1), game);
    }
}
