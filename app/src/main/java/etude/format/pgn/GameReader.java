package etude.format.pgn;

import etude.format.io.FormatException;
import etude.format.lists.PositionTextReader;
import etude.format.pgn.PgnToken.Lexeme;
import etude.format.record.ChapterCollector;
import etude.format.record.HouseRules;
import etude.format.record.OtherGames;
import etude.format.record.RecordHeader;
import etude.format.record.SourceText;
import etude.format.record.Spellings;
import etude.format.record.Spellings.Conventions;
import etude.format.record.TreeDraft;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a chapter of a game's text: it settles the start and the program's conventions, and has the moves replayed. */
final class GameReader {
    private static final Pattern TO_MOVE = Pattern.compile("(?i)\\b(\\w++) to (?:move|play)");

    /** Position text whose slashes have become something else. */
    private static final Pattern GARBLED_POSITION =
            Pattern.compile("(?i)(?:[\\\\|]|%2F)\\d\\d?(?:(?:[\\\\|]|%2F)[\\w*#-]{1,11}+){2}");

    /** A row of a board that is drawn in letters and dots. */
    private static final Pattern DRAWN_ROW = Pattern.compile(
            "(?im)^(?=.{0,60}[a-z])(?=.{0,60}[.#-][\\h|]{0,3}[.#-])[\\d\\h|]*+(?:(?:[a-z.#-][\\h|]++){2,40}+[a-z.#-]?|[a-z]?[.#-]{2,9}[a-z])[\\h|\\d]*+$");

    private final SourceText source;
    private final PositionTextReader positions;
    private final ChapterCollector collector;
    private final @Nullable Position current;

    /** Whether the last chapter was a position on its own, which could have been meant as the next game's start. */
    private boolean belowPosition;

    private boolean belowBareMoves;

    GameReader(
            SourceText source, PositionTextReader positions, ChapterCollector collector, @Nullable Position current) {
        this.source = source;
        this.positions = positions;
        this.collector = collector;
        this.current = current;
    }

    static boolean isSameBoard(String one, String other) {
        return one.split("\\s", 2)[0].equalsIgnoreCase(other.split("\\s", 2)[0]);
    }

    void read(GameText game) throws FormatException {
        List<PgnToken> tokens = game.tokens();
        Optional<String> tagged = game.tags().start(positions);
        Optional<PgnToken> beside =
                game.position().filter(position -> tagged.isPresent() && !isSameBoard(tagged.get(), position.text()));
        if (beside.isPresent()) {
            GameText alone = new GameText();
            alone.add(beside.get());
            read(alone);
        }
        int opening = game.opening();
        if (game.position().isPresent() || !game.tags().isEmpty() || (opening >= 0 && isGame(game, opening))) {
            int number = collector.beginGame();
            try {
                read(game, tagged, opening, number);
            } catch (NotationException error) {
                PgnToken first = tokens.stream()
                        .filter(token -> token.is(Lexeme.TAG) || token.is(Lexeme.POSITION))
                        .findFirst()
                        .orElse(tokens.get(Math.max(0, opening)));
                collector.refuse(source.lineAt(first.start()), error);
            }
        } else if (!tokens.isEmpty()) {
            collector.remark(Prose.between(
                    source, tokens.get(0).start(), tokens.get(tokens.size() - 1).end()));
        }
    }

    /** What stands in a sentence is a game only if it can be played, or has several moves. */
    private boolean isGame(GameText game, int opening) {
        return game.tokens().get(opening).isFirm()
                || (MoveFinder.firstMoves(game, opening).size() > 1 && game.hasMoves())
                || usualStarts(game, opening).stream().anyMatch(start -> reach(game, opening, start) > 0);
    }

