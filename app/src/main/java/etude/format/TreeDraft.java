package etude.format;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Node;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A move tree while it is being read. Every move is checked as it is added. */
final class TreeDraft {
    /** Something that could not be read, and its place in the text. */
    record Fault(int offset, String cause) {}

    private final Intake intake;
    private final Map<String, Move> knownMoves;
    private final List<Fault> faults = new ArrayList<>();

    /** Parents come before their children. */
    private final List<Step> steps = new ArrayList<>();

    TreeDraft(Position start, Intake intake) {
        this.intake = intake;
        this.knownMoves = intake.knownMoves(start.game());
        steps.add(new Step(null, null, start));
    }

    Step root() {
        return steps.get(0);
    }

    int moves() {
        return steps.size() - 1;
    }

    List<Fault> faults() {
        return faults;
    }

    Optional<String> firstCause() {
        return faults.stream().map(Fault::cause).findFirst();
    }

    void fault(int offset, String cause) {
        faults.add(new Fault(offset, cause));
    }

    /** Notes the move at which a line had to be given up. */
    void illegal(int offset, String move, NotationException error, boolean inVariation) {
        fault(offset, "move " + move + (inVariation ? ", in a variation: " : ": ") + error.getMessage());
    }

    /** Replays from each start in turn, and returns the first replay without a fault, or else the longest. */
    static <S, R> R bestFit(List<S> starts, Function<S, R> replay, Function<R, TreeDraft> treeOf) {
        R best = replay.apply(starts.get(0));
        for (int i = 1; i < starts.size() && !treeOf.apply(best).faults.isEmpty(); i++) {
            R other = replay.apply(starts.get(i));
            best = treeOf.apply(other).moves() > treeOf.apply(best).moves() ? other : best;
        }
        return best;
    }

    /** A second comment on a move goes below the first. */
    static Notes addComment(Notes notes, String comment) {
        if (comment.isEmpty() || comment.equals(notes.comment())) {
            return notes;
        }
        return notes.withComment(notes.comment().isEmpty() ? comment : notes.comment() + "\n" + comment);
    }

    /** Glyph 0 stands for none. */
    static Notes addGlyph(Notes notes, int glyph) {
        if (glyph == 0 || notes.glyphs().contains(glyph)) {
            return notes;
        }
        return notes.withGlyphs(
                Stream.concat(notes.glyphs().stream(), Stream.of(glyph)).toList());
    }

    Node build() {
        for (int i = steps.size() - 1; i >= 0; i--) {
            steps.get(i).build();
        }
        return root().node;
    }

    /** A node of the draft. */
    final class Step {
        private final @Nullable Step parent;
        private final @Nullable Move move;
        private final Position position;
        private final int depth;
        private final List<Step> children = new ArrayList<>(1);
        private Notes notes = Notes.NONE;
        private int annotations;
        private Node node = Node.EMPTY;

        private Step(@Nullable Step parent, @Nullable Move move, Position position) {
            this.parent = parent;
            this.move = move;
            this.position = position;
            this.depth = parent == null ? 0 : parent.depth + 1;
        }

        /** The position after this step's move. */
        Position position() {
            return position;
        }

        Move move() {
            return Objects.requireNonNull(move, "the root has no move");
        }

        /** One move back; the root is its own parent. */
        Step parent() {
            return parent == null ? this : parent;
        }

        /** The number of moves that lead here. */
        int depth() {
            return depth;
        }

        /**
         * Follows a move, which is added as the last variation if it is new.
         *
         * @throws NotationException saying why the text is no legal move here
         */
        Step play(String text) {
            return add(attempt(text));
        }

        /** Like {@link #play}, but leaves the step out of the tree, since it may yet be taken back. */
        Step attempt(String text) {
            Move next = knownMoves.get(text);
            if (next == null) {
                next = position.parseMove(text);
                knownMoves.put(next.text(), next);
            }
            return new Step(this, next, position.play(next));
        }

        /** Follows an {@linkplain #attempt attempt} that was made from this position. */
        Step add(Step attempt) {
            for (Step child : children) {
                if (attempt.move().equals(child.move)) {
                    return child;
                }
            }
            Step child = equals(attempt.parent) ? attempt : new Step(this, attempt.move, attempt.position);
            children.add(child);
            steps.add(child);
            return child;
        }

        /** Puts this move before its siblings. */
        void promote() {
            List<Step> siblings = parent().children;
            if (siblings.size() > 1 && siblings.remove(this)) {
                siblings.add(0, this);
            }
        }

        void annotate(UnaryOperator<Notes> change) {
            annotations++;
            if (annotations <= FileLimits.REPEATS) {
                notes = change.apply(notes);
            } else if (annotations == FileLimits.REPEATS + 1) {
                intake.warn(
                        "a move has more than " + FileLimits.REPEATS + " comments and glyphs; the rest are left out");
            }
        }

        private void build() {
            // Nearly every step has one child, and a stream for each would show in a file of millions.
            List<Node> built = children.size() == 1
                    ? List.of(children.get(0).node)
                    : children.stream().map(child -> child.node).toList();
            node = new Node(move, notes, built);
        }
    }
}
