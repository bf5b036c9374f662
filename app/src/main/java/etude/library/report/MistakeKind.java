package etude.library.report;

import etude.idea.Idea;
import java.util.List;
import java.util.Optional;

/**
 * The mistakes that have one idea as their reason, or that have none.
 *
 * @param mistakes the worst first
 */
public record MistakeKind(String title, Optional<Idea> idea, List<Mistake> mistakes) {
    public static MistakeKind of(Idea idea, List<Mistake> mistakes) {
        return new MistakeKind(idea.name(), Optional.of(idea), mistakes);
    }

    public int games() {
        return (int) mistakes.stream().map(Mistake::game).distinct().count();
    }
}
