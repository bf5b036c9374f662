package etude.library;

import etude.analysis.review.FinishedReview;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewEffort;
import etude.analysis.review.Reviewer;
import etude.game.Game;
import etude.game.Line;
import etude.game.Side;
import etude.idea.Explainer;
import etude.library.ExplanationStore.TurnKey;
import etude.study.Chapter;
import etude.task.Monitor;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reviews games of a library and explains their mistakes, the latest game first. It works in short steps and keeps the result
 * of each, so it can be left off at any time. What is there already, and up to date, is passed over.
 */
public final class LibraryReview {
    /** @param sides those whose mistakes are to be explained */
    private record Visit(GameEntry game, List<Side> sides) {}

    private final Library library;
    private final Function<Game, Explainer> explainers;
    private final int threads;
    private final Deque<Visit> due = new ArrayDeque<>();
    private final Deque<Map.Entry<TurnKey, Line>> unexplained = new ArrayDeque<>();
    private final Set<Long> changed = new HashSet<>();
    private final int total;

    /**
     * @param player whose mistakes are explained, game by game. If it is empty they are both sides', and wait until all the
     *     games are reviewed
     */
    public LibraryReview(
            Library library, List<GameEntry> games, String player, Function<Game, Explainer> explainers, int threads) {
        this.library = library;
        this.explainers = explainers;
        this.threads = threads;
        List<GameEntry> latestFirst =
                games.stream().sorted(GameEntry.LATEST_FIRST).toList();
        if (player.isEmpty()) {
            latestFirst.stream().filter(GameEntry::awaitsReview).forEach(game -> due.add(new Visit(game, List.of())));
        }
        latestFirst.forEach(
                game -> due.add(new Visit(game, player.isEmpty() ? List.of(Side.values()) : game.sidesOf(player))));
        total = due.size();
    }

    public boolean isDone() {
        return due.isEmpty() && unexplained.isEmpty();
    }

    /** How many games have got a review or an explanation from it. */
    public int changed() {
        return changed.size();
    }

    /** Reviews one game, or explains a mistake on each thread. The progress that it reports is that of all the games. */
    public void step(Monitor monitor) throws IOException {
        if (due.size() == total) {
            library.requireSound();
        }
        monitor.progress((total - due.size() - (unexplained.isEmpty() ? 0 : 0.5)) / total);
        if (unexplained.isEmpty()) {
            visit(due.remove(), monitor);
        } else {
            explainSome(monitor);
        }
    }

    private void visit(Visit visit, Monitor monitor) throws IOException {
        GameEntry entry = visit.game;
        int done = total - due.size() - 1;
        for (Chapter game : library.chapters(List.of(entry))) {
            Optional<Review> review = Review.storedIn(game);
            // Another window may have been there first.
            if (GameEntry.of(entry.id(), game).awaitsReview()) {
                Optional<FinishedReview> fresh = Reviewer.of(
                                ReviewEffort.QUICK, threads, explainers.andThen(Explainer::assessor))
                        .review(game, share -> monitor.progress((done + share / 2) / total), monitor::isCancelled);
                if (fresh.isEmpty() || !library.storeReview(entry.id(), fresh.get())) {
                    return;
                }
                changed.add(entry.id());
                review = Optional.of(fresh.get().review());
            }
            if (review.isPresent()) {
                queueMistakes(visit, review.get());
            }
        }
    }

    private void queueMistakes(Visit visit, Review review) throws IOException {
        String edition = explainers.apply(review.game()).edition();
        Map<TurnKey, StoredExplanation> stored = library.explanations().of(List.of(visit.game));
        stored.values().removeIf(found -> !found.edition().equals(edition));
        visit.sides.stream()
                .flatMap(side -> review.mistakesOf(side).stream())
                .map(turn -> Map.entry(TurnKey.of(visit.game, turn.played()), turn.played()))
                .filter(turn -> !stored.containsKey(turn.getKey()))
                .forEach(unexplained::add);
    }

    private void explainSome(Monitor monitor) throws IOException {
        List<Map.Entry<TurnKey, Line>> turns = Stream.generate(unexplained::remove)
                .limit(Math.min(threads, unexplained.size()))
                .toList();
        List<StoredExplanation> found = turns.parallelStream()
                .map(turn -> explain(turn.getValue(), monitor))
                .toList();
        for (int i = 0; i < turns.size(); i++) {
            library.explanations().put(turns.get(i).getKey(), found.get(i));
            changed.add(turns.get(i).getKey().game());
        }
    }

    private StoredExplanation explain(Line turn, Monitor monitor) {
        Explainer explainer = explainers.apply(turn.start().game());
        return StoredExplanation.of(explainer.explain(turn, monitor::isCancelled), explainer.edition());
    }
}
