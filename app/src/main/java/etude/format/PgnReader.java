package etude.format;

import etude.format.MoveScanner.Kind;
import etude.format.MoveScanner.Token;
import etude.format.io.FormatException;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads games in PGN, with or without their tags. Each method returns the offset at which it stopped. */
final class PgnReader {

    private final Intake intake;

    PgnReader(Intake intake) {
        this.intake = intake;
    }

    int readTagged(int from) throws FormatException {
        intake.beginGame();
        PgnTags tags = new PgnTags(intake, from);
        MoveScanner moves = new MoveScanner(intake, tags.end(), intake.text().length());
        List<Token> tokens = moves.tokens();
        try {
            Optional<String> fen =
                    tags.get(PgnTags.FEN).filter(text -> text.length() > 1 && !text.equalsIgnoreCase("startpos"));
            refuseOtherGames(tags, fen.orElse(""));
            Position start = fen.isPresent() ? parseStart(fen.get(), tokens) : usualAtaxxStart(tokens);
            boolean pychess = fen.filter(PositionText::isPychess).isPresent() || hasPychessMoves(tokens);
            List<String> rules = new ArrayList<>(pychess ? List.of(Ataxx.NO_MOVE_LIMIT.id()) : List.of());
            tags.get(PgnTags.RULES)
                    .filter(ids -> !ids.isEmpty())
                    .ifPresent(ids -> rules.addAll(List.of(ids.split("[ ,]+", -1))));
            MoveReplay replay = new MoveReplay(HouseRules.add(start, rules), tokens, intake);
            refuseChess(replay, tokens);
            boolean whiteIsFirst = pychess || start.game().equals(Tzaar.GAME);
            RecordHeader header = tags.toHeader(whiteIsFirst);
            replay.finish(header, whiteIsFirst);
            tags.get(PgnTags.TITLE).ifPresent(intake::offerTitle);
            intake.add(header, replay.tree());
        } catch (NotationException error) {
            intake.refuse(from, error);
        }
        return moves.end();
    }

    /** Reads the games without tags that begin, with move 1, on a line after {@code from} and before {@code limit}. */
    int readNumbered(int from, int limit) throws FormatException {
        String text = intake.text();
        int at = from;
        while (at < limit) {
            boolean begins = text.charAt(at - 1) == '\n' && MoveWords.beginsGame(text, at);
            at = begins ? readBare(at, text.length(), null) : at + 1;
        }
        return at;
    }

    /** Reads moves that come with no start, from whichever fits them best: {@code preferred}, or a usual one. */
    int readBare(int from, int limit, @Nullable Position preferred) throws FormatException {
        intake.beginGame();
        MoveScanner moves = new MoveScanner(intake, from, limit);
        List<Token> tokens = moves.tokens();
        Position ataxx = usualAtaxxStart(tokens);
        boolean pychess = hasPychessMoves(tokens);
        List<Position> starts = new ArrayList<>(preferred == null ? List.of() : List.of(preferred));
        starts.add(pychess ? HouseRules.add(ataxx, List.of(Ataxx.NO_MOVE_LIMIT.id())) : ataxx);
        starts.addAll(List.of(UsualStarts.FIXED, UsualStarts.TOURNAMENT));
        MoveReplay best = TreeDraft.bestFit(starts, start -> new MoveReplay(start, tokens, intake), MoveReplay::tree);
        try {
            refuseChess(best, tokens);
            if (best.tree().moves() == 0) {
                throw new NotationException("the moves fit no usual start"
                        + (preferred == null ? "" : ", nor the position on the board")
                        + best.tree()
                                .firstCause()
                                .map(cause -> " (" + cause + ")")
                                .orElse("")
                        + "; put their position on a line above them");
            }
            RecordHeader header = new RecordHeader();
            best.finish(header, pychess || best.tree().root().position().game().equals(Tzaar.GAME));
            intake.add(header, best.tree());
        } catch (NotationException error) {
            intake.refuse(from, error);
        }
        return moves.end();
    }

    private static Position parseStart(String fen, List<Token> tokens) {
        String side = PositionText.isPychess(fen) ? " w" : beginsWithSecondSide(tokens) ? " o" : " x";
        Position start;
        try {
            start = PositionText.parse(fen.chars().anyMatch(c -> MoveWords.isSpace((char) c)) ? fen : fen + side);
        } catch (NotationException error) {
            throw new NotationException("the FEN tag is faulty: " + error.getMessage());
        }
        if (PositionText.isPychess(fen) && firstMove(tokens).isPresent()) {
            PositionText.requireBothSides(start);
        }
        return start;
    }

    private static Position usualAtaxxStart(List<Token> tokens) {
        return beginsWithSecondSide(tokens)
                ? UsualStarts.ATAXX.setup().withSideToMove(Side.SECOND).toPosition(Set.of())
                : UsualStarts.ATAXX;
    }

    private static boolean beginsWithSecondSide(List<Token> tokens) {
        return tokens.stream()
                .takeWhile(token -> token.kind() != Kind.MOVE)
                .anyMatch(token ->
                        token.kind() == Kind.SECOND_NUMBER && token.text().equals("1"));
    }

    private static boolean hasPychessMoves(List<Token> tokens) {
        return firstMove(tokens).filter(PychessMoves::resembles).isPresent();
    }

    private static Optional<String> firstMove(List<Token> tokens) {
        return tokens.stream()
                .filter(token -> token.kind() == Kind.MOVE)
                .map(Token::text)
                .findFirst();
    }

    private static void refuseOtherGames(PgnTags tags, String fen) {
        // Draughts numbers its squares, so its moves would pass for move numbers.
        if (tags.get("GameType").filter(type -> type.matches("\\d.*")).isPresent()) {
            throw OtherGames.draughts();
        }
        String variant = tags.get(PgnTags.VARIANT).orElse("");
        String name = variant.toLowerCase(Locale.ROOT);
        boolean chess = name.equals("standard") || name.equals("from position");
        if (!name.isEmpty() && !chess && !name.contains("ataxx") && !name.contains("tzaar")) {
            throw OtherGames.named(variant);
        }
        if (OtherGames.isChessPosition(fen)) {
            throw OtherGames.chess();
        }
    }

    private static void refuseChess(MoveReplay replay, List<Token> tokens) {
        boolean failsAtOnce =
                replay.tree().firstCause().isPresent() && replay.tree().moves() < 2;
        if (failsAtOnce
                && tokens.stream()
                        .anyMatch(token -> token.kind() == Kind.MOVE && OtherGames.isChessMove(token.text()))) {
            throw OtherGames.chess();
        }
    }
}
