package etude.ui.tree;

import etude.analysis.review.FinishedReview;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Place;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.tree.TreeToken.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A chapter's tree in reading order: each turn, then its comments, then its alternatives, then what follows it. The lines
 * still to be written wait on a stack, so that variations may nest to any depth.
 */
final class TreeReadingOrder {
    private final TreeRowBuilder rows;
    private final Set<MovePath> forcedOpen;
    private final Deque<Runnable> pending = new ArrayDeque<>();

    private TreeReadingOrder(TreeRowBuilder rows, Set<MovePath> forcedOpen) {
        this.rows = rows;
        this.forcedOpen = forcedOpen;
    }

    /** @param forcedOpen folded positions whose variations show all the same */
    static List<TreeRow> write(Chapter chapter, Ply start, Set<MovePath> forcedOpen, TreeRowBuilder rows) {
        TreeReadingOrder order = new TreeReadingOrder(rows, forcedOpen);
        Place root = new Place(chapter.root(), start);
        order.comments(List.of(root), 0);
        order.line(root, 0, 0);
        while (!order.pending.isEmpty()) {
            order.pending.pop().run();
        }
        order.result(chapter, start.then(chapter.root().mainLine()).position());
        return rows.finish();
    }

    /** Writes from one child of a place up to the next alternatives, and leaves those and the rest pending. */
    private void line(Place from, int firstChild, int depth) {
        Place place = from;
        int child = firstChild;
        boolean interrupted = true;
        List<Place> forks = new ArrayList<>();
        while (place.childCount() > 0 && forks.isEmpty()) {
            List<Place> turn = new ArrayList<>(2);
            do {
                if (child == 0 && place.childCount() > 1) {
                    forks.add(0, place);
                }
                place = place.child(child);
                child = 0;
                turn.add(place);
            } while (!place.ply().position().startsTurn() && place.childCount() > 0);
            if (depth == 0) {
                Optional<Place> better =
                        forks.stream().filter(this::isShownOnlyAsHint).findFirst();
                better.ifPresent(forks::remove);
                rows.tableTurn(turn, better.map(fork -> fork.child(1).ply()).orElse(null));
            } else {
                rows.runningTurn(turn, interrupted);
            }
            interrupted = comments(turn, depth);
        }
        Place rest = place;
        if (rest.childCount() > 0) {
            pending.push(() -> resume(rest, depth));
        }
        forks.forEach(fork -> pending.push(() -> alternatives(fork, depth + 1)));
    }

    /** A row for each error's better line would leave little of the table. */
    private boolean isShownOnlyAsHint(Place fork) {
        return fork.childCount() == 2
                && FinishedReview.isUntouched(fork.child(1).node())
                && !forcedOpen.contains(fork.path());
    }

    private void resume(Place place, int depth) {
        if (depth > 0) {
            rows.startRunning(depth);
        }
        line(place, 0, depth);
    }

    private void alternatives(Place fork, int depth) {
        int count = fork.childCount() - 1;
        if (fork.node().notes().collapsed() && !forcedOpen.contains(fork.ply().path())) {
            rows.startVariation(depth);
            rows.fold(Kind.CLOSED_FOLD, Messages.get("tree.variations", count), fork.ply());
            return;
        }
        for (int i = count; i >= 1; i--) {
            int child = i;
            pending.push(() -> {
                rows.startVariation(depth);
                if (child == 1) {
                    rows.fold(Kind.OPEN_FOLD, "", fork.ply());
                }
                line(fork, child, depth);
            });
        }
    }

    private boolean comments(List<Place> turn, int depth) {
        boolean any = false;
        for (Place place : turn) {
            String comment = place.node().notes().comment();
            if (!comment.isBlank()) {
                if (depth == 0) {
                    rows.startRunning(0);
                }
                rows.text(Kind.COMMENT, comment, place.ply());
                any = true;
            }
        }
        return any;
    }

    private void result(Chapter chapter, Position end) {
        String tag = chapter.tags().getOrDefault(Chapter.RESULT, "*");
        if (end.isOver() || !tag.equals("*")) {
            rows.startRunning(0);
            rows.text(Kind.RESULT, end.isOver() ? end.status() : Messages.get("tree.recordedResult", tag), null);
        }
    }
}
