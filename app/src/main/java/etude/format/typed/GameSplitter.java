package etude.format.typed;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.lists.PositionTextReader;
import etude.format.movetext.Token;
import etude.format.movetext.Token.Certainty;
import etude.format.movetext.Token.Kind;
import etude.format.pgn.PgnTag;
import etude.format.pgn.PgnTags;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordReader;
import etude.format.record.SourceText;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a text in one pass and splits it into games. A record of another format, such as SGF, is handed to its
 * reader.
 */
public final class GameSplitter {
    private final SourceText source;
    private final PositionTextReader positions;
    private final List<RecordReader> others;
    private final GameReader games;
    private final ChapterCollector collector;
    private final LineLexer lexer;
    private GameText game = new GameText();

    /** Whether a position has cut the game before this one short. */
    private boolean afterUnfinished;

    /** Whether the last line was a row of moves with no numbers. */
    private boolean afterBareMoves;

    /** Moves that come with no start are first tried from {@code current}. */
    public GameSplitter(
            SourceText source,
            PositionTextReader positions,
            List<RecordReader> others,
            ChapterCollector collector,
            @Nullable Position current) {
        this.source = source;
        this.positions = positions;
        this.others = others;
        this.collector = collector;
        this.games = new GameReader(source, positions, collector, current);
        this.lexer = new LineLexer(
                source,
                positions,
                at -> PgnTag.isQuotedAt(source, at) || otherAt(at).isPresent());
    }

    public void read() throws FormatException {
        for (int at = source.skipSpaces(0); at < source.text().length(); at = source.skipSpaces(readAt(at))) {
            source.reached(at);
        }
        games.read(game);
    }

    private int readAt(int at) throws FormatException {
        game.beginLine();
        if (source.at(at) == '\n') {
            game.add(token(Kind.PARAGRAPH, "", at));
            return at + 1;
        }
        Optional<PgnTag> tag =
                source.at(at) == '[' ? PgnTag.at(source, at).filter(found -> isTag(found, at)) : Optional.empty();
        if (tag.isPresent()) {
            take(tag.get(), at);
            int end = source.skipSpaces(tag.get().end());
            return source.at(end) == '\n' ? end + 1 : end;
        }
        Optional<RecordReader> other = otherAt(at);
        if (other.isPresent()) {
            beginNext();
            games.read(game);
            game = new GameText();
            return other.get().read(source, at, collector);
        }
        return readLine(at);
    }

    private int readLine(int at) throws FormatException {
        List<Token> line = lexer.line(at);
        boolean amidProse = ProseContext.hasProse(line);
        if (amidProse) {
            ProseContext.markCertainty(line, source);
        }
        warnOfGapInBareMoves(line, at);
        for (int i = 0; i < line.size(); ) {
            take(line.get(i), amidProse);
            i = addMiddle(line, i + 1);
        }
        return lexer.end();
    }

    /** Adds the tokens that can begin no game, as nearly all do, and returns the index of the next that can. */
    private int addMiddle(List<Token> line, int from) throws FormatException {
        int i = from;
        for (; i < line.size() && !game.isEnded() && !afterUnfinished && !mayBeginGame(line.get(i)); i++) {
            add(line.get(i));
        }
        return i;
    }

    private static boolean mayBeginGame(Token token) {
        return token.is(Kind.HEADING) || token.is(Kind.POSITION) || (token.isNumber() && token.number() == 1);
    }

    private Optional<RecordReader> otherAt(int at) {
        return others.stream().filter(reader -> reader.beginsAt(source, at)).findFirst();
    }

    /** Without quotation marks, "[Black is better]" is a tag only among other tags. */
    private boolean isTag(PgnTag tag, int at) {
        if (PgnTag.isQuotedAt(source, at)) {
            return true;
        }
        if (MoveWords.end(source, at + 1) >= 0) {
            return false;
        }
        int next = source.skipSpaces(tag.end());
        boolean beforeTag = source.at(source.at(next) == '\n' ? source.skipSpaces(next + 1) : next) == '[';
        if (game.hasMoves() && !game.isEnded()) {
            return PgnTags.isKnown(tag.name())
                    && (beforeTag || List.of(Chapter.EVENT, PgnTags.FEN).contains(tag.name()));
        }
        return PgnTags.isKnown(tag.name())
                || beforeTag
                || (!game.tags().isEmpty() && !game.isAfterParagraph() && !game.isEnded());
    }

