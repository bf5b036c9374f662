package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The arguments about what a stacking does to the mover's types: which it covers, and which it puts on top. */
final class OwnTypes {
    /** A stack shelters a type from captures that may never come. */
    private static final double FORESIGHT = 0.9;

    /** Unlike a capture by the enemy, a covering is wholly the turn's own doing. */
    private static final double OWN_DOING = 1.3;

    /** By how many are left after the reply. It counts even if another of the type tops the tallest stack, which may be outgrown. */
    private static final double[] LEAST = {3, 3, 2.6, 2, 0.9};

    /** The weights of a type that the worse line ends for want of are multiplied by this. */
    private static final double FATAL = 2;

    /** If the rest of the type falls within two turns, the covering outweighs those captures, and whatever else. */
    private static final double RUNS_OUT = 30;

    /** For a loss that comes late in the line, and so is only partly the turn's doing. */
    private static final double SLIGHT = 0.8;

    private static final double MOST_SLIGHT = 1.5;

    /** A type that is neither scarce nor all single does not look short to a player. */
    private static final double ONLY_AN_ASIDE = 0.5;

    private final Ledger ledger;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;
    private final Stacks poor;

    OwnTypes(Ledger ledger) {
        this.ledger = ledger;
        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
        poor = Stacks.of(worse.after(1), own.side());
    }

    Stream<Argument> arguments() {
        return Stream.of(
                        StackPaths.stacking(worse.turn(1)).flatMap(this::covered),
                        StackPaths.stacking(better.turn(1))
                                .flatMap(built -> sheltered(built).or(() -> secondSheltered(built))))
                .flatMap(Optional::stream);
    }

    private double scale(PieceType type) {
        return ledger.isFatal(own.side(), Optional.of(type)) ? FATAL : 1;
    }

    private boolean lasts(Measure measure, int... turns) {
        return IntStream.of(turns)
                .filter(comparison::reaches)
                .allMatch(count -> comparison.gain(measure, own.side(), count) > 0);
    }

    private Optional<Argument> covered(Slide cover) {
        PieceType type = PieceType.of(cover.target());
        Measure tops = TzaarMeasures.tops(type);
        boolean betterCoversAsFew = StackPaths.stacking(better.turn(1))
                .filter(other -> own.count(PieceType.of(other.target())) <= own.count(type))
                .isPresent();
        int left =
                Math.min(poor.count(type), Stacks.of(worse.after(2), own.side()).count(type));
        boolean isFatal = ledger.isFatal(own.side(), Optional.of(type));
        boolean isLostAnyway = isFatal
                && comparison.bothHave(2)
                && own.holds(cover.to())
                && StackPaths.isTaken(better.stretch(1, 2), cover.to());
        if (isLostAnyway
                || (own.count(type) > (own.tallest(type) >= Stacks.TALL ? Stacks.SCARCE : Ledger.COUNTED) && !isFatal)
                || (betterCoversAsFew && !isFatal)
                || !lasts(tops, 1)
                || ledger.isOnlyPutOff(cover.to())
                || (!isFatal && isCoveredLater(cover))) {
            return Optional.empty();
        }
        boolean isBorneOut = poor.count(type) <= Stacks.SCARCE
                && (isFatal
                        || ((ledger.isFelt(own.side(), type) || poor.isWeak(type))
                                && (lasts(tops, 2, 3, LineSearch.TURNS)
                                        || (lasts(tops, 2, 3, 4)
                                                && (left < 2
                                                        || threatToTheLast(type).isPresent())))));
        double danger = poor.danger(type) - poor.dangerWith(type, own.count(type));
        double weight = isFatal && !worse.hasTurn(5) && poor.count(type) > 0 && !losesATower()
                ? RUNS_OUT
                : isBorneOut
                        ? Math.max(LEAST[left], OWN_DOING * scale(type) * danger)
                        : Math.min(
                                own.isScarce(type) || (own.tallest(type) == 1 && own.isWorthHunting(type))
                                        ? Finding.LEAST_CAUSE
                                        : ONLY_AN_ASIDE,
                                Math.max(
                                        lasts(tops, 2, 3) ? Account.LAST_RESORT : 0,
                                        ledger.thinning(own.side(), type)));
        Claim claim = turn -> Sentence.message(
                "tzaar.type.coversAndLeaves",
                turn,
                TzaarWords.those(type, List.of(cover.to())),
                TzaarWords.tops(poor, type));
        Optional<Claim> spare = StackPaths.stacking(better.turn(1))
                .map(other -> PieceType.of(other.target()))
                .filter(other -> own.count(other) > own.count(type))
                .map(other -> turn -> Sentence.message(
                        "tzaar.type.coversSpare", turn, other.index(), own.name(), Sentence.number(own.count(other))));
        Sentence lead = Sentence.message("tzaar.lead.covering", own.name(), TzaarWords.topsOnBoard(own, type));
        return Optional.of(Argument.fault(
                        new Heading(TzaarIdeas.COVERING_A_TYPE, lead),
                        weight,
                        claim.then(threatToTheLast(type).orElseGet(() -> laterLosses(type))))
                .orAside(Sentence.message("tzaar.aside.covers", TzaarWords.someOf(1, own, type)))
                .against(spare.orElse(turn -> Sentence.message("tzaar.type.coversNone", turn, type.index())))
                .counting(own.side(), tops));
    }

