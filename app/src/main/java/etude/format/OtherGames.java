package etude.format;

import static etude.game.NotationException.quote;

import etude.game.NotationException;
import java.util.Map;
import java.util.regex.Pattern;

/** Recognises the records of games that Etude does not play, so that it can say what they are. */
final class OtherGames {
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
            "10", "Ataxx in SGF",
            "11", "Hex",
            "18", "Amazons",
            "21", "Twixt");

    private OtherGames() {}

    static boolean isChessMove(String move) {
        return CHESS_MOVE.matcher(move).matches();
    }

    static boolean isChessPosition(String text) {
        return CHESS_BOARD.matcher(text).matches();
    }

    static NotationException chess() {
        return refusal("chess");
    }

    static NotationException draughts() {
        return refusal("draughts");
    }

    /** A game by the name that its record gives it, which in SGF may be a number. */
    static NotationException named(String game) {
        return refusal(game.isBlank() ? "no name" : SGF_NUMBERS.getOrDefault(game, quote(game)));
    }

    private static NotationException refusal(String game) {
        return new NotationException(
                "this is a record of another game (" + game + "); Etude reads Ataxx PGN and TZAAR SGF");
    }
}
