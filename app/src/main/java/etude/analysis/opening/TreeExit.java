package etude.analysis.opening;

import etude.analysis.ScoreText;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Symmetries;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Ply;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/**
 * Where a game left an opening tree for good. It may have left it before, and come back by another order of moves.
 *
 * @param path up to the last position that the tree has turns for
 * @param text a sentence or two for the user
 */
public record TreeExit(MovePath path, String text) {
    /** Empty if no turn of the main line was played in a position of the tree. */
    public static Optional<TreeExit> of(Chapter game, OpeningTree tree) {
        Optional<TreeExit> last = Optional.empty();
        Ply ply = Ply.start(game.start());
        for (Line turn : new Line(game.start(), game.root().mainLine()).turns()) {
            List<ValuedLine> known = tree.turnsAt(turn.start());
            if (!known.isEmpty() && turn.endsTurn()) {
                last = Optional.of(new TreeExit(ply.path(), describe(ply, turn, known)));
            }
            ply = ply.then(turn.moves());
        }
        return last;
    }

    private static String describe(Ply before, Line turn, List<ValuedLine> known) {
        String played = before.lineText(turn.moves());
        ValuedLine best = known.get(0);
        return known.stream().anyMatch(line -> Symmetries.sameEnd(line.turn(), turn))
                ? Messages.get("opening.followedTree", played)
                : Messages.get(
                        "opening.leftTree",
                        turn.start().game().sideName(turn.mover()),
                        played,
                        best.turn().display(),
                        ScoreText.chance(best.verdict(), best.chance()));
    }
}
