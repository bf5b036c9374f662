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
        Position start = TestGames.GAMES.parse(position);
        return Explanation.of(estimated(line(start, worse), 0.2), estimated(line(start, better), 0.6))
                .withReasons(TestGames.MODULES.get(start.game()).ideas(), PositionFacts.NONE)
                .reasons();
    }
}