    private boolean isCoveredLater(Slide cover) {
        return Stream.of(3, 5, 7)
                .flatMap(turn -> StackPaths.stacking(better.stretch(turn, turn)).stream())
                .anyMatch(
                        later -> later.to().equals(cover.to()) && later.target().equals(cover.target()));
    }

    private boolean losesATower() {
        return ledger.stacksLost(worse, own.side(), 2).stream()
                .anyMatch(fall -> fall.capture().target().height() > Stacks.TALL);
    }

    /** The reply to the worse turn, and not that to the better, threatens to win on the type. */
    private Optional<Sentence> threatToTheLast(PieceType type) {
        Predicate<ComparedLine> isThreatened = line -> line.hasTurn(3)
                && Stacks.of(line.after(2), own.side()).threatenedTypes().contains(type);
        return isThreatened.test(worse) && !isThreatened.test(better)
                ? Optional.of(Sentence.message("tzaar.type.lastThreatened", Phrase.of(worse.turn(2))))
                : Optional.empty();
    }

    /** Which of the type the worse line goes on to lose. */
    private Sentence laterLosses(PieceType type) {
        List<Cell> taken = ledger.losses(worse, own.side()).stream()
                .filter(fall -> fall.capture().type() == type
                        && own.topped(type).contains(fall.point())
                        && !StackPaths.isTaken(better.stretch(1, LineSearch.TURNS), fall.point()))
                .map(Fall::point)
                .toList();
        return taken.isEmpty() || !lasts(TzaarMeasures.tops(type), LineSearch.TURNS)
                ? Sentence.NONE
                : Sentence.message(
                        "tzaar.type.laterLosses", own.enemy().name(), TzaarWords.points(taken), taken.size());
    }

