package etude.puzzle.drill;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleProgress;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something that was missed, complete in itself, so that it needs no study.
 *
 * @param chapter a puzzle; or the moves up to a question and then, of a line its right turns, and of a mistake the better
 *     turn and the one that was played
 * @param lead how many moves of the main line come before the question
 */
public record Card(Miss kind, Chapter chapter, int lead) {
    public enum Miss {
        PUZZLE,
        LINE,
        MISTAKE
    }

    public static Card of(Puzzle puzzle) {
        return new Card(Miss.PUZZLE, puzzle.chapter(), 0);
    }

    /** It keeps the chapter's id, by which it is found again when the chapter changes. */
    public static Card ofLine(Chapter source, Fork fork) {
        Chapter bare = source.withTags(Map.of()).withPuzzle(null);
        return asking(
                Miss.LINE,
                bare,
                fork.line(),
                fork.answers().stream().map(TreeTurn::turn).toList());
    }

    /** Of a turn that was played at the end of {@code before}. */
    public static Card ofMistake(String name, Line before, Line played, Line better) {
        return asking(Miss.MISTAKE, Chapter.of(name, before.start()), before, List.of(better, played));
    }

    private static Card asking(Miss kind, Chapter chapter, Line before, List<Line> turns) {
        MovePath path = MovePath.of(before.moves());
        Node root = Node.EMPTY;
        for (Line turn : turns) {
            root = root.withLine(path.then(turn.moves()));
        }
        return new Card(kind, chapter.withRoot(root), path.length());
    }

    /** Follows from the position asked about and, for a line, its chapter's id: never from a name or a file. */
    public String id() {
        return switch (kind) {
            case PUZZLE -> PuzzleProgress.idOf(new Puzzle(chapter));
            case LINE -> "line " + chapter.id() + " " + fork().position().diagramText();
            case MISTAKE -> "mistake " + Puzzle.fingerprint(fork().position());
        };
    }

    /** Where the question is asked. */
    public Fork fork() {
        return forkIn(chapter).orElseThrow();
    }

    private Optional<Fork> forkIn(Chapter tree) {
        List<Move> before = chapter.root().mainLine().subList(0, lead);
        return tree.root().find(MovePath.of(before)).map(node -> new Fork(new Line(tree.start(), before), node));
    }

    /** Whether one that was read from a file has all that its kind needs. */
    public boolean isWhole() {
        if (kind == Miss.PUZZLE) {
            return chapter.puzzle() != null;
        }
        return lead >= 0
                && lead < chapter.root().mainLine().size()
                && (kind == Miss.LINE || fork().branches().size() == 2);
    }

    /** Whether this is a line of that chapter, which has since lost it or gives other turns there. */
    public boolean isOutdatedBy(Chapter edited) {
        return kind == Miss.LINE
                && edited.id().equals(chapter.id())
                && !(edited.start().equals(chapter.start())
                        && forkIn(edited)
                                .filter(now -> ends(now).equals(ends(fork())))
                                .isPresent());
    }

    private static Set<Position> ends(Fork fork) {
        return fork.answers().stream().map(answer -> answer.turn().end()).collect(Collectors.toSet());
    }
}
