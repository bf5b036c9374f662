package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The worse turn builds no stack, and the better builds one. */
final class MissedStacking {
    private static final double WEIGHT = 2.2;

    /** If the worse turn wins a stack instead. */
    private static final double SLIGHT = 0.7;

    /** Late in the game a turn mostly has a sharper fault than its stacking, so any other cause comes first. */
    private static final double LATE = 1.5;

    private static final int MOST_STACKS_WHEN_LATE = 30;

    private final Ledger ledger;
    private final ComparedLine worse;
    private final Stacks own;
    private final List<Capture> instead;

    private MissedStacking(Ledger ledger) {
        this.ledger = ledger;
        worse = ledger.comparison().worse();
        own = Stacks.of(ledger.comparison().position(), ledger.comparison().mover());
        instead = ledger.ownCaptures(worse).toList();
    }

    static Optional<MissedStacking> in(Ledger ledger) {
        return StackPaths.stacking(ledger.comparison().better().turn(1))
                .filter(any ->
                        StackPaths.stacking(ledger.comparison().worse().turn(1)).isEmpty())
                .map(any -> new MissedStacking(ledger));
    }

    /** @param built the better turn's new stack */
    Argument argument(StackRole built) {
        Optional<Sentence> outbuilt = outbuilt();
        Heading heading =
                outbuilt.isPresent() && built.stack().height() > own.enemy().tallest()
                        ? new Heading(TzaarIdeas.HEIGHT_RACE, Leads.race(own))
                        : new Heading(TzaarIdeas.SECOND_STACK, Leads.canBuild(own));
        Optional<Sentence> stacking = outbuilt.or(this::outnumbered);
        Claim waste = waste();
        Claim contrast = turn -> {
            Sentence told = waste.of(turn);
            boolean namesReply = told.parts().contains(Phrase.of(worse.stretch(2, 2)));
            return told.then(unstackedLoss(built)
                    .or(() -> stacking.filter(any -> !namesReply))
                    .orElse(Sentence.NONE));
        };
        return Argument.merit(
                        heading,
                        built.isLost() ? SLIGHT : weight(),
                        built.achievement().then(purpose(built)).then(built.loss()))
                .against(contrast)
                .counting(own.side(), TzaarMeasures.TALLEST, TzaarMeasures.CAPTURES, TzaarMeasures.STACKED);
    }

    /** A scarce type on top, or the enemy's height reached; else that it is safe. */
    private Sentence purpose(StackRole built) {
        PieceType type = PieceType.of(built.stack());
        int height = built.stack().height();

        if (built.isTakenBy(LineSearch.TURNS)) {
            return Sentence.NONE;
        }
        boolean wasSingle = built.parts().stream()
                .noneMatch(
                        part -> own.topped(type).contains(part) && own.at(part).height() > 1);
        if (wasSingle && built.own().count(type) == own.count(type) && own.count(type) <= Stacks.SCARCE + 1) {
            return Sentence.message(
                    "tzaar.role.shelters", own.name(), TzaarWords.topsOnBoard(own, type), own.count(type));
        }
        return height >= own.enemy().tallest() && own.tallest() < own.enemy().tallest()
                ? Sentence.message("tzaar.role.catchesUp", own.enemy().name())
                : built.safety();
    }

    private double weight() {
        boolean isLate = own.position().setup().pieces().size() <= MOST_STACKS_WHEN_LATE;
        return winsAStack() ? SLIGHT : isLate ? LATE : WEIGHT;
    }

    private boolean winsAStack() {
        return instead.stream().anyMatch(Capture::takesStack);
    }

    /** What the worse turn does instead of building, and why that is not enough. */
    Claim waste() {
        List<Capture> captures = Capture.allIn(worse.turn(1)).toList();
        if (captures.size() < 2) {
            return turn -> Sentence.message("tzaar.spending.passes", turn);
        }
        Claim bare = turn -> Sentence.message("tzaar.spending.capturesTwice", turn);
        return winsAStack() ? bare : futile(instead.isEmpty() ? captures : instead, bare);
    }

