package etude.format.record;

import static etude.game.NotationException.quote;

import etude.game.Games;
import etude.game.NotationException;
import etude.text.Messages;
import java.util.regex.Pattern;

/** Recognises the records of games that Etude does not play, so that it can say what they are. */
public final class OtherGames {
    private static final Pattern CHESS_MOVE =
            Pattern.compile("[NBRQK][a-h]?[1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O(-O)?");
    private static final Pattern CHESS_BOARD =
            Pattern.compile("(?is)\\s*(?=\\S*k)[pnbrqk1-8]{1,8}(/[pnbrqk1-8]{1,8}){7}(\\s.*)?");

    private OtherGames() {}

    public static boolean isChessMove(String move) {
        return CHESS_MOVE.matcher(move).matches();
    }

    public static boolean isChessPosition(String text) {
        return CHESS_BOARD.matcher(text).matches();
    }

    public static NotationException chess(Games games) {
        return refusal(Messages.get("reading.other.chess"), games);
    }

    public static NotationException draughts(Games games) {
        return refusal(Messages.get("reading.other.draughts"), games);
    }

    /** A game by the name that its record gives it, which in SGF may be a number. */
    public static NotationException named(String game, Games games) {
        String name = switch (game) {
            case "1" -> "Go";
            case "2" -> "Othello";
            case "3" -> Messages.get("reading.other.chess");
            case "4" -> "Gomoku";
            case "6" -> Messages.get("reading.other.backgammon");
            case "9" -> "Lines of Action";
            case "11" -> "Hex";
            case "18" -> "Amazons";
            case "21" -> "Twixt";
            default -> game.matches("\\d+") ? Messages.get("reading.other.numbered", game) : quote(game);
        };
        return refusal(game.isBlank() ? Messages.get("reading.other.unnamed") : name, games);
    }

    private static NotationException refusal(String game, Games games) {
        return new NotationException(Messages.get("reading.other.game", game, Messages.allOf(games.names())));
    }
}
