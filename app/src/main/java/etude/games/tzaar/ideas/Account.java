package etude.games.tzaar.ideas;

import etude.game.Line;
import etude.game.Verdict;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Puts the arguments of a comparison into one reason: the lead of the weightiest, what the worse turn does wrong, what the better
 * does and what that costs, and how a proven line ends.
 */
final class Account {
    /** An argument may lead if it has this share of the greatest weight. The position's other turns then decide. */
    private static final double RIVAL_SHARE = 0.8;

    /** An argument about the other turn is added from this weight on, or from this share of a slight main one. */
    private static final double WORTH_ADDING = 1.6;

    private static final double ADDED_SHARE = 0.6;

    /** Below this share of the main one, it would only distract. */
    private static final double DWARFED = 0.2;

    /** To do nothing always costs something, and less than this is no threat. */
    private static final double LEAST_THREAT = 1.2;

    /** Nothing is added to more letters than this about the two turns. */
    private static final int ROOM = 230;

    /** Every idea of the catalogue asks about one comparison in turn. */
    private static volatile Optional<Account> latest = Optional.empty();

    private final Comparison comparison;
    private final Ledger ledger;
    private final Spending spending;
    private final Optional<ProvenLoss> proof;
    private final List<Argument> arguments;

    private Account(Comparison comparison) {
        this.comparison = comparison;
        ledger = new Ledger(comparison);
        spending = new Spending(ledger);
        proof = ProvenLoss.of(comparison);
        Stream<Argument> merits = comparison.worse().isIdle()
                ? Stream.empty()
                : Stream.concat(new Gains(ledger, spending).arguments(), spending.arguments());
        arguments = Stream.of(
                        proof.stream().flatMap(ProvenLoss::arguments),
                        new Losses(ledger).arguments(),
                        merits,
                        new Heights(ledger).arguments(),
                        new Towers(ledger).arguments(),
                        new OwnTypes(ledger).arguments(),
                        new Hunts(ledger, spending).arguments(),
                        new Shortages(ledger).arguments())
                .flatMap(some -> some)
                .filter(argument -> argument.weight() > (comparison.worse().isIdle() ? LEAST_THREAT : 0))
                .sorted(Comparator.comparingDouble(Argument::weight).reversed())
                .toList();
    }

    static Account of(Comparison comparison) {
        Account account =
                latest.filter(known -> known.comparison.equals(comparison)).orElseGet(() -> new Account(comparison));
        latest = Optional.of(account);
        return account;
    }

    Optional<Finding> ledBy(TzaarIdea idea) {
        if (proof.isPresent() && (arguments.isEmpty() || proof.get().speaksForItself())) {
            return proof.filter(end -> end.heading().idea().equals(idea)).map(end -> end.alone(defence()));
        }
        return arguments.stream()
                .filter(argument -> argument.heading().idea().equals(idea)
                        && argument.weight() >= RIVAL_SHARE * arguments.get(0).weight())
                .findFirst()
                .flatMap(main -> evidence(main, ofWorse(main), ofBetter(main))
                        .map(evidence -> new Finding(
                                2 * main.weight() / arguments.get(0).weight(),
                                main.heading().lead(),
                                main.heading().lead(),
                                evidence)));
    }

    /** Where no argument is found: what each turn does, and how games from there tend to end. */
    Optional<Finding> forecastLedBy(TzaarIdea idea) {
        return LikelyLoss.in(comparison)
                .filter(end -> end.heading().idea().equals(idea))
                .map(end -> end.finding(
                        spending.ofWorse().of(name(comparison.worse())),
                        spending.ofBetter().of(name(comparison.better()))));
    }

    /** What the better turn does about the weightiest fault of the worse. */
    private Optional<Sentence> defence() {
        return arguments.stream()
                .limit(1)
                .filter(Argument::isFault)
                .flatMap(fault -> fault.contrast().stream())
                .findFirst()
                .map(claim -> claim.of(name(comparison.better())));
    }

    /** A stack that only the worse turn wins is what tempts to it, and is granted first. One that only it loses never goes untold. */
    private Sentence ofWorse(Argument main) {
        ComparedLine worse = comparison.worse();
        Sentence told = ledger.stackLost(worse, comparison.opponent(), 1)
                .map(bait -> Sentence.message("tzaar.account.bait", name(worse), bait.victim())
                        .then(half(Sentence.message("tzaar.account.but"), main, true)))
                .orElseGet(() -> half(name(worse), main, true));
        Sentence loss = ledger.stackLost(worse, comparison.mover(), 2)
                .filter(fall -> !worse.isIdle()
                        && worse.provenEnd().isEmpty()
                        && !told.parts().contains(fall.capture().moves()))
                .map(fall -> Sentence.message(
                        "tzaar.account.alsoLoses", fall.capture().moves(), fall.victim()))
                .orElse(Sentence.NONE);
        return told.then(loss).then(proof.map(ProvenLoss::endOfWorse).orElse(Sentence.NONE));
    }

