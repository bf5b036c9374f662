package etude.analysis.opening;

import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Symmetries;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Node;
import etude.study.TreeTurn;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the opening trees of some chapters say of a position, however it is reached and whichever way it lies. Immutable. */
public final class OpeningTree {
    private static final int TURNS_SHOWN = 4;

    private record Written(Position position, Node node, Chapter chapter) {
        String signedComment() {
            String comment = node.notes().comment();
            String annotator = chapter.tags().getOrDefault(Chapter.ANNOTATOR, "");
            return comment.isBlank() || annotator.isBlank()
                    ? comment
                    : Messages.get("opening.signedNote", comment, annotator);
        }
    }

    /** By the positions' {@linkplain Symmetries#key keys}. The first that has a position counts. */
    private final List<Map<String, Written>> parts;

    private OpeningTree(List<Map<String, Written>> parts) {
        this.parts = parts;
    }

    /** Slow for large trees. Moves that no tree has valued are passed over. */
    public static OpeningTree of(List<Chapter> chapters) {
        Map<String, Written> searched = new HashMap<>();
        Deque<Written> open = new ArrayDeque<>();
        chapters.forEach(chapter -> open.add(new Written(chapter.start(), chapter.root(), chapter)));
        while (!open.isEmpty()) {
            Written next = open.remove();
            List<TreeTurn> turns = TreeTurn.below(next.position, next.node);
            // A tree that grows out of a reviewed game leaves no mark on the game's own moves.
            if (treeNodes(next.node) > 0 || turns.stream().anyMatch(turn -> treeNodes(turn.node()) > 0)) {
                searched.merge(
                        Symmetries.key(next.position),
                        next,
                        (old, other) -> treeNodes(other.node) > treeNodes(old.node) ? other : old);
            }
            turns.forEach(turn -> open.add(new Written(turn.turn().end(), turn.node(), next.chapter)));
        }
        return new OpeningTree(List.of(searched));
    }

    /** Whether a tree has been grown anywhere in the chapter. It replays no move, and so is quick. */
    public static boolean isIn(Chapter chapter) {
        Deque<Node> open = new ArrayDeque<>(List.of(chapter.root()));
        while (!open.isEmpty() && treeNodes(open.element()) == 0) {
            open.addAll(open.remove().children());
        }
        return !open.isEmpty();
    }

    private static int treeNodes(Node node) {
        Evaluation value = node.notes().evaluation();
        return value == null ? 0 : value.treeNodes();
    }

    /** This tree, and the other one where this has nothing. */
    public OpeningTree or(OpeningTree other) {
        return new OpeningTree(
                Stream.concat(parts.stream(), other.parts.stream()).toList());
    }

    private Stream<Written> find(Position position) {
        String key = Symmetries.key(position);
        return parts.stream().flatMap(part -> Stream.ofNullable(part.get(key)));
    }

    /** Each turn with the beginning of its main line, the best first. None of them is an image of another. */
    public List<ValuedLine> turnsAt(Position position) {
        return find(position)
                .limit(1)
                .flatMap(found -> TreeTurn.below(found.position, found.node).stream())
                .flatMap(turn -> valued(position, turn).stream())
                .sorted(Comparator.comparingDouble(line -> -line.chance()))
                .toList();
    }

    private static Optional<ValuedLine> valued(Position position, TreeTurn turn) {
        Evaluation value = turn.node().notes().evaluation();
        if (value == null || !turn.turn().endsTurn()) {
            return Optional.empty();
        }
        Line line = turn.turn().then(turn.node().mainLine()).firstTurns(TURNS_SHOWN);
        Line after = Line.at(turn.turn().end());
        double chance = after.mover() == Side.FIRST ? value.firstSideChance() : 1 - value.firstSideChance();
        ValuedLine worth = new ValuedLine(after, chance, value.verdict(), Optional.empty()).precededBy(turn.turn());
        return Symmetries.playedFrom(position, line).map(worth::seenIn);
    }

    /** The best line for each move that may come next in a turn, the best first. They start where {@code begun} ends. */
    public List<ValuedLine> movesAfter(Line begun) {
        Position now = begun.end();
        int played = begun.moves().size();
        List<ValuedLine> lines = new ArrayList<>(begun.isEmpty() ? List.of() : turnsAt(now));
        for (ValuedLine turn : turnsAt(begun.start())) {
            Line line = turn.line();
            if (turn.turn().moves().size() > played) {
                Line rest = new Line(
                        line.start().playAll(line.moves().subList(0, played)),
                        line.moves().subList(played, line.moves().size()));
                Symmetries.playedFrom(now, rest).map(turn::seenIn).ifPresent(lines::add);
            }
        }
        Set<String> seen = new HashSet<>();
        return lines.stream()
                .filter(line ->
                        seen.add(Symmetries.key(now.play(line.line().moves().get(0)))))
                .toList();
    }

    /** The comment on a position that was searched, with who wrote it; or none. Its first line is the line's name. */
    public String noteAt(Position position) {
        return find(position)
                .map(Written::signedComment)
                .filter(comment -> !comment.isBlank())
                .findFirst()
                .orElse("");
    }
}