    private void read(GameText game, Optional<String> tagged, int opening, int number) throws FormatException {
        PgnTags tags = game.tags();
        refuseOtherGames(tags);
        List<PgnToken> tokens = game.tokens();
        int first = opening < 0 ? -1 : tokens.get(opening).start();
        String preamble = opening < 0 || tagged.isPresent() ? "" : preamble(game, opening);
        Optional<String> written =
                tagged.or(() -> game.position().map(PgnToken::text)).or(() -> positions.findIn(preamble));
        Position start = written.isPresent()
                ? parseStart(game, written.get(), tagged.isPresent(), opening)
                : bestStart(game, opening);
        Spellings spellings = positions.spellingsOf(start.game());
        List<String> firstMoves = MoveFinder.firstMoves(game, opening);
        Conventions conventions = spellings.conventions(tags.get(PgnTags.SITE), written.orElse(""), firstMoves);
        Side white = tags.has(PgnTags.FIRST_COLOUR)
                ? tags.get(PgnTags.FIRST_COLOUR).equalsIgnoreCase(PgnTags.WHITE) ? Side.FIRST : Side.SECOND
                : conventions.white();
        boolean onBoard = written.isEmpty() && start.equals(current);
        TreeDraft tree = collector.newTree(onBoard ? start : withRules(start, conventions, tags));

        RecordHeader header = tags.toHeader(white, start.game());
        game.heading().filter(heading -> !heading.text().isEmpty()).ifPresent(heading -> name(heading, header, tree));
        MoveReplay replay = new MoveReplay(game, source, tree, spellings, this::comment, written.isEmpty() && !onBoard);
        replay.playAll();
        GameEndings.read(game, replay.end(), white, header, tree);
        refuseUnplayable(game, tree, written.isEmpty());
        warnOfOtherMover(game, start, opening, tree);
        if (written.isEmpty() && !onBoard && opening >= 0) {
            warnOfUnreadStart(preamble, tags, tree, first);
        }
        if (belowBareMoves && !tags.isEmpty() && opening < 0) {
            tree.fault(tokens.get(0).start(), "tags that follow moves are read as a game of their own");
        }
        belowBareMoves = tags.isEmpty() && tree.moves() > 0;
        belowPosition = tags.isEmpty() && tree.moves() == 0;
        if (belowPosition && !header.isNamed()) {
            header.name("Position " + number);
        }
        if (tags.has(PgnTags.TITLE)) {
            collector.offerTitle(tags.get(PgnTags.TITLE));
        }
        collector.add(header, tree, source);
    }

    /** The prose and comments before the first move. */
    private String preamble(GameText game, int opening) {
        StringBuilder text = new StringBuilder();
        int from = game.tokens().get(0).start();
        for (PgnToken token : game.tokens().subList(0, opening)) {
            if (token.is(Lexeme.TAG)) {
                text.append(source.text(), from, token.start());
                from = token.end();
            }
        }
        int move = game.nextNear(opening - 1, token -> token.is(Lexeme.MOVE));
        return text.append(
                        source.text(),
                        from,
                        game.tokens().get(Math.max(opening, move)).start())
                .toString();
    }

    private void warnOfUnreadStart(String preamble, PgnTags tags, TreeDraft tree, int offset) {
        Optional<String> tag = tags.holdingPosition(positions);
        if (DRAWN_ROW.matcher(preamble).find()) {
            tree.fault(
                    offset,
                    "a drawn board is not read, so the moves are played from the usual start; give it as position text");
        } else if (GARBLED_POSITION.matcher(preamble).find()) {
            tree.fault(
                    offset, "a position's rows must be parted by \"/\", so the moves are played from the usual start");
        } else if (tag.isPresent()) {
            tree.fault(
                    offset,
                    "the tag " + NotationException.quote(tag.get())
                            + " holds a position, but is not FEN, so the moves are played from the usual start");
        } else if (belowPosition) {
            tree.fault(
                    offset,
                    "the game names no start, so it is played from the usual one, and not from the position above");
        }
    }

    private static void name(PgnToken heading, RecordHeader header, TreeDraft tree) {
        if (header.isNamed()) {
            tree.root().annotate(Notes.NONE.withComment(heading.text()), heading.start());
        } else {
            header.name(heading.text().replaceAll("\\h+", " "));
        }
    }

    /** Who moves first by the rest of the record, if it tells. */
    private Optional<Side> toMove(GameText game, String start, boolean tagged, int opening) {
        boolean bareBoard = start.indexOf(' ') < 0;
        List<Side> named = sidesToMoveInWords(game, start, opening);
        if (bareBoard && !named.isEmpty()) {
            return Optional.of(named.get(0));
        }
        if (opening >= 0 && game.tokens().get(opening).isNumber()) {
            return Optional.of(game.tokens().get(opening).side());
        }
        return Optional.of(Side.FIRST).filter(unused -> tagged && (bareBoard || opening >= 0));
    }

    /** The sides that words around a position, such as "Blue to move", give the move to. */
    private List<Side> sidesToMoveInWords(GameText game, String start, int opening) {
        if (game.position().isEmpty()) {
            return List.of();
        }
        List<PgnToken> tokens = game.tokens();
        int end = opening >= 0
                ? tokens.get(opening).start()
                : tokens.get(tokens.size() - 1).end();
        return TO_MOVE.matcher(source.text())
                .region(tokens.get(0).start(), end)
                .results()
                .flatMap(
                        words -> positions
                                .games()
                                .ofPosition(start)
                                .flatMap(rules -> GameEndings.sideNamed(words.group(1), rules))
                                .stream())
                .toList();
    }