    /** Why the enemy does not miss the scarcest of the pieces that only the worse turn takes. */
    private Claim futile(List<Capture> captures, Claim bare) {
        Stacks left = Stacks.of(worse.after(1), own.enemy().side());
        PieceType type =
                Collections.min(captures.stream().map(Capture::type).toList(), Comparator.comparingInt(left::count));
        return shelter(left, type)
                .map(why -> bare.then(
                        Sentence.message("tzaar.spending.inVain", left.name(), TzaarWords.tops(left, type), why)))
                .orElseGet(() -> left.count(type) < Stacks.SCARCE || captures.size() > 1
                        ? bare
                        : turn -> Sentence.message(
                                "tzaar.spending.takesSpare",
                                turn,
                                type.index(),
                                left.name(),
                                Sentence.number(left.count(type))));
    }

    /** How one of a type that is worth counting is kept safe in the worse line. */
    private Optional<Sentence> shelter(Stacks left, PieceType type) {
        int count = left.count(type);
        if (count > Ledger.COUNTED) {
            return Optional.empty();
        }
        if (left.isSheltered(type)) {
            return Optional.of(Sentence.message("tzaar.spending.tooTall", count, left.tallest(type)));
        }
        Stacks next = Stacks.of(worse.after(2), left.side());
        return lasting(left, type, 1)
                .filter(point -> !left.isInReach(point))
                .map(point -> Sentence.message(
                        "tzaar.spending.onAStack", count, left.at(point).height(), TzaarWords.point(point)))
                .or(() -> lasting(next, type, 2)
                        .filter(any -> worse.hasTurn(2) && left.tallest(type) == 1)
                        .map(point -> Sentence.message(
                                "tzaar.spending.stacksOne",
                                Phrase.of(worse.turn(2)),
                                count,
                                next.at(point).height())));
    }

    /** The tallest stack of the type, after so many turns, that the rest of the line does not take. */
    private Optional<Cell> lasting(Stacks stacks, PieceType type, int turns) {
        return stacks.topped(type).stream()
                .filter(point -> stacks.at(point).height() > 1
                        && StackPaths.followCovered(worse.stretch(turns + 1, LineSearch.TURNS), point)
                                .isPresent())
                .max(Comparator.comparingInt(point -> stacks.at(point).height()));
    }

    /** A piece of a scarce type that the better turn stacks for good, and that the worse line soon loses. */
    private Optional<Sentence> unstackedLoss(StackRole built) {
        return ledger.losses(worse, own.side()).stream()
                .filter(fall -> fall.number() <= 4
                        && !fall.capture().takesStack()
                        && built.parts().contains(fall.point()))
                .filter(fall -> own.isScarce(fall.capture().type()))
                .filter(fall -> fall.victimAfter(0).equals(fall.point()) && !built.isTakenBy(LineSearch.TURNS))
                .findFirst()
                .map(fall -> Sentence.message(
                        "tzaar.spending.leftSingle",
                        fall.victim(),
                        fall.capture().moves()));
    }

    private Optional<Slide> enemyStacking() {
        return StackPaths.stacking(worse.stretch(2, 2));
    }

    /** The reply's stack, if it overtakes a tallest stack that the better turn raises. */
    private Optional<Sentence> outbuilt() {
        int low = TzaarMeasures.TALLEST.of(worse.after(1), own.side());
        return enemyStacking()
                .filter(built -> StackPaths.heightAfter(built) > low
                        && ledger.comparison().gain(TzaarMeasures.TALLEST, own.side(), 1) > 0)
                .map(built -> Sentence.message(
                                "tzaar.spending.outbuilt",
                                Phrase.of(worse.turn(2)),
                                StackPaths.heightAfter(built),
                                low,
                                own.name())
                        .then(TzaarWords.threats(worse.after(2), built.to())));
    }

    /** The reply's stacking, if the enemy then has more pieces in stacks. */
    private Optional<Sentence> outnumbered() {
        int theirs = TzaarMeasures.STACKED.of(worse.after(2), own.enemy().side());
        int ours = TzaarMeasures.STACKED.of(worse.after(2), own.side());
        return enemyStacking()
                .filter(any -> theirs > ours + 1 && Capture.allIn(worse.turn(2)).noneMatch(Capture::takesStack))
                .map(built -> Sentence.message(
                        "tzaar.spending.outnumbered",
                        own.enemy().name(),
                        theirs,
                        ours,
                        Slide.allIn(worse.turn(2)).get(0).to().equals(built.to())
                                ? Phrase.of(worse.turn(2))
                                : TzaarWords.move(built)));
    }
}
