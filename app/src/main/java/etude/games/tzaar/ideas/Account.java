package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.game.Verdict;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments of a comparison that could be its cause, the weightiest first. */
final class Account {
    /** An argument may lead if it has this share of the greatest weight. The position's other turns then decide. */
    private static final double RIVAL_SHARE = 0.9;
    /** To do nothing always costs something, and less than this is no threat. */
    private static final double LEAST_THREAT = 1.2;
    /** The most that an argument weighs if it cannot say what the other turn does otherwise. */
    private static final double ONE_SIDED = 0.9;
    /** Less than this does not make up for a stack. */
    private static final double WORTH_A_STACK = 1.6;

    /** A weightier argument needs no later turns to bear it out. */
    private static final double PLAIN = 2;

    /** In so many turns of both sides, a player can follow a proven loss to its end. */
    private static final int SOON = 6;

    private final Comparison comparison;
    private final Ledger ledger;
    private final Optional<ProvenLoss> proof;
    private final Optional<Finishes> finishes;
    private final Telling telling;
    private final Optional<LikelyLoss> likely;
    private final List<Argument> arguments;

    private Account(Comparison comparison) {
        this.comparison = comparison;
        ledger = new Ledger(comparison);
        proof = ProvenLoss.of(comparison);
        Spending spending = new Spending(ledger);
        finishes = proof.map(end -> new Finishes(ledger, spending, end));
        telling = new Telling(ledger, spending, proof);
        Stream<Argument> merits = comparison.worse().isIdle()
                ? Stream.empty()
                : Stream.of(
                                new Gains(ledger, spending).arguments(),
                                new Chases(ledger, spending).arguments(),
                                new Pursuits(ledger).arguments(),
                                spending.arguments())
                        .flatMap(some -> some);
        Stream<Argument> found = Stream.of(
                        Loss.arguments(ledger),
                        new WastedStacking(ledger).arguments(),
                        merits,
                        new Heights(ledger, spending).arguments(),
                        new OwnTower(ledger).arguments(),
                        new EnemyTower(ledger).arguments(),
                        new IdleStacks(comparison).arguments(),
                        new OwnTypes(ledger).arguments(),
                        new Hunts(comparison).arguments(),
                        new WinningThreats(comparison).arguments(),
                        new Forks(ledger).arguments(),
                        new Shortages(ledger).arguments())
                .flatMap(some -> some)
                .map(Account::discounted)
                .filter(this::couldBeTheCause);
        List<Argument> causes = Stream.concat(finishes.stream().flatMap(Finishes::arguments), found)
                .toList();
        boolean isInDoubt = comparison.isEstimated()
                && comparison.bothHave(2)
                && causes.stream().allMatch(argument -> argument.weight() < Finding.LEAST_CAUSE);
        likely = isInDoubt
                ? LikelyLoss.of(comparison)
                        .filter(end -> causes.isEmpty()
                                ? end.isPlain()
                                : causes.stream().anyMatch(end::bearsOut))
                : Optional.empty();
        arguments = causes.stream()
                .filter(argument -> likely.map(end -> end.bearsOut(argument)).orElse(true))
                .sorted(Comparator.comparingDouble(Argument::weight).reversed())
                .toList();
    }

    static Account of(Comparison comparison) {
        return comparison.once(Account.class, Account::new);
    }

    private static Argument discounted(Argument argument) {
        return argument.contrast().isPresent()
                        || argument.winsAStackBy(2)
                        || winsATower(argument)
                        || argument.fall().filter(Fall::isHandedOver).isPresent()
                ? argument
                : argument.weighing(Math.min(ONE_SIDED, argument.weight()));
    }

    private static boolean winsATower(Argument argument) {
        return !argument.isFault()
                && argument.winsAStackBy(3)
                && argument.fall().orElseThrow().capture().target().height() > Stacks.TALL;
    }

    /** A proven game is decided by what a side runs out of, and no slight argument is worth a stack. */
    private boolean couldBeTheCause(Argument argument) {
        if (argument.weight() <= (comparison.worse().isIdle() ? LEAST_THREAT : 0)) {
            return false;
        }
        return proof.isPresent()
                ? (ledger.isFatal(argument) || decidesByAStack(argument))
                        && proof.get().leavesRoomFor(argument)
                : isBorneOut(argument)
                        && (argument.weight() >= WORTH_A_STACK
                                || argument.winsAStackBy(4)
                                || !ledger.betterLineHasLess());
    }

    /** A slight argument about a type stands only if the lines go on to show that type in danger. */
    private boolean isBorneOut(Argument argument) {
        return argument.weight() > PLAIN
                || argument.fall().filter(fall -> fall.number() == 2).isPresent()
                || comparison.worse().isIdle()
                || !TzaarIdeas.ABOUT_TYPES.contains(argument.heading().idea())
                || Stream.of(Side.values())
                        .anyMatch(side -> PieceType.ALL.stream()
                                .anyMatch(type ->
                                        argument.isAbout(side, Optional.of(type)) && ledger.isFelt(side, type)));
    }

