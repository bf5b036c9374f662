package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.game.Verdict;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Sentence;
import java.util.ArrayList;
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

    /** The weight of what is true and plain to see, though the lines make nothing of it. */
    static final double LAST_RESORT = 0.31;

    /** All that is told must weigh so much together. */
    private static final double WORTH_TELLING = 0.6;

    /** The weights of arguments in a proven game. */
    private static final double LOW_STACK = 2.5;

    private static final double FATAL = 2;
    private static final double QUICK_WIN = 16;

    /** Besides the main argument so many are told in brief, if each has this share of its weight. */
    private static final int ASIDES = 2;

    private static final double ASIDE_SHARE = 0.25;
    /** The most that an argument weighs if it cannot say what the other turn does otherwise. */
    private static final double ONE_SIDED = 0.9;
    /** Less than this does not make up for a stack. */
    private static final double WORTH_A_STACK = 1.6;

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
        List<Argument> found = found(spending);
        List<Argument> causes = Stream.concat(
                        finishes.stream().flatMap(Finishes::arguments),
                        found.stream().filter(argument -> !argument.isDoubtful()))
                .toList();
        boolean isInDoubt = comparison.isEstimated()
                && comparison.bothHave(2)
                && causes.stream().allMatch(argument -> argument.weight() < Finding.LEAST_CAUSE);
        likely = isInDoubt
                ? LikelyLoss.of(comparison)
                        .filter(end -> comparison.isDecisive()
                                || (causes.isEmpty()
                                        ? end.isPlain()
                                        : causes.stream().anyMatch(end::bearsOut)))
                : Optional.empty();
        List<Argument> toTell = causes.isEmpty() && likely.isEmpty() && comparison.isEstimated() ? found : causes;
        arguments = toTell.stream()
                .filter(argument -> likely.map(end -> end.bearsOut(argument)).orElse(true))
                .sorted(Comparator.comparingDouble(Argument::weight).reversed())
                .toList();
    }

    static Account of(Comparison comparison) {
        return comparison.once(Account.class, Account::new);
    }

    private List<Argument> found(Spending spending) {
        Stream<Argument> merits = comparison.worse().isIdle()
                ? Stream.empty()
                : Stream.of(
                                new Gains(ledger, spending).arguments(),
                                new Chases(ledger).arguments(),
                                new Hunts(ledger, spending).arguments(),
                                RivalStacks.arguments(ledger),
                                spending.onlyBuilder().stream())
                        .flatMap(some -> some);
        return Stream.of(
                        Loss.arguments(ledger),
                        new WastedStacking(ledger).arguments(),
                        merits,
                        new Heights(ledger, spending).arguments(),
                        new OwnTower(ledger).arguments(),
                        new EnemyTower(ledger).arguments(),
                        new OwnTypes(ledger).arguments(),
                        new Rescues(ledger).arguments(),
                        new WinningThreats(comparison).arguments(),
                        new Forks(ledger).arguments(),
                        new Raids(ledger).arguments(),
                        new Shortages(ledger).arguments())
                .flatMap(some -> some)
                .map(Account::discounted)
                .filter(argument -> proof.isEmpty() || !argument.isDoubtful())
                .map(this::inAProof)
                .filter(this::couldBeTheCause)
                .toList();
    }

    private static Argument discounted(Argument argument) {
        return argument.contrast().isPresent()
                        || argument.winsAStackBy(4)
                        || argument.fall().filter(Fall::isHandedOver).isPresent()
                ? argument
                : argument.weighing(Math.min(ONE_SIDED, argument.weight()));
    }

    /** In a proven game the lowest of stacks counts for less than what a side runs out of, and a quick win for more than any fault. */
    private Argument inAProof(Argument argument) {
        if (proof.isEmpty()) {
            return argument;
        }
        ComparedLine better = comparison.better();
        if (ledger.isFatal(argument)) {
            boolean winsQuickly =
                    !argument.isFault() && better.verdict().kind() == Verdict.Kind.WIN && !better.hasTurn(4);
            return argument.weighing(Math.max(winsQuickly ? QUICK_WIN : FATAL, argument.weight()));
        }
        return argument.fall()
                        .filter(fall -> fall.capture().target().height() < Stacks.TALL)
                        .isPresent()
                ? argument.weighing(Math.min(LOW_STACK, argument.weight()))
                : argument;
    }

    /** A proven game is decided by what a side runs out of, and no slight argument is worth a stack. */
    private boolean couldBeTheCause(Argument argument) {
        if (argument.weight() <= (comparison.worse().isIdle() ? LEAST_THREAT : 0)
                || (proof.isEmpty() && isAboutTheWrongType(argument))) {
            return false;
        }
        return proof.isPresent()
                ? (ledger.isFatal(argument) || decidesByAStack(argument))
                        && proof.get().leavesRoomFor(argument)
                : argument.weight() >= WORTH_A_STACK || argument.winsAStackBy(4) || !ledger.betterLineHasLess();
    }

    /** Whether it is slight and about one type, where a line ends for want of another. */
    private boolean isAboutTheWrongType(Argument argument) {
        Side mover = comparison.mover();
        return argument.weight() < Finding.LEAST_CAUSE
                && !ledger.isFatal(argument)
                && PieceType.ALL.stream()
                        .anyMatch(type ->
                                Stream.of(Side.values()).anyMatch(side -> ledger.isFatal(side, Optional.of(type))))
                && PieceType.ALL.stream().anyMatch(type -> argument.isAbout(mover, Optional.of(type)));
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
                .filter(this::isWorthTelling)
                .flatMap(this::finding);
    }

    /** The weightiest argument, however slight. */
    Optional<Finding> asLastResort(TzaarIdea idea) {
        return arguments.stream()
                .findFirst()
                .filter(main ->
                        comparison.isEstimated() && main.heading().idea().equals(idea))
                .flatMap(this::finding);
    }

    /** If it is not, other turns and deeper searches are tried first. */
    private boolean isWorthTelling(Argument main) {
        boolean needsAPlainCause = comparison.isEstimated()
                && comparison.isDecisive()
                && main.fall().filter(Fall::leavesFew).isEmpty();
        return weight(main, asides(main, merit(main))) >= (needsAPlainCause ? Finding.LEAST_CAUSE : WORTH_TELLING);
    }

    private static double weight(Argument main, List<Argument> asides) {
        return main.weight() + asides.stream().mapToDouble(Argument::weight).sum() / ASIDES;
    }

    private Optional<Finding> finding(Argument main) {
        Sentence lead = main.heading().lead();
        Optional<Argument> other = merit(main);
        List<Argument> asides = asides(main, other);
        Argument told = main.against(other.map(Argument::claim).or(main::contrast));
        return evidence(main, telling.ofWorse(told, asides), telling.ofBetter(told, asides))
                .map(evidence -> new Finding(Math.max(1, weight(main, asides)), lead, lead, evidence));
    }

    /** A quiet error seldom has one cause. */
    private List<Argument> asides(Argument main, Optional<Argument> told) {
        List<Argument> all = new ArrayList<>(List.of(main));
        told.ifPresent(all::add);
        int first = all.size();
        for (Argument argument : arguments) {
            if (all.size() < 1 + ASIDES
                    && !argument.aside().equals(Sentence.NONE)
                    && (argument.weight() >= ASIDE_SHARE * main.weight() || proof.isPresent())
                    && all.stream().noneMatch(argument::repeats)) {
                all.add(argument);
            }
        }
        return all.subList(first, all.size());
    }

    /** Where the lines show little, the forecast says what matters, and only an argument about that is told. */
    private Optional<Finding> ledBy(TzaarIdea idea, LikelyLoss end) {
        Optional<Argument> main = arguments.stream().findFirst();
        Heading heading = main.map(Argument::heading).orElseGet(end::heading);
        if (!heading.idea().equals(idea)) {
            return Optional.empty();
        }
        return Optional.of(main.map(
                        told -> end.after(heading, telling.ofWorse(told, List.of()), telling.ofBetter(told, List.of())))
                .orElseGet(() -> end.alone(telling.deed(comparison.worse()), telling.deed(comparison.better()))));
    }

    /**
     * Where a fault has nothing to say of the better turn, the weightiest merit speaks. So does a stack that the better turn wins,
     * where all that it does about a loss is not to build the victim. A fault never speaks under another's lead, since it may call
     * its own lead's stack "it".
     */
    private Optional<Argument> merit(Argument main) {
        boolean isSelfMade = main.fall()
                .filter(fall -> fall.capture().takesStack()
                        && fall.victimParts().size() == fall.capture().target().height())
                .isPresent();
        List<Argument> merits = arguments.stream()
                .filter(other -> main.isFault() && !other.isFault())
                .toList();
        return merits.stream()
                .filter(other -> isSelfMade && other.winsAStackBy(3))
                .findFirst()
                .or(() -> merits.stream()
                        .filter(other ->
                                main.contrast().isEmpty() && other.contrast().isPresent() && other.weight() > ONE_SIDED)
                        .findFirst());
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
