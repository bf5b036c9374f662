package etude.ui.solver;

import etude.analysis.ScoreText;
import etude.analysis.live.BackgroundSolver.Snapshot;
import etude.game.Position;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import etude.text.Messages;
import java.util.Optional;
import java.util.StringJoiner;

/** What the panel says of a snapshot. */
final class SnapshotText {
    private SnapshotText() {}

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
