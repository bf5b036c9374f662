package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The argument that the better turn makes its forced capture with an attacked piece of a type that is few, which the worse line leaves there and loses. */
record Rescues(Ledger ledger) {
    private static final double SOON = 1;

    /** For a loss that comes late in the line, and so is only partly the turn's doing. */
    private static final double LATE = 0.8;

    Stream<Argument> arguments() {
        ComparedLine worse = comparison().worse();
        return worse.isIdle()
                        || !ledger.stacksLost(worse, comparison().mover(), 2).isEmpty()
                ? Stream.empty()
                : ledger.losses(worse, comparison().mover()).stream()
                        .filter(this::couldHaveCaptured)
                        .flatMap(fall -> argument(fall).stream());
    }

    private boolean couldHaveCaptured(Fall fall) {
        Cell point = fall.point();
        return !fall.capture().takesStack()
                && fall.victimParts().equals(Set.of(point))
                && own().count(fall.capture().type()) <= Ledger.COUNTED
                && !own().attackersOf(point).isEmpty()
                && !StackPaths.captures(comparison().better().turn(1), point).isEmpty();
    }

    private Optional<Argument> argument(Fall fall) {
        Stacks own = own();
        PieceType type = fall.capture().type();
        boolean isSaved = !StackPaths.isTaken(comparison().better().stretch(1, fall.number() + 2), fall.point());
        if (!isSaved && fall.number() > 4) {
            return Optional.empty();
        }
        Claim left = turn -> Sentence.message(
                "tzaar.type.leftAttacked", turn, fall.victim(), fall.capture().moves());
        Claim used = turn -> isSaved
                ? Sentence.message("tzaar.type.rescued", turn, fall.victim())
                : Sentence.message("tzaar.type.capturesFirst", turn, fall.victim());
        Sentence lead = isSaved
                ? Leads.oneAttacked(own, fall.point())
                : Sentence.message("tzaar.lead.captureWithIt", own.stackOn(fall.point()));
        return Optional.of(Argument.fault(
                        new Heading(TzaarIdeas.TYPE_TO_SAFETY, lead), fall.number() <= 4 ? SOON : LATE, left)
                .against(used)
                .orAside(Sentence.message(
                        "tzaar.aside.leaves", fall.victim(), fall.capture().moves()))
                .counting(own.side(), TzaarMeasures.tops(type))
                .doubtedIf(!isSaved || !own.isWorthHunting(type) || own.isSheltered(type)));
    }

    private Stacks own() {
        return Stacks.of(comparison().position(), comparison().mover());
    }

    private Comparison comparison() {
        return ledger.comparison();
    }
}
