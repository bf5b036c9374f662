package etude.idea;

import etude.TestGames;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import java.util.List;
import java.util.Optional;

/** Explanations of lines that a test dictates, so that no model's taste is tested. */
public final class ScriptedLines {
    private ScriptedLines() {}

    public static Line line(Position start, String moves) {
        Line line = Line.at(start);
        for (String move : moves.split(",? ", -1)) {
            line = line.then(line.end().parseMove(move));
        }
        return line;
    }

    public static ValuedLine estimated(Line line, double chance) {
        return new ValuedLine(line, chance, Verdict.UNKNOWN, Optional.empty());
    }

    /** Why the first line is worse than the second. */
    public static List<Reason> reasons(String position, String worse, String better) {
        return reasons(position, worse, better, PositionFacts.NONE);
    }

    /** The same, where a search finds this line if it tries the worse line's reply against the better turn. */
    public static List<Reason> reasons(String position, String worse, String better, String sideLine) {
        Line side = line(TestGames.GAMES.parse(position), sideLine);
        return reasons(position, worse, better, new PositionFacts() {
            @Override
            public Optional<Line> continued(Line begun) {
                return Optional.of(side).filter(any -> side.firstTurns(2).equals(begun));
            }
        });
    }

    private static List<Reason> reasons(String position, String worse, String better, PositionFacts facts) {
        Position start = TestGames.GAMES.parse(position);
        return Explanation.of(estimated(line(start, worse), 0.4), estimated(line(start, better), 0.6))
                .withReasons(TestGames.MODULES.get(start.game()).ideas(), facts)
                .reasons();
    }
}
