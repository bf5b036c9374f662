package etude.practice.progress;

import etude.game.Line;
import etude.game.Position;
import etude.practice.PuzzleEntry;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.TreeTurn;
import java.util.List;

/**
 * A position in which the user went wrong, or that they practised in a line, with what is wanted there. It is complete in itself, and needs no study.
 *
 * @param chapter a puzzle; or the moves up to the position and then, for a line its right turns, and for a mistake the
 *     better turn and the one that was played
 * @param leadLength how many moves of the main line come before the position
 */
public record Card(Kind kind, Chapter chapter, int leadLength) {
    public enum Kind {
        PUZZLE,
        LINE,
        MISTAKE
    }

    public static Card ofPuzzle(Puzzle puzzle) {
        return new Card(Kind.PUZZLE, puzzle.chapter(), 0);
    }

    public static Card ofLine(String name, Line lead, List<Line> answers) {
        return of(Kind.LINE, name, lead, answers);
    }

    public static Card ofMistake(String name, Line lead, Line played, Line better) {
        return of(Kind.MISTAKE, name, lead, List.of(better, played));
    }

    private static Card of(Kind kind, String name, Line lead, List<Line> turns) {
        MovePath path = MovePath.of(lead.moves());
        Node root = Node.EMPTY;
        for (Line turn : turns) {
            root = root.withLine(path.then(turn.moves()));
        }
        return new Card(kind, Chapter.of(name, lead.start()).withRoot(root), path.length());
    }

    /** Follows from the kind and the position, up to symmetry: never from a file, a chapter or the moves that led there. */
    public String id() {
        return switch (kind) {
            case PUZZLE -> PuzzleEntry.of(new Puzzle(chapter)).id();
            case LINE -> "line " + Puzzle.fingerprint(position());
            case MISTAKE -> "mistake " + Puzzle.fingerprint(position());
        };
    }

    /** The moves up to the position. */
    public Line lead() {
        return new Line(chapter.start(), chapter.root().mainLine().subList(0, leadLength));
    }

    public Position position() {
        return lead().end();
    }

    /** Those that the chapter has in the position. */
    public List<Line> turns() {
        Line lead = lead();
        Node node = chapter.root().find(MovePath.of(lead.moves())).orElseThrow();
        return TreeTurn.below(lead.end(), node).stream().map(TreeTurn::turn).toList();
    }

    /** Of a line: the same card, which wants other turns. */
    Card withAnswers(List<Line> answers) {
        return ofLine(chapter.name(), lead(), answers);
    }

    /** Whether it has all that its kind needs. */
    public boolean isComplete() {
        if (kind == Kind.PUZZLE) {
            return chapter.puzzle() != null;
        }
        return leadLength >= 0
                && leadLength < chapter.root().mainLine().size()
                && (kind == Kind.LINE || turns().size() == 2);
    }
}
