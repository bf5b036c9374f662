package etude.games.tzaar.ideas;

import etude.games.tzaar.board.PieceType;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** One turn can save one type, and seldom two. */
final class TwoWeakTypes extends TzaarIdea {
    TwoWeakTypes() {
        super(
                "two-weak-types",
                Messages.get("tzaar.twoWeakTypes"),
                Messages.get("tzaar.twoWeakTypes.advice"),
                "double-threat");
    }

    /** If a type is weak, another that is weak too. */
    static Optional<PieceType> other(Stacks stacks, PieceType type) {
        return PieceType.ALL.stream()
                .filter(other -> other != type && stacks.isWeak(type) && stacks.isWeak(other))
                .findFirst();
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Stacks enemy = Stacks.of(comparison.position(), comparison.opponent());
        return PieceType.ALL.stream()
                .flatMap(type -> other(enemy, type).stream()
                        .flatMap(other -> new MissedHunt(comparison, type).findings(lead(enemy, type, other))));
    }

    @Override
    Optional<Sentence> shownIn(Solution solution) {
        return attacked(solution.enemy(), solution);
    }

    @Override
    Optional<Finding> refutes(ProvenLoss end) {
        Stacks loser = end.loser();
        return attacked(loser, end.winningLine())
                .filter(lead -> PieceType.ALL.stream().filter(loser::isWeak).count() > 1)
                .map(end::refutedBy);
    }

    /** The first turn threatens one type, and the game is won on another. */
    private static Optional<Sentence> attacked(Stacks loser, Solution win) {
        return win.fallenType()
                .filter(fallen -> !win.key().end().isOver())
                .flatMap(fallen -> win.heroAfterKey().enemy().threatenedTypes().stream()
                        .filter(type -> type != fallen)
                        .findFirst()
                        .map(other -> lead(loser, fallen, other)));
    }

    private static Sentence lead(Stacks stacks, PieceType one, PieceType other) {
        return Sentence.message(
                "tzaar.twoWeakTypes.lead",
                stacks.name(),
                TzaarWords.topsOnBoard(stacks, one),
                TzaarWords.topsOnBoard(stacks, other));
    }
}
