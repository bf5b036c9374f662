package etude.analysis.review;

import etude.analysis.Turns;
import etude.game.Line;
import etude.game.Move;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A fresh review, ready to be written into its chapter.
 *
 * <p>The first and last moves of a variation that a review adds carry an evaluation, and the others nothing. That, and
 * the {@link Remark} that names it, is how a later review knows a variation that nobody has touched, and may replace it.
 *
 * @param bestLines the solver's line from each of the review's standings
 */
public record Findings(Review review, List<List<Move>> bestLines) {
    private static final int TURNS_SHOWN = 5;

    public Findings {
        bestLines = List.copyOf(bestLines);
    }

    /** Whether the chapter still holds the game that was reviewed. */
    public boolean fits(Chapter chapter) {
        return Reviewer.isGame(chapter)
                && chapter.start().equals(review.standings().get(0).position())
                && MovePath.of(chapter.root().mainLine()).startsWith(review.end());
    }

    /** The solver's choice in place of one of the review's turns. */
    public List<Move> bestLine(ReviewedTurn turn) {
        return bestLines.get(review.standings().indexOf(turn.before()));
    }

    public List<Move> betterTurn(ReviewedTurn turn) {
        return Line.firstTurnOf(turn.before().position(), bestLine(turn)).moves();
    }

    /** The chapter, which must {@linkplain #fits fit}, with this review in place of any earlier one. */
    public Chapter writeInto(Chapter chapter) {
        Node root = chapter.root();
        for (Standing standing : review.standings()) {
            root = root.update(standing.path(), node -> evaluated(node, standing.evaluation()));
        }
        for (ReviewedTurn turn : review.turns()) {
            root = withoutEarlierReview(root, turn);
            if (turn.judgement().isPresent()) {
                root = withBetterLine(root, turn);
                List<Move> better = betterTurn(turn);
                root = root.update(turn.after().path(), node -> node.withNotes(Remark.add(node.notes(), turn, better)));
            }
        }
        return chapter.withRoot(root);
    }

    private static Node withoutEarlierReview(Node root, ReviewedTurn turn) {
        Notes notes = root.find(turn.after().path()).orElseThrow().notes();
        Node cleared = root.update(turn.after().path(), node -> node.withNotes(Remark.remove(notes)));
        MovePath path = turn.before().path();
        for (Move move : Remark.betterTurn(notes, turn.before().position())) {
            path = path.then(move);
            Optional<Node> untouched = cleared.find(path).filter(Findings::isUntouched);
            if (untouched.isPresent() && !turn.after().path().startsWith(path)) {
                return cleared.update(path.parent(), parent -> without(parent, move));
            }
        }
        return cleared;
    }

    private static Node without(Node parent, Move move) {
        List<Node> children = new ArrayList<>(parent.children());
        children.remove(parent.indexOf(move));
        return parent.withChildren(children);
    }

    private static boolean isUntouched(Node first) {
        Node node = first;
        for (int index = 0; node.children().size() <= 1; index++) {
            boolean last = node.children().isEmpty();
            boolean marked = node.notes().evaluation() != null;
            if (marked != (index == 0 || last) || !evaluated(node, null).notes().equals(Notes.NONE)) {
                return false;
            }
            if (last) {
                return true;
            }
            node = node.children().get(0);
        }
        return false;
    }

    /** Adds nothing if the tree has the better turn already. */
    private Node withBetterLine(Node root, ReviewedTurn turn) {
        List<Line> line = Turns.whole(turn.before().position(), bestLine(turn));
        MovePath path = turn.before().path();
        Optional<MovePath> firstNew = Optional.empty();
        for (Line next : line.subList(0, Math.min(TURNS_SHOWN, line.size()))) {
            for (Move move : next.moves()) {
                path = path.then(move);
                if (firstNew.isEmpty() && root.find(path).isEmpty()) {
                    firstNew = Optional.of(path);
                }
            }
            if (firstNew.isEmpty()) {
                return root;
            }
        }
        Evaluation mark = Standing.estimate(turn.before().evaluation());
        return root.update(path, node -> evaluated(node, mark))
                .update(firstNew.orElseThrow(), node -> evaluated(node, mark));
    }

    private static Node evaluated(Node node, @Nullable Evaluation evaluation) {
        return node.withNotes(node.notes().withEvaluation(evaluation));
    }
}
