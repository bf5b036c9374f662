package etude.library;

import etude.analysis.review.FinishedReview;
import etude.analysis.review.Reviewer;
import etude.study.Chapter;
import etude.task.Monitor;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reviews games of a library one by one, the latest first. Each review is kept at once, so it can be left off at any time. */
public final class LibraryReview {
    private final Library library;
    private final Deque<GameEntry> due;
    private final int total;
    private int stored;

    /** Those that have a review are passed over. */
    public LibraryReview(Library library, List<GameEntry> games) {
        this.library = library;
        due = games.stream()
                .filter(GameEntry::awaitsReview)
                .sorted(GameEntry.LATEST_FIRST)
                .collect(Collectors.toCollection(ArrayDeque::new));
        total = due.size();
    }

    public int left() {
        return due.size();
    }

    /** How many reviews it has put into the library. */
    public int stored() {
        return stored;
    }

    /** Reviews one game, unless it is cancelled first. The progress that it reports is that of all of them. */
    public void next(Reviewer reviewer, Monitor monitor) throws IOException {
        int done = total - left();
        if (done == 0) {
            library.requireSound();
        }
        GameEntry entry = due.remove();
        for (Chapter game : library.chapters(List.of(entry))) {
            // Another window may have been there first.
            if (GameEntry.of(entry.id(), game).awaitsReview()) {
                Optional<FinishedReview> review =
                        reviewer.review(game, share -> monitor.progress((done + share) / total), monitor::isCancelled);
                if (review.isPresent() && library.storeReview(entry.id(), review.get())) {
                    stored++;
                }
            }
        }
    }
}
