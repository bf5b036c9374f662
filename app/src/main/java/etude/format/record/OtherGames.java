package etude.format.record;

import static etude.game.NotationException.quote;

import etude.game.Games;
import etude.game.NotationException;
import java.util.Map;
import java.util.regex.Pattern;

/** Recognises the records of games that Etude does not play, so that it can say what they are. */
public final class OtherGames {
    private static final Pattern CHESS_MOVE =
            Pattern.compile("[NBRQK][a-h]?[1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O(-O)?");
    private static final Pattern CHESS_BOARD =
            Pattern.compile("(?is)\\s*(?=\\S*k)[pnbrqk1-8]{1,8}(/[pnbrqk1-8]{1,8}){7}(\\s.*)?");
    private static final Map<String, String> SGF_NUMBERS = Map.of(
            "1", "Go",
            "2", "Othello",
            "3", "chess",
            "4", "Gomoku",
            "6", "backgammon",
            "9", "Lines of Action",
            "11", "Hex",
            "18", "Amazons",
            "21", "Twixt");

    private OtherGames() {}

    public static boolean isChessMove(String move) {
        return CHESS_MOVE.matcher(move).matches();
    }

    public static boolean isChessPosition(String text) {
        return CHESS_BOARD.matcher(text).matches();
    }

    public static NotationException chess(Games games) {
        return refusal("chess", games);
    }

    public static NotationException draughts(Games games) {
        return refusal("draughts", games);
    }

    /** A game by the name that its record gives it, which in SGF may be a number. */
    public static NotationException named(String game, Games games) {
        return refusal(
                game.isBlank()
                        ? "no name"
                        : SGF_NUMBERS.getOrDefault(
                                game, game.matches("\\d+") ? "number " + game + " in SGF" : quote(game)),
                games);
    }

    private static NotationException refusal(String game, Games games) {
        return new NotationException(
                "this is a record of another game (" + game + "); Etude plays " + games.names("and"));
    }
}
