package etude.games.tzaar.ideas;

import etude.games.tzaar.board.PieceType;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Captures count when they take the type that the enemy is likeliest to run out of. */
final class HuntedType extends TzaarIdea {
    HuntedType() {
        super(
                "hunted-type",
                Messages.get("tzaar.huntedType"),
                Messages.get("tzaar.huntedType.advice"),
                "last-of-a-type",
                "hidden-weakness");
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Stacks enemy = Stacks.of(comparison.position(), comparison.opponent());
        return PieceType.ALL.stream()
                .filter(type -> TwoWeakTypes.other(enemy, type).isEmpty())
                .flatMap(type -> new MissedHunt(comparison, type).findings(lead(enemy, type)));
    }

    /** The key takes one of the type head on, or the line pursues a lone piece, or one type over several turns. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        Stacks enemy = solution.enemy();
        Optional<PieceType> pursued = solution.fallenType()
                .filter(type -> solution.line().turns().size() > 3
                        || (!solution.key().end().isOver()
                                && (enemy.count(type) == 1
                                        ? enemy.tallest(type) == 1
                                        : StackPaths.stacking(solution.key()).isEmpty())));
        return Capture.allIn(solution.key())
                .filter(capture -> capture.route() == Capture.Route.DIRECT
                        && solution.matters(capture.slide())
                        && (solution.fallenType().isPresent()
                                || solution.enemy().isWeak(capture.type())))
                .findFirst()
                .map(Capture::type)
                .or(() -> pursued)
                .map(type -> lead(enemy, type));
    }

    @Override
    Optional<Sentence> namesLoss(Stacks loser, Optional<PieceType> lostType) {
        return lostType.map(type -> lead(loser, type));
    }

    private static Sentence lead(Stacks hunted, PieceType type) {
        Phrase name = TzaarWords.type(hunted, type);
        int count = hunted.count(type);
        List<Phrase> stacked = PieceType.ALL.stream()
                .filter(other -> other != type && hunted.count(other) <= count && hunted.tallest(other) > 1)
                .map(other -> TzaarWords.type(hunted, other))
                .toList();
        if (hunted.tallest(type) == 1 && count > 1 && !stacked.isEmpty()) {
            return Sentence.message(
                    "tzaar.huntedType.easiest", hunted.name(), name, Sentence.number(count), Sentence.listing(stacked));
        }
        return hunted.tallest(type) == 1
                ? Sentence.message("tzaar.huntedType.unstacked", hunted.name(), name, count, Sentence.number(count))
                : Sentence.message("tzaar.huntedType.stacked", hunted.name(), name, count, Sentence.number(count));
    }
}
