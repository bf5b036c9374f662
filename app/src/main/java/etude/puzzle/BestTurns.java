package etude.puzzle;

import etude.game.Line;
import etude.game.Position;
import etude.search.SearchLimits;
import java.util.List;

/** Best-turn puzzles that ask for several turns in a row, each the only good one after the solver's reply. */
public final class BestTurns {
    /** The longest run that is looked for. */
    private static final int MOST = 5;

    private static final long REPLY_NODES = PuzzleSearch.BEST_NODES / 5;

    private BestTurns() {}

    /** The solver's choice in a game that is not over. */
    public static Line reply(Position position, PuzzleSearch search) {
        return PuzzleSearch.choice(search.estimate(position, SearchLimits.NONE.withNodes(REPLY_NODES)));
    }

    /** The whole turns of a line, and the solver's after them, until its first side has made so many or the game is over. */
    public static Line complete(Line begun, int turns, PuzzleSearch search) {
        List<Line> given = begun.turns().stream().filter(Line::endsTurn).toList();
        Line line = Line.at(begun.start());
        for (int i = 0; i / 2 + i % 2 < turns && !line.end().isOver(); i++) {
            Line turn = i < given.size()
                    ? given.get(i)
                    : i % 2 == 0 ? PuzzleSearch.choice(search.bestTwo(line.end())) : reply(line.end(), search);
            line = line.then(turn.moves());
        }
        return line;
    }

    /** How many turns in a row stand out, counting the key, which is taken to. */
    public static int length(Line key, PuzzleSearch search) {
        Position position = key.end();
        int turns = 1;
        while (turns < MOST && !position.isOver()) {
            position = reply(position, search).end();
            if (position.isOver()
                    || search.clearlyBest(position).isEmpty()
                    || PuzzleSearch.margin(search.bestTwo(position)) < PuzzleSearch.BEST_MARGIN) {
                break;
            }
            position = PuzzleSearch.choice(search.bestTwo(position)).end();
            turns++;
        }
        return turns;
    }
}
