package etude.analysis.review;

import etude.analysis.ScoreText;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.game.Verdict;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.TreeEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A fresh review, ready to be written into its chapter: an evaluation between each two turns, and for each error a glyph
 * and the better line as a variation. It writes no comments.
 *
 * <p>The first and last moves of such a variation carry a bare estimate, and the others nothing. That is how a later
 * review knows a variation that nobody has touched, and may replace it.
 */
public record FinishedReview(Review review) {
    private static final int TURNS_SHOWN = 5;

    /** Whether the chapter still holds the game that was reviewed. */
    public boolean fits(Chapter chapter) {
        return Reviewer.isGame(chapter)
                && chapter.start().equals(review.positions().get(0).position())
                && MovePath.of(chapter.root().mainLine()).startsWith(review.end());
    }

    /** The chapter, which must {@linkplain #fits fit}, with this review in place of any earlier one. */
    public Chapter writeInto(Chapter chapter) {
        Node root = chapter.root();
        for (ReviewedTurn turn : review.turns()) {
            root = withoutEarlierLine(root, turn);
        }
        for (ReviewedPosition reviewedPosition : review.positions()) {
            root = edited(
                    root,
                    reviewedPosition.path(),
                    notes -> unmarked(notes).withEvaluation(reviewedPosition.evaluation()));
        }
        for (ReviewedTurn error : review.errors()) {
            root = edited(withBetterLine(root, error), error.after().path(), notes -> marked(notes, error));
        }
        return chapter.withRoot(root);
    }

    /** A move that the user has judged with a glyph keeps that one. */
    private static Notes marked(Notes notes, ReviewedTurn error) {
        Glyph glyph = error.severity().orElseThrow().glyph();
        return Glyph.of(notes).isPresent()
                ? notes
                : glyph.toggle(notes).withEvaluation(error.after().evaluation().withGlyph(glyph.code()));
    }

    private static Notes unmarked(Notes notes) {
        Evaluation earlier = notes.evaluation();
        List<Integer> glyphs = new ArrayList<>(notes.glyphs());
        glyphs.removeIf(code -> earlier != null && code != 0 && code == earlier.glyph());
        return notes.withGlyphs(glyphs);
    }

    private static Node withoutEarlierLine(Node root, ReviewedTurn turn) {
        MovePath path = turn.before().path();
        for (Move move : earlierChoice(root, turn).map(Line::moves).orElse(List.of())) {
            path = path.then(move);
            if (root.find(path).filter(FinishedReview::isUntouched).isPresent()
                    && !turn.after().path().startsWith(path)) {
                return TreeEdits.delete(root, path);
            }
        }
        return root;
    }

    private static Optional<Line> earlierChoice(Node root, ReviewedTurn turn) {
        ReviewedPosition before = turn.before();
        return Optional.ofNullable(
                        root.find(before.path()).orElseThrow().notes().evaluation())
                .flatMap(earlier -> new ReviewedPosition(before.path(), before.position(), earlier).best())
                .map(ValuedLine::turn);
    }

    /** Whether a variation that begins with this move is just as a review wrote it. */
    public static boolean isUntouched(Node first) {
        Node node = first;
        for (int index = 0; node.children().size() <= 1; index++) {
            boolean last = node.children().isEmpty();
            Evaluation evaluation = node.notes().evaluation();
            Evaluation due = evaluation != null && (index == 0 || last)
                    ? bare(evaluation.firstSideChance(), evaluation.depth())
                    : null;
            if ((due == null && (index == 0 || last)) || !node.notes().equals(Notes.NONE.withEvaluation(due))) {
                return false;
            }
            if (last) {
                return true;
            }
            node = node.children().get(0);
        }
        return false;
    }

    private static Evaluation bare(double firstSideChance, int depth) {
        return new Evaluation(ScoreText.points(firstSideChance) / 100.0, Verdict.UNKNOWN, depth);
    }

    /** Adds nothing if the tree has the better turn already. */
    private static Node withBetterLine(Node root, ReviewedTurn error) {
        Line better = error.before().best().orElseThrow().line().firstTurns(TURNS_SHOWN);
        MovePath start = error.before().path();
        Evaluation mark = bare(
                error.before().bestChance(Side.FIRST),
                error.before().evaluation().depth());
        MovePath path = start;
        for (Move move : better.firstTurn().moves()) {
            path = path.then(move);
            if (root.find(path).isEmpty()) {
                Node longer = edited(root, start.then(better.moves()), notes -> notes.withEvaluation(mark));
                return edited(longer, path, notes -> notes.withEvaluation(mark));
            }
        }
        return root;
    }

    private static Node edited(Node root, MovePath path, UnaryOperator<Notes> change) {
        return root.update(path, node -> node.withNotes(change.apply(node.notes())));
    }
}