    private void warnOfOtherMover(GameText game, Position start, int opening, TreeDraft tree) {
        List<Side> named =
                sidesToMoveInWords(game, game.position().map(PgnToken::text).orElse(""), opening);
        if (!named.isEmpty() && !named.contains(start.sideToMove())) {
            tree.fault(
                    game.position().orElseThrow().start(),
                    "the words give " + start.game().sideName(named.get(0))
                            + " the move, but the position, which is followed, gives it to "
                            + start.game().sideName(start.sideToMove()));
        }
    }

    private Position parseStart(GameText game, String text, boolean tagged, int opening) {
        Optional<Side> toMove = toMove(game, text, tagged, opening);
        try {
            return collector.starts().get(toMove + text, unused -> positions.parseStart(text, toMove.orElse(null)));
        } catch (NotationException error) {
            throw tagged && !OtherGames.isChessPosition(text)
                    ? new NotationException("the FEN tag is faulty: " + error.getMessage())
                    : error;
        }
    }

    /** The start from which the first moves can be played; the most usual one if they leave a choice. */
    private Position bestStart(GameText game, int opening) {
        List<Position> starts = usualStarts(game, opening);
        if (starts.isEmpty()) {
            throw new NotationException("the moves fit no usual start; put their position on a line above them");
        }
        Position best = starts.get(0);
        int furthest = 0;
        for (int i = 0; opening >= 0 && i < starts.size() && furthest < MoveFinder.FAR_ENOUGH; i++) {
            int reach = reach(game, opening, starts.get(i));
            best = reach > furthest ? starts.get(i) : best;
            furthest = Math.max(furthest, reach);
        }
        return best;
    }

    private int reach(GameText game, int opening, Position start) {
        return new MoveFinder(game, positions.spellingsOf(start.game()))
                .reach(collector.newTree(start).root(), opening);
    }

    private List<Position> usualStarts(GameText game, int opening) {
        PgnToken first = opening < 0 ? null : game.tokens().get(opening);
        Side toMove = first == null ? Side.FIRST : first.side();
        List<Spellings> named = namedBy(game.tags());
        List<Position> starts = new ArrayList<>();
        (named.isEmpty() ? positions.spellings() : named)
                .forEach(spellings -> starts.addAll(spellings.usualStarts(
                        game.labelledSide(opening, spellings.game()).orElse(toMove))));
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

    private List<Spellings> namedBy(PgnTags tags) {
        String name = (tags.get(PgnTags.VARIANT) + " " + tags.get("Game")).toLowerCase(Locale.ROOT);
        return positions.spellings().stream()
                .filter(spellings -> name.contains(spellings.game().id())
                        || name.contains(spellings.game().name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    private static Position withRules(Position start, Conventions conventions, PgnTags tags) {
        List<String> rules =
                new ArrayList<>(conventions.rules().stream().map(HouseRule::id).toList());
        if (!tags.get(PgnTags.RULES).isEmpty()) {
            rules.addAll(List.of(tags.get(PgnTags.RULES).split("[ ,]+", -1)));
        }
        return HouseRules.add(start, rules);
    }

    private void refuseOtherGames(PgnTags tags) {
        // Draughts numbers its squares, so its moves would pass for prose.
        if (!tags.get("GameType").isEmpty()
                && Character.isDigit(tags.get("GameType").charAt(0))) {
            throw OtherGames.draughts(positions.games());
        }
        String variant = tags.get(PgnTags.VARIANT);
        if (!variant.isEmpty()
                && !variant.matches("(?i)standard|from position|\\?")
                && namedBy(tags).isEmpty()) {
            throw OtherGames.named(variant, positions.games());
        }
    }

    private void refuseUnplayable(GameText game, TreeDraft tree, boolean noStart) {
        if (!tree.faults().isEmpty()
                && tree.moves() < 2
                && game.tokens().stream()
                        .anyMatch(token -> token.is(Lexeme.MOVE) && OtherGames.isChessMove(token.text()))) {
            throw OtherGames.chess(positions.games());
        }
        if (noStart && game.tags().isEmpty() && tree.moves() == 0) {
            throw new NotationException("the moves fit no usual start"
                    + (current == null ? "" : ", nor the position on the board")
                    + tree.faults().stream()
                            .findFirst()
                            .map(fault -> " (" + fault.cause() + ")")
                            .orElse("")
                    + "; put their position on a line above them");
        }
    }

    private Notes comment(String written) {
        return collector.comments().get(written, PgnText::readComment);
    }
}
