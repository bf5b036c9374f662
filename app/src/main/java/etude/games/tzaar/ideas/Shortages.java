package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Side;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments about a side that is running out of captures. */
final class Shortages {
    /** How near to losing a side is with so many stacks to capture. */
    private static final double[] DANGER = {14, 8, 5, 3, 1.8, 1, 0.5, 0};

    /** More than this sound like plenty, unless the other line has clearly more. */
    private static final int SHORT = 2;

    private static final double FATAL = 2;
    private static final double USED_UP = 3;

    private final Ledger ledger;
    private final Comparison comparison;

    Shortages(Ledger ledger) {
        this.ledger = ledger;
        comparison = ledger.comparison();
    }

    /** Each side's are counted as its next turn begins. A later count is nothing that a player could see coming. */
    Stream<Argument> arguments() {
        return Stream.of(shortage(comparison.mover(), 2), shortage(comparison.opponent(), 1), usedUp())
                .flatMap(Optional::stream);
    }

    /** The worse turn captures twice and the better once, and the mover ends without a capture. */
    private Optional<Argument> usedUp() {
        List<Capture> spent = ledger.ownCaptures(comparison.worse()).toList();
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        if (!ledger.isFatal(own.side(), Optional.empty())
                || spent.isEmpty()
                || Capture.allIn(comparison.worse().turn(1)).count()
                        <= Capture.allIn(comparison.better().turn(1)).count()) {
            return Optional.empty();
        }
        Sentence target = spent.get(spent.size() - 1).taken();
        return Optional.of(Argument.fault(
                        new Heading(TzaarIdeas.OUT_OF_CAPTURES, Leads.captures(own)),
                        USED_UP,
                        turn -> Sentence.message("tzaar.shortage.usedUp", turn, target))
                .against(turn -> Sentence.message("tzaar.shortage.once", turn))
                .counting(own.side(), TzaarMeasures.CAPTURES));
    }

    private static List<Cell> targets(ComparedLine line, int turns, Side side) {
        return List.copyOf(((TzaarPosition) line.after(turns)).capturable(side.opponent()));
    }

    private static double danger(List<Cell> targets) {
        return DANGER[Math.min(DANGER.length - 1, targets.size())];
    }

    private Optional<Argument> shortage(Side side, int turns) {
        boolean isOwn = side == comparison.mover();
        ComparedLine poor = comparison.worseFor(side);
        ComparedLine rich = comparison.worseFor(side.opponent());
        boolean endsSo = ledger.isFatal(side, Optional.empty());
        if ((!endsSo && poor.provenEnd().isPresent())
                || !comparison.bothHave(turns)
                || comparison.gain(TzaarMeasures.CAPTURES, side, turns) <= 0
                || (comparison.worse().isIdle() && turns != 2)) {
            return Optional.empty();
        }
        List<Cell> few = targets(poor, turns, side);
        List<Cell> more = targets(rich, turns, side);
        if (few.size() >= more.size()
                || few.size() > (more.size() >= few.size() + 2 ? SHORT + (endsSo ? 3 : 2) : SHORT)) {
            return Optional.empty();
        }
        double weight = (danger(few) - danger(more)) * (endsSo ? FATAL : 1);
        Heading heading =
                new Heading(TzaarIdeas.OUT_OF_CAPTURES, Leads.captures(Stacks.of(comparison.position(), side)));
        String name = comparison.name(side);
        Claim claim = turn -> Sentence.message(
                "tzaar.shortage.few",
                turn,
                name,
                TzaarWords.targets(few),
                few.size(),
                turns,
                Phrase.of(poor.stretch(2, 2)));
        Claim contrast = turn -> Sentence.message(
                "tzaar.shortage.more",
                turn,
                name,
                Phrase.of(Sentence.number(more.size()), more),
                more.size(),
                turns,
                Phrase.of(rich.stretch(2, 2)));
        return Optional.of((isOwn ? Argument.fault(heading, weight, claim) : Argument.merit(heading, weight, claim))
                .against(contrast)
                .counting(side, TzaarMeasures.CAPTURES));
    }
}
