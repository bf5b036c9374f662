package etude.library;

import etude.analysis.selfplay.MatchScore;
import etude.game.Side;
import etude.text.Messages;

/** Games, some of which may have no result, and one side's results in the others. */
public record GameTally(int games, MatchScore results) {
    public static final GameTally NONE = new GameTally(0, MatchScore.NONE);

    /** With so many more games of one result. */
    public GameTally plus(GameResult result, Side side, int count) {
        return new GameTally(
                games + count,
                new MatchScore(
                        results.wins() + (result.isWonBy(side) ? count : 0),
                        results.draws() + (result == GameResult.DRAWN ? count : 0),
                        results.losses() + (result.isWonBy(side.opponent()) ? count : 0)));
    }

    /** Such as "9 games: 4 won, 1 drawn, 3 lost, 1 with no result". */
    public String describe() {
        int open = games - results.games();
        return open == 0
                ? Messages.get("library.tally", games, results.wins(), results.draws(), results.losses())
                : Messages.get("library.tallyWithOpen", games, results.wins(), results.draws(), results.losses(), open);
    }

    public String figures() {
        return Messages.get("library.results", results.wins(), results.draws(), results.losses());
    }

    /** Such as "1 game" or "1,204 games". */
    public static String counted(int games) {
        return Messages.get("library.gameCount", games);
    }
}
