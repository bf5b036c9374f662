package etude.ui.solver;

import etude.analysis.ScoreText;
import etude.analysis.live.BackgroundSolver.Snapshot;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValues;
import etude.analysis.values.ValuedLine;
import etude.game.Position;
import etude.game.Side;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import etude.text.Messages;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The solver panel's headline and status for one state of the analysis. */
final class AnalysisText {
    private AnalysisText() {}

    /** An estimate is given for both sides, since the values on the board are the mover's, who may not be the favourite. */
    static String headline(Snapshot snapshot, Position position, ScoredLine line) {
        if (snapshot.outsideName() != null || line.verdict().isProven()) {
            return score(snapshot, position, line);
        }
        long mover = ScoreText.points(line.winChance());
        long first = position.sideToMove() == Side.FIRST ? mover : 100 - mover;
        return Messages.get(
                "solver.bothChances", share(position, Side.FIRST, first), share(position, Side.SECOND, 100 - first));
    }

    private static String share(Position position, Side side, long points) {
        return Messages.get("score.favourite", position.game().sideName(side), Messages.get("score.percent", points));
    }

    /** An outside engine's score is in its own units: it is no win chance, and its "mate" is no proof. */
    static String score(Snapshot snapshot, Position position, ScoredLine line) {
        if (snapshot.outsideName() == null) {
            return ScoreText.of(position, line);
        }
        Analysis analysis = snapshot.analysis();
        if (analysis != null && analysis.depth() == 0 && line.score() == 0) {
            return Messages.get("solver.noScore");
        }
        return ScoreText.outside(position, line.score());
    }

    /**
     * For a line's row. An estimate is the mover's, as on the board. The count of turns of one that plays for the margin is
     * the position's, so it gets its first move's own, or until that is known its margin.
     */
    static String lineScore(Snapshot snapshot, Position position, ScoredLine line, @Nullable MoveValues values) {
        if (snapshot.outsideName() == null && !line.verdict().isProven()) {
            return share(position, position.sideToMove(), ScoreText.points(line.winChance()));
        }
        ValuedLine shown = ValuedLine.of(position, line);
        if (!shown.playsForMargin()) {
            return score(snapshot, position, line);
        }
        return Optional.ofNullable(values)
                .flatMap(all -> all.valueOf(line.moves().get(0)))
                .map(MoveValue::value)
                .filter(own -> own.verdict().isProven())
                .map(ValuedLine::describe)
                .orElseGet(() -> ScoreText.margin(position, shown.exactMargin().orElseThrow()));
    }

    static String detail(Snapshot snapshot, Analysis analysis, boolean threat) {
        Position position = analysis.position();
        if (position.isOver()) {
            return Messages.get("solver.gameOver");
        }
        StringJoiner parts = new StringJoiner(" · ");
        if (threat) {
            parts.add(Messages.get("solver.threatHeading", position.game().sideName(position.sideToMove())));
        }
        if (snapshot.outsideName() != null) {
            parts.add(
                    position.rules().isEmpty()
                            ? snapshot.outsideName()
                            : Messages.get("solver.engineIgnoresHouseRules", snapshot.outsideName()));
        }
        Optional<String> margin = analysis.margin().map(lead -> ScoreText.margin(position, lead));
        if (analysis.verdict().isProven()) {
            parts.add(Messages.get("solver.proven"));
            margin.ifPresent(parts::add);
            return parts.toString();
        }
        if (snapshot.outsideName() == null && !threat) {
            parts.add(margin.orElse(Messages.get("solver.winChance")));
        }
        return parts.add(Messages.get("solver.depth", analysis.depth())).toString();
    }
}
