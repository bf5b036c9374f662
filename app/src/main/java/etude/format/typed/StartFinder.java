package etude.format.typed;

import etude.format.lists.PositionTextReader;
import etude.format.movetext.MoveFinder;
import etude.format.movetext.Token;
import etude.format.movetext.Token.Kind;
import etude.format.record.ChapterCollector;
import etude.format.record.OtherGames;
import etude.format.record.SideNames;
import etude.format.record.SourceText;
import etude.format.record.Spellings;
import etude.format.record.TreeDraft;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the position that one game starts from: in its tags or its text, or else the usual start that its moves fit. */
final class StartFinder {
    private static final Pattern TO_MOVE = Pattern.compile("(?i)\\b(\\w++) to (?:move|play)");

    /** Position text whose slashes have become something else. */
    private static final Pattern GARBLED_POSITION =
            Pattern.compile("(?i)(?:[\\\\|]|%2F)\\d\\d?(?:(?:[\\\\|]|%2F)[\\w*#-]{1,11}+){2}");

    /** A row of a board that is drawn in letters and dots. */
    private static final Pattern DRAWN_ROW = Pattern.compile(
            "(?im)^(?=.{0,60}[a-z])(?=.{0,60}[.#-][\\h|]{0,3}[.#-])[\\d\\h|]*+(?:(?:[a-z.#-][\\h|]++){2,40}+[a-z.#-]?|[a-z]?[.#-]{2,9}[a-z])[\\h|\\d]*+$");

    private final GameText game;
    private final int firstMove;
    private final SourceText source;
    private final PositionTextReader positions;
    private final ChapterCollector collector;
    private final @Nullable Position current;

    /** {@code current} is the position on the board, which pasted moves may go on from. */
    StartFinder(
            GameText game,
            SourceText source,
            PositionTextReader positions,
            ChapterCollector collector,
            @Nullable Position current) {
        this.game = game;
        this.firstMove = game.firstMove();
        this.source = source;
        this.positions = positions;
        this.collector = collector;
        this.current = current;
    }

    /**
     * A game's start.
     *
     * @param text as it was written; empty if the moves had to tell
     */
    record Start(Position position, String text) {}

    /** Throws a {@link NotationException} if the written start is faulty, or if no start can fit. */
    Start find() {
        Optional<String> tagged = game.tags().start(positions);
        return tagged.or(() -> game.position().map(Token::text))
                .or(() -> positions.findIn(firstMove < 0 ? "" : preamble()))
                .map(text -> new Start(parseStart(text, tagged.isPresent()), text))
                .orElseGet(() -> new Start(bestStart(), ""));
    }

    boolean firstMoveFitsUsualStart() {
        return usualStarts().stream().anyMatch(start -> playableMoves(start) > 0);
    }

    /** The prose and comments before the first move. */
    private String preamble() {
        StringBuilder text = new StringBuilder();
        int from = game.tokens().get(0).start();
        for (Token token : game.tokens().subList(0, firstMove)) {
            if (token.is(Kind.TAG)) {
                text.append(source.text(), from, token.start());
                from = token.end();
            }
        }
        int move = game.movetext().nextNear(firstMove - 1, token -> token.is(Kind.MOVE));
        return text.append(
                        source.text(),
                        from,
                        game.tokens().get(Math.max(firstMove, move)).start())
                .toString();
    }

    /** For a game that is played from the usual start, though its text may have meant another. */
    void warnOfUnreadStart(TreeDraft tree, boolean belowPosition) {
        String preamble = preamble();
        int offset = game.tokens().get(firstMove).start();
        Optional<String> tag = game.tags().holdingPosition(positions);
        if (DRAWN_ROW.matcher(preamble).find()) {
            tree.fault(offset, Messages.get("reading.start.drawnBoard"));
        } else if (GARBLED_POSITION.matcher(preamble).find()) {
            tree.fault(offset, Messages.get("reading.start.garbled"));
        } else if (tag.isPresent()) {
            tree.fault(offset, Messages.get("reading.start.otherTag", NotationException.quote(tag.get())));
        } else if (belowPosition) {
            tree.fault(offset, Messages.get("reading.start.notPositionAbove"));
        }
    }

