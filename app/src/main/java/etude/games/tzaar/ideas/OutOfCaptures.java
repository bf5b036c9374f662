package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every turn must begin with a capture, so the side whose captures run out first loses. */
final class OutOfCaptures extends TzaarIdea {
    /** How near to losing a side is with so many captures to begin its turn with. */
    private static final double[] DANGER = {12, 8, 5.5, 4, 2.8, 1.9, 1.2, 0.7, 0.3, 0};

    /** With more captures than this, a side is not yet short of them. */
    private static final int FEW = 6;

    /** More than this sound like plenty, and are no reason by themselves. */
    private static final int SHORT = 3;

    OutOfCaptures() {
        super(
                "out-of-captures",
                Messages.get("tzaar.outOfCaptures"),
                Messages.get("tzaar.outOfCaptures.advice"),
                "no-capture-left",
                "saving-pass");
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        return Stream.of(shortage(comparison, comparison.mover(), 2), shortage(comparison, comparison.opponent(), 1))
                .flatMap(Optional::stream);
    }

    /** Counts when the side's next turn begins. The turn itself must have made a difference. */
    private static Optional<Finding> shortage(Comparison comparison, Side side, int turns) {
        Measure captures = TzaarMeasures.CAPTURES;
        boolean caused =
                comparison.worse().isIdle() ? side == comparison.mover() : comparison.gain(captures, side, 1) > 0;
        if (!caused
                || comparison.gain(captures, side, turns) <= 0
                || captures.of(comparison.worseFor(side).after(turns), side) > SHORT) {
            return Optional.empty();
        }
        double weight = comparison.lasting(
                later -> danger(comparison.worseFor(side).after(later), side)
                        - danger(comparison.worseFor(side.opponent()).after(later), side),
                turns);
        Sentence lead = lead(Stacks.of(comparison.position(), side));
        return Optional.of(new Finding(weight, lead, lead, comparison.evidence(captures, side, turns, line -> {
            String left = TzaarWords.captures(captures.of(line.after(turns), side));
            return turns == 1 || !line.hasTurn(2)
                    ? Sentence.message("tzaar.outOfCaptures.left", line.name(), comparison.name(side), left)
                    : Sentence.message(
                            "tzaar.outOfCaptures.afterReply",
                            line.name(),
                            Phrase.of(line.turn(2)),
                            comparison.name(side),
                            left);
        })));
    }

    private static double danger(Position position, Side side) {
        return DANGER[Math.min(DANGER.length - 1, Stacks.of(position, side).captures())];
    }

    /** The enemy runs out of captures, or the hero is short of them and the key spares or adds some. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        if (solution.winsOnCaptures()) {
            return Optional.of(lead(solution.enemy()));
        }
        Stacks hero = solution.hero();
        boolean passes = solution.key().moves().stream().anyMatch(Move::isPass);
        boolean spares = !solution.line().endsInWin()
                && hero.captures() <= FEW
                && hero.threatenedTypes().isEmpty()
                && (passes || solution.heroAfterKey().captures() >= hero.captures());
        return spares ? Optional.of(lead(hero)) : Optional.empty();
    }

    @Override
    Optional<Sentence> namesLoss(Stacks loser, Optional<PieceType> lostType) {
        return lostType.isEmpty() ? Optional.of(lead(loser)) : Optional.empty();
    }

    private static Sentence lead(Stacks stacks) {
        List<Cell> attackers = stacks.where(stack -> true).stream()
                .filter(point -> !stacks.targetsOf(point).isEmpty())
                .toList();
        Phrase captures = Phrase.of(TzaarWords.captures(stacks.captures()), attackers);
        return stacks.captures() <= FEW
                ? Sentence.message("tzaar.outOfCaptures.few", stacks.name(), captures)
                : Sentence.message("tzaar.outOfCaptures.dwindling", stacks.name());
    }
}