    /** A proven win needs no excuse for what it gives up. */
    private Sentence ofBetter(Argument main) {
        ComparedLine better = comparison.better();
        Sentence told = half(name(better), main, false);
        return told.then(ledger.stackLost(better, comparison.mover(), 2)
                        .filter(any -> better.verdict().kind() != Verdict.Kind.WIN)
                        .map(fall -> price(fall, told))
                        .orElse(Sentence.NONE))
                .then(proof.map(end -> end.endOfBetter(told)).orElse(Sentence.NONE));
    }

    /** What the better turn gives up, and what that buys unless it has been told. */
    private Sentence price(Fall loss, Sentence told) {
        Phrase capture = loss.capture().moves();
        Optional<Fall> back = ledger.recapture(loss);
        return back.or(() -> ledger.stackLost(comparison.better(), comparison.opponent(), 3))
                .map(gain -> told.cells().contains(gain.point())
                        ? Sentence.message("tzaar.account.worthIt", loss.victim(), capture)
                        : back.isPresent()
                                ? Sentence.message(
                                        "tzaar.account.exchange",
                                        capture,
                                        loss.victim(),
                                        gain.capture().moves())
                                : Sentence.message("tzaar.account.trade", loss.victim(), capture, gain.victim()))
                .orElseGet(() -> Sentence.message("tzaar.account.price", loss.victim(), capture));
    }

    /** The main argument's claim about a turn; or, of the other turn, its contrast and the weightiest argument about that. */
    private Sentence half(Sentence name, Argument main, boolean ofWorse) {
        if (main.isFault() == ofWorse) {
            return main.claim().of(name);
        }
        Optional<Claim> aside = arguments.stream()
                .filter(other -> other.isFault() == ofWorse && other.weight() >= leastAdded(main, ofWorse))
                .filter(other -> main.contrast().isEmpty() || Collections.disjoint(other.subject(), main.subject()))
                .flatMap(other -> other.brief().stream())
                .findFirst();
        if (main.contrast().isEmpty()) {
            return aside.orElseGet(ofWorse ? spending::ofWorse : spending::ofBetter)
                    .of(name)
                    .then(main.note());
        }
        Sentence contrast = main.contrast().get().of(name);
        boolean hasRoom =
                contrast.text().length() + main.claim().of(name).text().length() <= ROOM
                        && (ofWorse || comparison.better().provenEnd().isEmpty());
        return contrast.then(aside.filter(any -> hasRoom)
                .map(more -> more.of(Sentence.message("tzaar.account.also")))
                .filter(more -> !contrast.cells().containsAll(more.cells()))
                .orElse(Sentence.NONE));
    }

    /** Of a turn that is proven to lose, any fault is better than none. */
    private double leastAdded(Argument main, boolean ofWorse) {
        if (ofWorse
                && main.contrast().isEmpty()
                && comparison.worse().provenEnd().isPresent()) {
            return 0;
        }
        return Math.max(main.weight() * DWARFED, Math.min(WORTH_ADDING, main.weight() * ADDED_SHARE));
    }

    /** The rival is named by the action in which it differs, if it shares the other. */
    private Sentence name(ComparedLine line) {
        if (line.isIdle()) {
            return Sentence.message("idea.doingNothing");
        }
        Line turn = line.turn(1);
        List<Slide> others =
                Slide.allIn((line.equals(comparison.worse()) ? comparison.better() : comparison.worse()).turn(1));
        List<Slide> slides = Slide.allIn(turn);
        List<Slide> shared = slides.stream()
                .filter(slide ->
                        others.stream().anyMatch(other -> TzaarWords.move(other).equals(TzaarWords.move(slide))))
                .toList();
        if (line.isPlayed() || slides.size() < 2 || shared.size() != 1) {
            return new Sentence(List.of(Phrase.of(turn)));
        }
        Phrase first = TzaarWords.move(slides.get(0));
        Phrase second = TzaarWords.move(slides.get(1));
        return shared.contains(slides.get(0))
                ? Sentence.message("tzaar.account.sameFirst", first, second)
                : Sentence.message("tzaar.account.sameSecond", first, second);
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
