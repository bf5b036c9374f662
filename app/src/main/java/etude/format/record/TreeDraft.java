package etude.format.record;

import etude.format.io.FileLimits;
import etude.game.Move;
import etude.game.MoveText;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Node;
import etude.study.Notes;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A move tree while it is being read. Every move is checked as it is added. */
public final class TreeDraft {
    /** Something that could not be read, or not for certain, and its place in the text. */
    public record Fault(int offset, String cause) {
        /** In place of an offset, for a record whose parser keeps none. */
        public static final int NO_OFFSET = -1;
    }

    /** A large file repeats a few thousand moves, which need be parsed and kept only once. */
    private final Map<String, Move> knownMoves;

    private final List<Fault> faults = new ArrayList<>();

    /** Parents come before their children. */
    private final List<Step> steps = new ArrayList<>();

    TreeDraft(Position start, Map<String, Move> knownMoves) {
        this.knownMoves = knownMoves;
        steps.add(new Step(null, null, start));
    }

    public Step root() {
        return steps.get(0);
    }

    public int moves() {
        return steps.size() - 1;
    }

    public Step mainLineEnd() {
        Step step = root();
        while (!step.children.isEmpty()) {
            step = step.children.get(0);
        }
        return step;
    }

    public List<Fault> faults() {
        return faults;
    }

    public void fault(int offset, String cause) {
        faults.add(new Fault(offset, cause));
    }

    /** Notes the move at which a line had to be given up. */
    public void illegal(int offset, String move, NotationException error, boolean inVariation) {
        fault(
                offset,
                inVariation
                        ? Messages.get("reading.place.moveInVariation", move, error.getMessage())
                        : Messages.get("reading.place.move", move, error.getMessage()));
    }

    public Node build() {
        for (int i = steps.size() - 1; i >= 0; i--) {
            steps.get(i).build();
        }
        return root().node;
    }

    /** A node of the draft. */
    public final class Step {
        private final @Nullable Step parent;
        private final @Nullable Move move;
        private final Position position;
        private final int depth;
        private final int turns;
        private final List<Step> children = new ArrayList<>(1);
        private Notes notes = Notes.NONE;
        private int annotations;
        private Node node = Node.EMPTY;

        private Step(@Nullable Step parent, @Nullable Move move, Position position) {
            this.parent = parent;
            this.move = move;
            this.position = position;
            this.depth = parent == null ? 0 : parent.depth + 1;
            this.turns = parent == null ? 0 : parent.turns + (position.startsTurn() ? 1 : 0);
        }

        /** The position after this step's move. */
        public Position position() {
            return position;
        }

        public Move move() {
            return Objects.requireNonNull(move, "the root has no move");
        }

        /** One move back; the root is its own parent. */
        public Step parent() {
            return parent == null ? this : parent;
        }

        /** The number of moves that lead here. */
        public int depth() {
            return depth;
        }

        /** The number of turns that those moves finish. */
        public int turns() {
            return turns;
        }

        public Notes notes() {
            return notes;
        }

        /**
         * Follows a move, which is added as the last variation if it is new.
         *
         * @throws NotationException saying why the text is no legal move here
         */
        public Step play(String text) {
            return add(attempt(text));
        }

        /** Like {@link #play}, but leaves the step out of the tree, since it may yet be taken back. */
        public Step attempt(String text) {
            Move next = knownMoves.get(text);
            if (next == null) {
                next = position.parseMove(text);
                // Only a move that spells out its cells is the same in every position.
                if (!MoveText.cells(next.text()).isEmpty()) {
                    next = Objects.requireNonNullElse(knownMoves.putIfAbsent(next.text(), next), next);
                }
            }
            return new Step(this, next, position.play(next));
        }

        /** Follows an {@linkplain #attempt attempt} that was made from this position, with its notes. */
        public Step add(Step attempt) {
            for (Step child : children) {
                if (attempt.move().equals(child.move)) {
                    child.notes = child.notes.followedBy(attempt.notes);
                    return child;
                }
            }
            Step child = equals(attempt.parent) ? attempt : new Step(this, attempt.move, attempt.position);
            child.notes = attempt.notes;
            children.add(child);
            steps.add(child);
            return child;
        }

        /** Puts this move before its siblings. */
        public void promote() {
            List<Step> siblings = parent().children;
            if (siblings.size() > 1 && siblings.remove(this)) {
                siblings.add(0, this);
            }
        }

        /** Drops the moves that follow. */
        public void prune() {
            children.clear();
        }

        /** Adds the notes that were written at an offset to those that are here. */
        public void annotate(Notes more, int offset) {
            annotations++;
            if (annotations <= FileLimits.REPEATS) {
                notes = notes.followedBy(more);
            } else if (annotations == FileLimits.REPEATS + 1) {
                fault(offset, Messages.get("reading.limit.notes", FileLimits.REPEATS));
            }
        }

        private void build() {
            // Nearly every step has one child, and a stream for each would slow a large file down.
            List<Node> built = children.size() == 1
                    ? List.of(children.get(0).node)
                    : children.stream().map(child -> child.node).toList();
            node = new Node(move, notes, built);
        }
    }
}