    private void take(PgnTag tag, int at) throws FormatException {
        boolean repeated = game.tags().has(tag.name())
                && (game.isAfterParagraph()
                        || List.of(Chapter.EVENT, PgnTags.FEN).contains(tag.name()));
        boolean belowPosition = game.position().isPresent() && game.tags().isEmpty() && game.isAfterParagraph();
        if (game.isEnded()
                || repeated
                || belowPosition
                || game.isUnderWay()
                || (game.hasMoves() && !game.tags().isEmpty())) {
            beginNext();
        }
        game.quoteStrayMoves();
        game.tags().add(tag);
        add(new Token(Kind.TAG, tag.name(), at, tag.end(), Certainty.CERTAIN));
        if (!tag.closed()) {
            add(token(Kind.FAULT, Messages.get("reading.text.unclosedTag", NotationException.quote(tag.name())), at));
        }
    }

    private void take(Token token, boolean amidProse) throws FormatException {
        boolean opens = game.depth() == 0 && token.isCertain() && token.isNumber() && token.number() == 1;
        if (beginsNext(token, opens)) {
            boolean unsure = opens && !game.isEnded() && !game.isAfterParagraph() && amidProse;
            boolean cutsShort = token.is(Kind.POSITION) && game.lastNumber() > 0 && !game.isEnded();
            beginNext();
            afterUnfinished = cutsShort;
            if (unsure) {
                add(token(Kind.FAULT, Messages.get("reading.text.newGameAmidWords"), token.start()));
            }
        } else if (opens && token.isFirstNumber()) {
            game.quoteStrayMoves();
        }
        if (afterUnfinished && token.isNumber()) {
            afterUnfinished = false;
            if (token.number() > 1) {
                add(token(Kind.FAULT, Messages.get("reading.text.movesBelowPosition"), token.start()));
            }
        }
        add(token);
    }

    private boolean beginsNext(Token token, boolean opens) {
        boolean begun = game.hasMoves() || game.isEnded() || game.position().isPresent();
        return switch (token.kind()) {
            case HEADING -> begun || (game.heading().isPresent() && !game.tags().isEmpty());
            case POSITION ->
                begun
                        || game.tags()
                                .start(positions)
                                .filter(start -> !GameReader.isSameBoard(start, token.text()))
                                .isPresent();
            case NUMBER, SECOND_NUMBER, MOVE ->
                game.isEnded()
                        ? token.isCertain() || token.certainty() == Certainty.LIKELY
                        : opens && (token.isFirstNumber() ? game.isUnderWay() : game.lastNumber() > 1);
            default -> false;
        };
    }

    /** Without move numbers, an empty line may or may not separate two games. */
    private void warnOfGapInBareMoves(List<Token> line, int at) throws FormatException {
        boolean bareMoves =
                game.lastNumber() == 0 && line.size() > 1 && line.stream().allMatch(token -> token.is(Kind.MOVE));
        if (bareMoves && afterBareMoves && game.isAfterParagraph()) {
            add(token(Kind.AMBIGUITY, Messages.get("reading.text.movesAfterGap"), at));
        }
        afterBareMoves = bareMoves || (afterBareMoves && line.stream().allMatch(token -> token.is(Kind.PARAGRAPH)));
    }

    private void beginNext() throws FormatException {
        GameText next = game.next();
        games.read(game);
        game = next;
        afterUnfinished = false;
    }

    private void add(Token token) throws FormatException {
        game.add(token);
        if (game.depth() > FileLimits.NESTING) {
            throw FileLimits.tooDeep(source.lineAt(token.start()));
        }
        if (game.tokens().size() > FileLimits.ITEMS_PER_GAME) {
            throw FileLimits.tooLong(source.lineAt(token.start()));
        }
    }

    private static Token token(Kind kind, String text, int at) {
        return new Token(kind, text, at, at, Certainty.CERTAIN);
    }
}
