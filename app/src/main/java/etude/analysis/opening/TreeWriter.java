package etude.analysis.opening;

import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Symmetries;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.TreeEdits;
import etude.study.TreeTurn;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Writes a grown tree into a chapter, once. It removes no move, and leaves a review and a person's notes as they are. A
 * position's turns are written at one place; where other lines reach it they stop, except for the main line and an
 * error's refutation.
 */
final class TreeWriter {
    private record Visit(
            TreePosition at, Position position, MovePath path, double price, boolean main, boolean error) {}

    private final Chapter chapter;
    private final PositionGraph graph;
    private final Optional<MovePath> reviewed;
    private final Set<TreePosition> written = new HashSet<>();
    private final Set<TreePosition> onMainLine = new HashSet<>();
    private final Queue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::price));
    private Node root;

    TreeWriter(Chapter chapter, PositionGraph graph) {
        this.chapter = chapter;
        this.graph = graph;
        reviewed = Review.storedIn(chapter).map(Review::end);
        root = chapter.root();
    }

    Chapter write(MovePath from) {
        open.add(new Visit(graph.root, chapter.positionAt(from), from, 0, true, false));
        while (!open.isEmpty()) {
            write(open.remove());
        }
        return chapter.withRoot(root);
    }

    private void write(Visit visit) {
        TreePosition at = visit.at;
        Node before = chapter.root().find(visit.path).orElse(Node.EMPTY);
        List<TreeTurn> own = TreeTurn.below(visit.position, before);
        Map<TreePosition, Line> lines = new LinkedHashMap<>();
        own.forEach(turn -> lines.putIfAbsent(graph.at(turn.turn().end()), turn.turn()));
        boolean hadSearch =
                evaluation(before).filter(old -> old.treeNodes() > 0).isPresent();
        boolean home = at.nodes() > 0 && (hadSearch || !at.stored) && written.add(at);
        boolean main = visit.main && onMainLine.add(at);
        List<TreePosition.Turn> ranked = at.ranked();
        // The worst first, since each goes to the front.
        for (int i = ranked.size() - 1; i >= 0; i--) {
            TreePosition.Turn turn = ranked.get(i);
            boolean mainTurn = main && i == 0;
            Optional<Line> line = Optional.ofNullable(lines.remove(turn.next()));
            if (line.isEmpty() && (home || mainTurn || (visit.error && i == 0))) {
                line = Symmetries.playedFrom(visit.position, turn.line());
            }
            double price = mainTurn ? 0 : visit.price + at.price(i);
            Optional<Glyph> error = at.severity(turn).map(ErrorSeverity::glyph);
            line.ifPresent(played -> {
                MovePath path = visit.path.then(played.moves());
                edit(path, notes -> valued(notes, turn.next(), error));
                putFirst(visit.path, played);
                foldNewForks(path, played.moves().size());
                open.add(new Visit(turn.next(), played.end(), path, price, mainTurn, error.isPresent()));
            });
        }
        // The chapter's other turns may lead to positions of the tree too.
        lines.forEach((next, line) ->
                open.add(new Visit(next, line.end(), visit.path.then(line.moves()), Double.MAX_VALUE, false, false)));
        if (!own.isEmpty() && isUsersChoice(visit.path, own)) {
            putFirst(visit.path, own.get(0).turn());
        }
        if (home) {
            edit(
                    visit.path,
                    notes -> notes.withEvaluation(
                            at.evaluation().withGlyph(ownGlyph(notes)).withTreeNodes(at.nodes())));
        }
    }

    /** Whether the first turn is first for another reason than its value: it leads to a user's move or comment, or was promoted. */
    private boolean isUsersChoice(MovePath path, List<TreeTurn> turns) {
        TreeTurn first = turns.get(0);
        Node end = first.node();
        while (!end.children().isEmpty() && end.notes().comment().isEmpty()) {
            end = end.children().get(0);
        }
        return evaluation(end).isEmpty()
                || !end.notes().comment().isEmpty()
                || isReviewed(path.then(first.turn().moves()))
                || turns.stream().anyMatch(turn -> storedChance(turn) > storedChance(first));
    }

    private static double storedChance(TreeTurn turn) {
        return evaluation(turn.node())
                .map(old -> turn.turn().mover() == Side.FIRST ? old.firstSideChance() : 1 - old.firstSideChance())
                .orElse(0.0);
    }

    private static Notes valued(Notes notes, TreePosition at, Optional<Glyph> error) {
        Notes unmarked = notes.withEvaluation(at.evaluation())
                .withGlyphs(notes.glyphs().stream()
                        .filter(code -> code == 0 || code != ownGlyph(notes))
                        .toList());
        return error.filter(glyph -> Glyph.of(unmarked).isEmpty())
                .map(glyph ->
                        glyph.toggle(unmarked).withEvaluation(at.evaluation().withGlyph(glyph.code())))
                .orElse(unmarked);
    }

    private static int ownGlyph(Notes notes) {
        Evaluation evaluation = notes.evaluation();
        return evaluation == null ? 0 : evaluation.glyph();
    }

    private static Optional<Evaluation> evaluation(Node node) {
        return Optional.ofNullable(node.notes().evaluation());
    }

    /** The main line would be lost among so many variations. */
    private void foldNewForks(MovePath end, int moves) {
        for (MovePath path = end; path.length() > end.length() - moves; path = path.parent()) {
            if (!isFork(chapter.root(), path.parent()) && isFork(root, path.parent())) {
                edit(path.parent(), notes -> notes.withCollapsed(true));
            }
        }
    }

    private static boolean isFork(Node tree, MovePath path) {
        return tree.find(path).filter(node -> node.children().size() > 1).isPresent();
    }

    private void putFirst(MovePath path, Line turn) {
        root = root.update(path, node -> TreeEdits.makeMainLine(node, MovePath.of(turn.moves())));
    }

    private void edit(MovePath path, UnaryOperator<Notes> change) {
        if (!isReviewed(path)) {
            root = root.update(path, node -> node.withNotes(change.apply(node.notes())));
        }
    }

    private boolean isReviewed(MovePath path) {
        return reviewed.filter(end -> end.startsWith(path)).isPresent();
    }
}