    /** A stack of another type decides only if it falls at once, or in a game that goes on for long enough to miss it. */
    private boolean decidesByAStack(Argument argument) {
        ComparedLine worse = comparison.worse();
        boolean losesSoon = worse.verdict().kind() == Verdict.Kind.LOSS && !worse.hasTurn(SOON + 1);
        return argument.winsAStackBy(losesSoon ? 2 : 4)
                && !isLostInTheWinToo(argument)
                && argument.fall().filter(ledger::isMatched).isEmpty();
    }

    private boolean isLostInTheWinToo(Argument argument) {
        return argument.isFault()
                && comparison.better().provenEnd().isPresent()
                && argument.fall().filter(ledger::isEverMatched).isPresent();
    }

    Optional<Finding> ledBy(TzaarIdea idea) {
        if (proof.isPresent() && (arguments.isEmpty() || proof.get().speaksForItself())) {
            return proof.filter(end -> end.heading().idea().equals(idea))
                    .map(end -> end.alone(
                            defence(),
                            finishes.flatMap(Finishes::defenceRuledOut)
                                    .map(claim -> claim.of(telling.name(comparison.better())))));
        }
        if (likely.isPresent()) {
            return ledBy(idea, likely.get());
        }
        return arguments.stream()
                .filter(argument -> argument.heading().idea().equals(idea)
                        && argument.weight() >= RIVAL_SHARE * arguments.get(0).weight())
                .findFirst()
                .flatMap(main -> finding(twoSided(main), weightOf(main)));
    }

    private Optional<Finding> finding(Argument main, double weight) {
        Sentence lead = main.heading().lead();
        return evidence(main, telling.ofWorse(main), telling.ofBetter(main))
                .map(evidence -> new Finding(weight, lead, lead, evidence));
    }

    /** Where the lines show little, the forecast says what matters, and only an argument about that is told. */
    private Optional<Finding> ledBy(TzaarIdea idea, LikelyLoss end) {
        Optional<Argument> main = arguments.stream().findFirst().map(this::twoSided);
        Heading heading = main.map(Argument::heading).orElseGet(end::heading);
        if (!heading.idea().equals(idea)) {
            return Optional.empty();
        }
        return Optional.of(main.map(told -> end.after(heading, telling.ofWorse(told), telling.ofBetter(told)))
                .orElseGet(() -> end.alone(telling.deed(comparison.worse()), telling.deed(comparison.better()))));
    }

    /**
     * Where an argument has nothing to say of the other turn, the weightiest about that turn speaks. So does a stack that the better
     * turn wins, where all that it does about a loss is not to build the victim.
     */
    private Argument twoSided(Argument main) {
        boolean isSelfMade = main.isFault()
                && main.fall()
                        .filter(fall -> fall.capture().takesStack()
                                && fall.victimParts().size()
                                        == fall.capture().target().height())
                        .isPresent();
        Optional<Argument> win = arguments.stream()
                .filter(other -> isSelfMade && !other.isFault() && other.winsAStackBy(3))
                .findFirst();
        return main.against(win.map(Argument::claim)
                .or(main::contrast)
                .or(() -> arguments.stream()
                        .filter(other -> other.isFault() != main.isFault()
                                && other.contrast().isPresent()
                                && other.weight() > ONE_SIDED)
                        .map(Argument::claim)
                        .findFirst()));
    }

    /** However slight the weightiest argument is, it is worth saying. */
    private double weightOf(Argument main) {
        return main.weight() / Math.min(1, arguments.get(0).weight());
    }

    /** What the better turn does about the weightiest fault of the worse. */
    private Optional<Sentence> defence() {
        return arguments.stream()
                .limit(1)
                .filter(Argument::isFault)
                .flatMap(fault -> fault.contrast().stream())
                .findFirst()
                .or(() -> finishes.flatMap(Finishes::defence))
                .map(claim -> claim.of(telling.name(comparison.better())));
    }

    /** The first count that bears the argument out within four turns. Where it lies further off, any that speaks for the better line. */
    private Optional<Evidence> evidence(Argument main, Sentence ofWorse, Sentence ofBetter) {
        Stream<Argument.Count> any = Stream.of(comparison.mover(), comparison.opponent())
                .flatMap(side -> TzaarMeasures.GENERAL.stream().map(measure -> new Argument.Count(measure, side)));
        return firstOf(main.counts().stream(), ofWorse, ofBetter)
                .or(() -> proof.map(end -> comparison.proofEvidence(end.loser().side(), ofWorse, ofBetter)))
                .or(() -> firstOf(any, ofWorse, ofBetter));
    }

    private Optional<Evidence> firstOf(Stream<Argument.Count> counts, Sentence ofWorse, Sentence ofBetter) {
        return counts.flatMap(count -> Comparison.HORIZONS.stream()
                        .filter(turns -> comparison.gain(count.measure(), count.side(), turns) > 0)
                        .map(turns -> comparison.evidence(count.measure(), count.side(), turns, ofWorse, ofBetter)))
                .findFirst();
    }
}
