package etude.library;

import etude.analysis.selfplay.Results;
import etude.game.Side;
import java.util.Locale;

/** Games, some of which may have no result, and one side's results in the others. */
public record GameTally(int games, Results results) {
    public static final GameTally NONE = new GameTally(0, Results.NONE);

    /** With so many more games of one result. */
    public GameTally plus(GameResult result, Side side, int count) {
        return new GameTally(
                games + count,
                new Results(
                        results.wins() + (result.isWonBy(side) ? count : 0),
                        results.draws() + (result == GameResult.DRAWN ? count : 0),
                        results.losses() + (result.isWonBy(side.opponent()) ? count : 0)));
    }

    /** Such as "9 games: 4 won, 1 drawn, 3 lost, 1 with no result". */
    public String describe() {
        int open = games - results.games();
        return counted(games) + ": " + figures() + (open == 0 ? "" : ", " + open + " with no result");
    }

    public String figures() {
        return results.wins() + " won, " + results.draws() + " drawn, " + results.losses() + " lost";
    }

    /** Such as "1 game" or "1,204 games". */
    public static String counted(int games) {
        return String.format(Locale.ROOT, games == 1 ? "%d game" : "%,d games", games);
    }
}
