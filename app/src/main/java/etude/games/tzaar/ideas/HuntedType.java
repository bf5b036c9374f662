package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Captures count when they take the type that the enemy is likeliest to run out of. */
final class HuntedType extends TzaarIdea {
    /** A capture of the right type keeps its worth, since the hunt goes on. */
    private static final double SCALE = 1.3;

    /** With more left, even the weakest type is not yet hunted. */
    private static final int FEW = 5;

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
                .flatMap(type -> missed(comparison, type, lead(enemy, type)).stream());
    }

    /** The better turn takes more of a type than the worse, and the worse line does not catch up. */
    static Optional<Finding> missed(Comparison comparison, PieceType type, Sentence lead) {
        Side rival = comparison.opponent();
        Measure tops = TzaarMeasures.tops(type);
        if (comparison.worse().isIdle() || comparison.gain(tops, rival, 1) <= 0) {
            return Optional.empty();
        }
        Stacks enemy = Stacks.of(comparison.position(), rival);
        double weight = enemy.dangerWith(type, tops.of(comparison.better().after(1), rival))
                - enemy.dangerWith(type, tops.of(comparison.worse().after(1), rival));
        boolean caughtUp = comparison.reaches(3) && comparison.gain(tops, rival, 3) <= 0;
        return Optional.of(new Finding(
                Math.max(
                        SCALE * weight / (caughtUp ? 2 : 1),
                        type == enemy.weakest() && enemy.count(type) <= FEW ? SLIGHT : 0),
                lead,
                lead,
                comparison.evidence(tops, rival, 1, line -> {
                    Stacks left = Stacks.of(line.after(1), rival);
                    List<Cell> taken = StackPaths.captures(line.turn(1), rival, type).stream()
                            .map(Slide::to)
                            .toList();
                    return taken.isEmpty()
                            ? Sentence.message(
                                    "tzaar.huntedType.spared", line.name(), left.name(), TzaarWords.tops(left, type))
                            : Sentence.message(
                                    "tzaar.huntedType.taken",
                                    line.name(),
                                    TzaarWords.points(taken),
                                    left.name(),
                                    TzaarWords.tops(left, type));
                })));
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
        return hunted.tallest(type) == 1
                ? Sentence.message("tzaar.huntedType.unstacked", hunted.name(), name, count, Sentence.number(count))
                : Sentence.message("tzaar.huntedType.stacked", hunted.name(), name, count, Sentence.number(count));
    }
}