    /** The better turn puts the type on top of a taller stack than the worse does, then or next turn. */
    private Optional<Argument> sheltered(Slide built) {
        PieceType type = PieceType.of(built.stack());
        Measure height = TzaarMeasures.tallestOf(type);
        StackRole role = new StackRole(ledger, better, built.to());
        Stacks rich = role.own();
        if (worse.isIdle()
                || poor.count(type) == 0
                || isPlentiful(type)
                || rich.tallest(type) <= own.tallest(type)
                || !lasts(height, 1)
                || (!lasts(height, 3) && own.count(type) > Stacks.SCARCE)
                || (Prevention.leavesInDanger(comparison, built.to()) && !ledger.isFelt(own.side(), type))
                || role.isTakenBy(LineSearch.TURNS)) {
            return Optional.empty();
        }
        int left = Math.min(own.count(type), TzaarMeasures.tops(type).of(worse.after(4), own.side()) + 1);
        double weight = Math.max(
                poor.tallest(type) == 1 && !laterLosses(type).equals(Sentence.NONE) ? SLIGHT : 0,
                FORESIGHT * scale(type) * (poor.dangerWith(type, left) - rich.dangerWith(type, left)));
        if (poor.tallest(type) > 1
                && !(ledger.isFelt(own.side(), type)
                        && (poor.tallest(type) < Stacks.TALL || ledger.isFatal(own.side(), Optional.of(type))))) {
            return Optional.empty();
        }
        Claim low = turn -> Sentence.message(
                "tzaar.type.staysLow",
                turn,
                poor.count(type) > Stacks.SCARCE
                        ? Sentence.message("tzaar.words.allOf", type.index())
                        : TzaarWords.those(type, poor.topped(type)),
                poor.tallest(type),
                poor.enemy().name(),
                poor.enemy().tallest());
        return Optional.of(Argument.merit(
                        new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.scarce(own, type)), weight, onTop(role, type))
                .against(low.then(coveredByAnother(type)).then(laterLosses(type)))
                .orAside(onTopInBrief(role, type))
                .counting(own.side(), TzaarMeasures.tops(type), height)
                .doubtedIf(!lasts(height, 3)));
    }

    /** Without it, the count of what is left would not add up. */
    private Sentence coveredByAnother(PieceType type) {
        return StackPaths.covering(worse.turn(1), type)
                .map(cover -> Sentence.message("tzaar.aside.covers", TzaarWords.those(type, List.of(cover.to()))))
                .orElse(Sentence.NONE);
    }

    /** The better turn stacks a single piece of a scarce type, which the worse line leaves single and loses. */
    private Optional<Argument> secondSheltered(Slide built) {
        PieceType type = PieceType.of(built.stack());
        StackRole role = new StackRole(ledger, better, built.to());
        Cell single = StackPaths.origin(better.turn(1), built.to());
        Optional<Cell> left = StackPaths.follow(worse.turn(1), single)
                .filter(point -> poor.at(point).height() == 1);
        if (worse.isIdle()
                || left.isEmpty()
                || isStackedAnyway(type)
                || isPlentiful(type)
                || role.own().count(type)
                        < Stacks.of(worse.after(2), own.side()).count(type)
                || stacked(role.own(), type) <= stacked(poor, type)
                || role.isTakenBy(LineSearch.TURNS)) {
            return Optional.empty();
        }
        double danger = own.dangerWith(type, own.count(type) - 1) - own.danger(type);
        return Fall.allIn(worse, LineSearch.TURNS).stream()
                .filter(fall -> fall.victimParts().equals(Set.of(single)))
                .findFirst()
                .map(fall -> Argument.merit(
                                new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.scarce(own, type)),
                                Math.min(MOST_SLIGHT, Math.max(1, SLIGHT * danger)),
                                onTop(role, type))
                        .against(turn -> Sentence.message(
                                "tzaar.type.leftSingle",
                                turn,
                                TzaarWords.theStack(own.at(single), left.get()),
                                fall.capture().moves()))
                        .orAside(onTopInBrief(role, type))
                        .counting(own.side(), TzaarMeasures.tops(type), TzaarMeasures.tallestOf(type)));
    }

    private boolean isStackedAnyway(PieceType type) {
        return Stream.of(1, 3)
                .flatMap(turn -> StackPaths.stacking(worse.stretch(turn, turn)).stream())
                .anyMatch(built -> PieceType.of(built.stack()) == type);
    }

    /** A type that has a stack already needs fewer pieces. */
    private boolean isPlentiful(PieceType type) {
        return own.count(type) > (own.tallest(type) > 1 ? Stacks.SCARCE : Ledger.COUNTED);
    }

    private static long stacked(Stacks stacks, PieceType type) {
        return stacks.topped(type).stream()
                .filter(point -> stacks.at(point).height() > 1)
                .count();
    }

    private Sentence onTopInBrief(StackRole role, PieceType type) {
        return Sentence.message(
                "tzaar.aside.shelters",
                TzaarWords.someOf(1, own, type),
                role.stack().height());
    }

    private static Claim onTop(StackRole role, PieceType type) {
        return turn -> Sentence.message(
                "tzaar.type.stacked",
                turn,
                type.index(),
                role.stack().height(),
                TzaarWords.point(role.point()),
                Prevention.leavesInDanger(role.ledger().comparison(), role.point()) ? 0 : 1);
    }
}
