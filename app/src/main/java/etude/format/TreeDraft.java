package etude.format;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Node;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A move tree while it is being read. Every move is checked as it is added. */
final class TreeDraft {
    private final Intake intake;

    /** Parents come before their children. */
    private final List<Step> steps = new ArrayList<>();

    TreeDraft(Position start, Intake intake) {
        this.intake = intake;
        steps.add(new Step(null, null, start));
    }

    Step root() {
        return steps.get(0);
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
        private final List<Step> children = new ArrayList<>(1);
        private Notes notes = Notes.NONE;
        private Node node = Node.EMPTY;

        private Step(@Nullable Step parent, @Nullable Move move, Position position) {
            this.parent = parent;
            this.move = move;
            this.position = position;
        }

        /** The position after this step's move. */
        Position position() {
            return position;
        }

        /** One move back; the root is its own parent. */
        Step parent() {
            return parent == null ? this : parent;
        }

        boolean isRoot() {
            return parent == null;
        }

        /**
         * Follows a move, which is added as the last variation if it is new.
         *
         * @throws NotationException saying why the text is no legal move here
         */
        Step play(String text) {
            return play(position.parseMove(text));
        }

        Step play(Move next) {
            for (Step child : children) {
                if (next.equals(child.move)) {
                    return child;
                }
            }
            Step child = new Step(this, intake.share(next), position.play(next));
            children.add(child);
            steps.add(child);
            return child;
        }

        void annotate(UnaryOperator<Notes> change) {
            notes = change.apply(notes);
        }

        private void build() {
            Node[] built = new Node[children.size()];
            for (int i = 0; i < built.length; i++) {
                built[i] = children.get(i).node;
            }
            node = new Node(move, intake.share(notes), List.of(built));
        }
    }
}