    /** Who moves first by the rest of the record, if it tells. */
    private Optional<Side> toMove(String start, boolean tagged) {
        boolean bareBoard = start.indexOf(' ') < 0;
        List<Side> named = sidesToMoveInWords(start);
        if (bareBoard && !named.isEmpty()) {
            return Optional.of(named.get(0));
        }
        if (firstMove >= 0 && game.tokens().get(firstMove).isNumber()) {
            return Optional.of(game.tokens().get(firstMove).side());
        }
        return Optional.of(Side.FIRST).filter(unused -> tagged && (bareBoard || firstMove >= 0));
    }

    /** The sides that words around a position, such as "Blue to move", give the move to. */
    private List<Side> sidesToMoveInWords(String start) {
        if (game.position().isEmpty()) {
            return List.of();
        }
        List<Token> tokens = game.tokens();
        int end = firstMove >= 0
                ? tokens.get(firstMove).start()
                : tokens.get(tokens.size() - 1).end();
        return TO_MOVE.matcher(source.text())
                .region(tokens.get(0).start(), end)
                .results()
                .flatMap(words ->
                        positions
                                .games()
                                .ofPosition(start)
                                .flatMap(rules -> SideNames.parse(words.group(1), rules))
                                .stream())
                .toList();
    }

    void warnOfOtherMover(Position start, TreeDraft tree) {
        List<Side> named = sidesToMoveInWords(game.position().map(Token::text).orElse(""));
        if (!named.isEmpty() && !named.contains(start.sideToMove())) {
            tree.fault(
                    game.position().orElseThrow().start(),
                    Messages.get(
                            "reading.start.otherMover",
                            start.game().sideName(named.get(0)),
                            start.game().sideName(start.sideToMove())));
        }
    }

    private Position parseStart(String text, boolean tagged) {
        Optional<Side> toMove = toMove(text, tagged);
        try {
            return collector.starts().get(toMove + text, unused -> positions.parseStart(text, toMove.orElse(null)));
        } catch (NotationException error) {
            throw tagged && !OtherGames.isChessPosition(text)
                    ? new NotationException(Messages.get("reading.start.faultyTag", error.getMessage()))
                    : error;
        }
    }

    /** The start from which the first moves can be played; the most usual one if they leave a choice. */
    private Position bestStart() {
        List<Position> starts = usualStarts();
        if (starts.isEmpty()) {
            throw new NotationException(Messages.get("reading.start.noneFits"));
        }
        Position best = starts.get(0);
        int furthest = 0;
        for (int i = 0; firstMove >= 0 && i < starts.size() && furthest < MoveFinder.ENOUGH_MOVES; i++) {
            int playableMoves = playableMoves(starts.get(i));
            best = playableMoves > furthest ? starts.get(i) : best;
            furthest = Math.max(furthest, playableMoves);
        }
        return best;
    }

    private int playableMoves(Position start) {
        return new MoveFinder(game.movetext(), positions.spellingsOf(start.game()))
                .playableMoves(collector.newTree(start).root(), firstMove);
    }

    private List<Position> usualStarts() {
        Token first = firstMove < 0 ? null : game.tokens().get(firstMove);
        Side toMove = first == null ? Side.FIRST : first.side();
        List<Spellings> named = game.tags().namedGames(positions);
        List<Position> starts = new ArrayList<>();
        (named.isEmpty() ? positions.spellings() : named)
                .forEach(spellings -> starts.addAll(spellings.usualStarts(
                        game.labelledSide(firstMove, spellings.game()).orElse(toMove))));
        if (current != null
                && first != null
                && game.tags().isEmpty()
                && game.heading().isEmpty()
                && collector.chapters() == 0) {
            boolean fromTheTop = first.isFirstNumber() && (current.moveNumber() > 1 || current.sideToMove() != toMove);
            starts.add(fromTheTop ? starts.size() : 0, current);
        }
        return starts;
    }
}
