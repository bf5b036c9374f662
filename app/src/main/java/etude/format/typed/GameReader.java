package etude.format.typed;

import etude.format.io.FormatException;
import etude.format.lists.PositionTextReader;
import etude.format.movetext.MoveFinder;
import etude.format.movetext.MoveReplay;
import etude.format.movetext.Token;
import etude.format.movetext.Token.Kind;
import etude.format.pgn.PgnTags;
import etude.format.pgn.PgnText;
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
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a chapter of a game's text: it finds the start and the writing program's conventions, and replays the moves. */
final class GameReader {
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
        List<Token> tokens = game.tokens();
        Optional<String> tagged = game.tags().start(positions);
        Optional<Token> beside =
                game.position().filter(position -> tagged.isPresent() && !isSameBoard(tagged.get(), position.text()));
        if (beside.isPresent()) {
            GameText alone = new GameText();
            alone.add(beside.get());
            read(alone);
        }
        int firstMove = game.firstMove();
        StartFinder starts = new StartFinder(game, source, positions, collector, current);
        if (game.position().isPresent()
                || !game.tags().isEmpty()
                || (firstMove >= 0 && isGame(game, firstMove, starts))) {
            int number = collector.beginGame();
            try {
                read(game, starts, firstMove, number);
            } catch (NotationException error) {
                Token first = tokens.stream()
                        .filter(token -> token.is(Kind.TAG) || token.is(Kind.POSITION))
                        .findFirst()
                        .orElse(tokens.get(Math.max(0, firstMove)));
                collector.refuse(source, first.start(), error);
            }
        } else if (!tokens.isEmpty()) {
            collector.addProse(source.words(
                    tokens.get(0).start(), tokens.get(tokens.size() - 1).end()));
        }
    }

    /** Moves within a sentence are a game only if they can be played, or are several. */
    private boolean isGame(GameText game, int firstMove, StartFinder starts) {
        return game.tokens().get(firstMove).isCertain()
                || (MoveFinder.firstMoves(game.movetext(), firstMove).size() > 1 && game.hasMoves())
                || starts.firstMoveFitsUsualStart();
    }

    private void read(GameText game, StartFinder starts, int firstMove, int number) throws FormatException {
        PgnTags tags = game.tags();
        refuseOtherGames(tags);
        List<Token> tokens = game.tokens();
        StartFinder.Start found = starts.find();
        Position start = found.position();
        String written = found.text();
        Spellings spellings = positions.spellingsOf(start.game());
        List<String> firstMoves = MoveFinder.firstMoves(game.movetext(), firstMove);
        Conventions conventions = spellings.conventions(tags.get(PgnTags.SITE), written, firstMoves);
        Side white = tags.has(PgnTags.FIRST_COLOUR)
                ? tags.get(PgnTags.FIRST_COLOUR).equalsIgnoreCase(PgnTags.WHITE) ? Side.FIRST : Side.SECOND
                : conventions.white();
        boolean onBoard = written.isEmpty() && start.equals(current);
        TreeDraft tree = collector.newTree(onBoard ? start : withRules(start, conventions, tags));

        RecordHeader header = tags.toHeader(white, start.game());
        game.heading().filter(heading -> !heading.text().isEmpty()).ifPresent(heading -> name(heading, header, tree));
        MoveReplay replay =
                new MoveReplay(game.movetext(), source, tree, spellings, this::comment, written.isEmpty() && !onBoard);
        replay.playAll(new MovesInProse(game, source, replay));
        GameEndings.read(game, replay.end(), white, header, tree);
        refuseUnplayable(game, tree, written.isEmpty());
        starts.warnOfOtherMover(start, tree);
        if (written.isEmpty() && !onBoard && firstMove >= 0) {
            starts.warnOfUnreadStart(tree, belowPosition);
        }
        if (belowBareMoves && !tags.isEmpty() && firstMove < 0) {
            tree.fault(tokens.get(0).start(), Messages.get("reading.text.tagsAfterMoves"));
        }
        belowBareMoves = tags.isEmpty() && tree.moves() > 0;
        belowPosition = tags.isEmpty() && tree.moves() == 0;
        if (belowPosition && !header.isNamed()) {
            header.name("Position " + number);
        }
        collector.add(header, tree, source);
    }

    private static void name(Token heading, RecordHeader header, TreeDraft tree) {
        if (header.isNamed()) {
            tree.root().annotate(Notes.NONE.withComment(heading.text()), heading.start());
        } else {
            header.name(heading.text().replaceAll("\\h+", " "));
        }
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
                && tags.namedGames(positions).isEmpty()) {
            throw OtherGames.named(variant, positions.games());
        }
    }

    private void refuseUnplayable(GameText game, TreeDraft tree, boolean noStart) {
        if (!tree.faults().isEmpty()
                && tree.moves() < 2
                && game.tokens().stream()
                        .anyMatch(token -> token.is(Kind.MOVE) && OtherGames.isChessMove(token.text()))) {
            throw OtherGames.chess(positions.games());
        }
        if (noStart && game.tags().isEmpty() && tree.moves() == 0) {
            throw new NotationException(
                    tree.faults().isEmpty()
                            ? noStartFits()
                            : noStartFits(tree.faults().get(0).cause()));
        }
    }

    private String noStartFits() {
        return current == null ? Messages.get("reading.start.noneFits") : Messages.get("reading.start.norBoard");
    }

    private String noStartFits(String cause) {
        return current == null
                ? Messages.get("reading.start.noneFitsBecause", cause)
                : Messages.get("reading.start.norBoardBecause", cause);
    }

    private Notes comment(String written) {
        return collector.comments().get(written, PgnText::readComment);
    }
}
