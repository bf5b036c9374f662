package etude.analysis.review;

import etude.analysis.values.TurnAssessment;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game whose every turn is the first legal one, with a solver that thinks of it what the test says. */
final class ScriptedGame {
    private final List<Position> positions = new ArrayList<>();
    private final List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
    private final Map<Position, ScoredLine> opinions = new HashMap<>();
    private ScriptedGame deeper = this;

    /** One of the first side's chances, in percent, for the start and after each turn. The solver prefers other turns. */
    ScriptedGame(Position start, int... chances) {
        positions.add(start);
        for (int i = 0; i < chances.length; i++) {
            Position position = positions.get(i);
            double chance = (position.sideToMove() == Side.FIRST ? chances[i] : 100 - chances[i]) / 100.0;
            int score = (int) Math.round(Score.PER_CAREFUL_LOGIT * Math.log(chance / (1 - chance)));
            opinions.put(position, new ScoredLine(line(position, 1), score, Verdict.UNKNOWN));
            if (i + 1 < chances.length) {
                Line played = Line.turnsFrom(position).get(0);
                positions.add(played.end());
                paths.add(paths.get(i).then(played.moves()));
            }
        }
    }

    /** Two turns, beginning with the one of this index. */
    private static List<Move> line(Position position, int index) {
        Line first = Line.turnsFrom(position).get(index);
        List<Move> moves = new ArrayList<>(first.moves());
        moves.addAll(Line.turnsFrom(first.end()).get(0).moves());
        return moves;
    }

    ScriptedGame proving(int turn, Verdict verdict) {
        opinions.compute(positions.get(turn), (position, old) -> new ScoredLine(old.moves(), old.score(), verdict));
        return this;
    }

    /** Index 0 is the turn that was played. */
    ScriptedGame preferring(int turn, int index) {
        opinions.compute(
                positions.get(turn),
                (position, old) -> new ScoredLine(line(position, index), old.score(), old.verdict()));
        return this;
    }

    ScriptedGame onSecondLook(ScriptedGame sameGame) {
        deeper = sameGame;
        return this;
    }

    MovePath after(int turns) {
        return paths.get(turns);
    }

    MovePath betterLine(int turn) {
        return after(turn).then(opinions.get(positions.get(turn)).moves());
    }

    Chapter chapter() {
        return Chapter.of("Game", positions.get(0)).withRoot(Node.EMPTY.withLine(after(paths.size() - 1)));
    }

    FinishedReview findings() {
        return new Reviewer(
                        (position, turns, effort, stop) -> new Analysis(
                                position, List.of((effort == 1 ? this : deeper).opinions.get(position)), 5, 1, 1),
                        (turn, stop) -> deeper.assess(turn),
                        1)
                .review(chapter(), unused -> {}, () -> false)
                .orElseThrow();
    }

    private TurnAssessment assess(Line turn) {
        return new TurnAssessment(
                ValuedLine.of(turn.end(), opinions.get(turn.end())).precededBy(turn),
                Optional.of(ValuedLine.of(turn.start(), opinions.get(turn.start()))));
    }

    Review review() {
        return findings().review();
    }
}
