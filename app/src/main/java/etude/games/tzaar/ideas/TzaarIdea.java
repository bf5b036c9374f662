package etude.games.tzaar.ideas;

import etude.game.Line;
import etude.game.Position;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Idea;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** An idea of TZAAR. As a theme it is read off a solution; as a reason it is the heading of some {@link Argument}s. */
final class TzaarIdea extends Idea {
    private final Function<Solution, Optional<Sentence>> theme;

    TzaarIdea(
            String id, String name, String advice, Function<Solution, Optional<Sentence>> theme, String... formerIds) {
        super(id, name, advice, formerIds);
        this.theme = theme;
    }

    /** If the solution shows this idea, a sentence about the board from which it starts. */
    Optional<Sentence> shownIn(Solution solution) {
        return theme.apply(solution);
    }

    @Override
    public boolean isShownBy(Line solution) {
        return !isPlacing(solution.start()) && shownIn(new Solution(solution)).isPresent();
    }

    @Override
    public List<Finding> find(Comparison comparison) {
        return isPlacing(comparison.position())
                ? List.of()
                : Account.of(comparison).ledBy(this).stream().toList();
    }

    @Override
    public Optional<Finding> findAsLastResort(Comparison comparison) {
        return isPlacing(comparison.position())
                ? Optional.empty()
                : Account.of(comparison).asLastResort(this);
    }

    @Override
    public Optional<Finding> findInSharedEnd(Comparison comparison) {
        return isPlacing(comparison.position())
                ? Optional.empty()
                : ProvenLoss.of(comparison)
                        .filter(end -> end.heading().idea().equals(this))
                        .map(ProvenLoss::shared);
    }

    private static boolean isPlacing(Position position) {
        return ((TzaarPosition) position).phase() == Phase.PLACE;
    }
}
