package etude.format.pgn;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.lists.PositionTextReader;
import etude.format.pgn.PgnToken.Footing;
import etude.format.pgn.PgnToken.Lexeme;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordReader;
import etude.format.record.SourceText;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Chapter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a text once, from its first word to its last, and cuts it into games. It hands the records of other
 * formats to their readers as it meets them.
 */
public final class PgnReader {
    private final SourceText source;
    private final PositionTextReader positions;
    private final List<RecordReader> others;
    private final GameReader games;
    private final ChapterCollector collector;
    private final PgnLexer lexer;
    private GameText game = new GameText();

    /** Whether a position has cut the game before this one short. */
    private boolean afterUnfinished;

    /** Whether the last line was a row of moves with no numbers. */
    private boolean afterBareMoves;

    /** Moves that come with no start are first tried from {@code current}. */
    public PgnReader(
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
        this.lexer = new PgnLexer(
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
            game.add(token(Lexeme.PARAGRAPH, "", at));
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
        List<PgnToken> line = lexer.line(at);
        boolean amidProse = Sentences.hasProse(line);
        if (amidProse) {
            Sentences.weigh(line, source);
        }
        doubtBareParagraph(line, at);
        for (int i = 0; i < line.size(); ) {
            take(line.get(i), amidProse);
            i = addMiddle(line, i + 1);
        }
        return lexer.end();
    }

    /** Adds the tokens that can begin no game, as nearly all do, and returns the index of the next that can. */
    private int addMiddle(List<PgnToken> line, int from) throws FormatException {
        int i = from;
        for (; i < line.size() && !game.isEnded() && !afterUnfinished && !mayBeginGame(line.get(i)); i++) {
            add(line.get(i));
        }
        return i;
    }

    private static boolean mayBeginGame(PgnToken token) {
        return token.is(Lexeme.HEADING) || token.is(Lexeme.POSITION) || (token.isNumber() && token.number() == 1);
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
        add(new PgnToken(Lexeme.TAG, tag.name(), at, tag.end(), Footing.FIRM));
        if (!tag.closed()) {
            add(token(Lexeme.FAULT, "the tag " + NotationException.quote(tag.name()) + " lacks its closing \"]\"", at));
        }
    }

    private void take(PgnToken token, boolean amidProse) throws FormatException {
        boolean opens = game.depth() == 0 && token.isFirm() && token.isNumber() && token.number() == 1;
        if (beginsNext(token, opens)) {
            boolean unsure = opens && !game.isEnded() && !game.isAfterParagraph() && amidProse;
            boolean cutsShort = token.is(Lexeme.POSITION) && game.lastNumber() > 0 && !game.isEnded();
            beginNext();
            afterUnfinished = cutsShort;
            if (unsure) {
                add(token(
                        Lexeme.FAULT, "\"1.\" amid other words is read as the beginning of a new game", token.start()));
            }
        } else if (opens && token.isFirstNumber()) {
            game.quoteStrayMoves();
        }
        if (afterUnfinished && token.isNumber()) {
            afterUnfinished = false;
            if (token.number() > 1) {
                add(token(Lexeme.FAULT, "the moves below a position are read as a game of their own", token.start()));
            }
        }
        add(token);
    }

    private boolean beginsNext(PgnToken token, boolean opens) {
        boolean begun = game.hasMoves() || game.isEnded() || game.position().isPresent();
        return switch (token.sort()) {
            case HEADING -> begun || (game.heading().isPresent() && !game.tags().isEmpty());
            case POSITION ->
                begun
                        || game.tags()
                                .start(positions)
                                .filter(start -> !GameReader.isSameBoard(start, token.text()))
                                .isPresent();
            case NUMBER, SECOND_NUMBER, MOVE ->
                game.isEnded()
                        ? token.isFirm() || token.footing() == Footing.LIKELY
                        : opens && (token.isFirstNumber() ? game.isUnderWay() : game.lastNumber() > 1);
            default -> false;
        };
    }

    /** Without numbers, nothing shows whether an empty line parts two games. */
    private void doubtBareParagraph(List<PgnToken> line, int at) throws FormatException {
        boolean bareMoves =
                game.lastNumber() == 0 && line.size() > 1 && line.stream().allMatch(token -> token.is(Lexeme.MOVE));
        if (bareMoves && afterBareMoves && game.isAfterParagraph()) {
            add(token(Lexeme.DOUBT, "the moves after the gap are read as part of the same game", at));
        }
        afterBareMoves = bareMoves || (afterBareMoves && line.stream().allMatch(token -> token.is(Lexeme.PARAGRAPH)));
    }

    private void beginNext() throws FormatException {
        GameText next = game.next();
        games.read(game);
        game = next;
        afterUnfinished = false;
    }

    private void add(PgnToken token) throws FormatException {
        game.add(token);
        if (game.depth() > FileLimits.NESTING) {
            throw FileLimits.tooDeep(source.lineAt(token.start()));
        }
        if (game.tokens().size() > FileLimits.ITEMS_A_GAME) {
            throw FileLimits.tooLong(source.lineAt(token.start()));
        }
    }

    private static PgnToken token(Lexeme sort, String text, int at) {
        return new PgnToken(sort, text, at, at, Footing.FIRM);
    }
}
