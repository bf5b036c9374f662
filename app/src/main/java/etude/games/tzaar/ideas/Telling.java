package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Verdict;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Puts one argument into words for each turn. It adds only what a player would see at once and wonder about: the stacks that fall in
 * the first round, and how a proven line ends.
 */
record Telling(Ledger ledger, Spending spending, Optional<ProvenLoss> proof) {
    /** A stack that only the worse turn wins is what tempts to it, and is granted first. */
    Sentence ofWorse(Argument main, List<Argument> asides) {
        ComparedLine worse = comparison().worse();
        List<Fall> baits = ledger.stacksLost(worse, comparison().opponent(), 1);
        Sentence argued = baits.isEmpty()
                ? half(name(worse), main, true)
                : Sentence.message("tzaar.account.bait", name(worse), victims(baits))
                        .then(half(Sentence.message("tzaar.account.but"), main, true));
        Sentence told = withAsides(argued, asides, true);
        return told.then(untoldLoss(main, told))
                .then(proof.map(end -> end.endOfWorse(told, main.isFault())).orElse(Sentence.NONE));
    }

    private Sentence untoldLoss(Argument main, Sentence told) {
        ComparedLine worse = comparison().worse();
        List<Fall> untold = ledger.onlyIn(worse, 2).stream()
                .filter(fall -> !main.fall().equals(Optional.of(fall))
                        && (ledger.isOnlyHere(fall)
                                || main.winsAStackBy(4)
                                || told.parts().contains(Phrase.of(worse.turn(2))))
                        && (!isInReachAnyway(fall)
                                || told.parts().contains(Phrase.of(worse.turn(2)))
                                || !ledger.onlyIn(comparison().better(), 2).isEmpty()))
                .toList();
        if (untold.isEmpty() || worse.isIdle() || worse.after(2).isOver()) {
            return Sentence.NONE;
        }
        Phrase reply = Phrase.of(worse.turn(2));
        // Beside a proof that begins with this reply, the stack would only distract.
        if (told.parts().contains(reply) && worse.provenEnd().isPresent()) {
            return Sentence.NONE;
        }
        return told.parts().contains(reply)
                        || told.parts().contains(untold.get(0).capture().moves())
                        || (main.isFault() && main.winsAStackBy(2))
                ? Sentence.message("tzaar.account.replyAlsoTakes", victims(untold))
                : Sentence.message(
                        "tzaar.account.alsoLoses",
                        untold.size() == 1 ? untold.get(0).capture().moves() : reply,
                        victims(untold));
    }

    private boolean isInReachAnyway(Fall fall) {
        Stacks own = Stacks.of(comparison().better().after(1), comparison().mover());
        return own.holds(fall.point())
                && own.at(fall.point()).equals(fall.capture().target())
                && own.isInReach(fall.point());
    }

    /** A proven win needs no excuse for what it gives up. */
    Sentence ofBetter(Argument main, List<Argument> asides) {
        ComparedLine better = comparison().better();
        Sentence argued = half(name(better), main, false);
        List<Fall> untold = ledger.onlyIn(better, 1).stream()
                .filter(fall -> !argued.text().contains(fall.victim().text()))
                .toList();
        Sentence told = untold.isEmpty()
                ? argued
                : argued.then(Sentence.message("tzaar.account.alsoTakes", victims(untold)))
                        .then(Optional.of(ledger.tally(untold.get(0)))
                                .filter(tally -> !argued.text().contains(tally.text()))
                                .orElse(Sentence.NONE));
        Sentence price = Stream.concat(ledger.stacksLost(better, comparison().mover(), 2).stream(), exchanged())
                .filter(any -> better.verdict().kind() != Verdict.Kind.WIN)
                .findFirst()
                .map(loss -> price(loss, told))
                .orElseGet(() -> main.isFault() && main.winsAStackBy(2) ? lostEitherWay(told) : Sentence.NONE);
        Sentence threat = main.isFault() ? new WinningThreats(comparison()).mention() : Sentence.NONE;
        return withAsides(told, asides, false)
                .then(threat)
                .then(takenAnyway())
                .then(price)
                .then(proof.map(end -> end.endOfBetter(told)).orElse(Sentence.NONE));
    }

    /** The stacks that the reply to the better turn takes, though not for nothing. */
    private Stream<Fall> exchanged() {
        return ledger.onlyIn(comparison().better(), 2).stream()
                .filter(fall -> ledger.recapture(fall).isPresent() || ledger.isTraded(fall));
    }

    /** Beside a stack that is saved, another that the reply then takes must not go untold. */
    private Sentence lostEitherWay(Sentence told) {
        return ledger.onlyIn(comparison().better(), 2).stream()
                .filter(any -> comparison().better().verdict().kind() != Verdict.Kind.WIN)
                .findFirst()
                .map(loss -> Sentence.message(
                        "tzaar.account.eitherWay", loss.capture().moves(), loss.victim()))
                .or(() -> leftAttacked(told))
                .orElse(Sentence.NONE);
    }

    /** Nor must one that stays attacked, and falls a round later. */
    private Optional<Sentence> leftAttacked(Sentence told) {
        ComparedLine better = comparison().better();
        Stacks own = Stacks.of(better.after(1), comparison().mover());
        return ledger.onlyIn(better, 4).stream()
                .filter(loss -> own.attackedStacks().contains(loss.point())
                        && !told.parts().contains(loss.capture().moves())
                        && better.verdict().kind() != Verdict.Kind.WIN)
                .findFirst()
                .map(loss -> Sentence.message(
                        "tzaar.account.otherFalls",
                        TzaarWords.point(loss.point()),
                        loss.capture().moves()));
    }

    /** A stack that the worse turn takes at once, and the better line a turn later. */
    private Sentence takenAnyway() {
        return ledger.onlyIn(comparison().worse(), 1).stream()
                .flatMap(hasty -> ledger
                        .losses(comparison().better(), comparison().opponent())
                        .stream()
                        .filter(later -> later.number() == 3 && hasty.sharesVictimWith(later))
                        .map(later -> Sentence.message(
                                "tzaar.account.canWait",
                                hasty.victim(),
                                later.capture().moves())))
                .findFirst()
                .orElse(Sentence.NONE);
    }

    /** What the better turn gives up, and what that buys. */
    private Sentence price(Fall loss, Sentence told) {
        Phrase capture = loss.capture().moves();
        Optional<Fall> back = ledger.recapture(loss);

        if (back.isPresent()) {
            return Sentence.message(
                    "tzaar.account.exchange",
                    loss.point().equals(back.get().point())
                            ? capture
                            : Phrase.of(loss.capture().turn()),
                    loss.victim(),
                    back.get().capture().moves());
        }
        return Stream.of(1, 3, 5)
                .flatMap(turn ->
                        ledger.stacksLost(comparison().better(), comparison().opponent(), turn).stream())
                .findFirst()
                .map(gain ->
                        gain.number() == 1 || told.text().contains(gain.victim().text())
                                ? trade(loss, gain)
                                : Sentence.message(
                                        "tzaar.account.trade",
                                        loss.victim(),
                                        capture,
                                        gain.victim(),
                                        gain.capture().moves()))
                .orElseGet(() -> Sentence.message("tzaar.account.price", loss.victim(), capture));
    }

    /** Of two stacks that are as tall, the one of the scarcer type is missed more. */
    private Sentence trade(Fall loss, Fall gain) {
        Stacks own = Stacks.of(loss.capture().turn().end(), loss.loser());
        PieceType lost = loss.capture().type();
        PieceType won = gain.capture().type();
        return gain.number() < loss.number()
                        && gain.capture().heightWorth() <= loss.capture().heightWorth()
                        && own.enemy().count(won) < own.count(lost)
                ? Sentence.message(
                        "tzaar.account.scarcer",
                        loss.capture().moves(),
                        loss.victim(),
                        own.name(),
                        TzaarWords.tops(own, lost),
                        own.enemy().name(),
                        TzaarWords.tops(own.enemy(), won))
                : Sentence.message(
                        "tzaar.account.worthIt", loss.victim(), loss.capture().moves());
    }

    private static Sentence victims(List<Fall> falls) {
        return Sentence.listing(falls.stream().map(Fall::victim).toList());
    }

    /** The argument's claim about its own turn, and its contrast about the other. */
    private Sentence half(Sentence name, Argument main, boolean ofWorse) {
        if (main.isFault() == ofWorse) {
            return main.claim().of(name);
        }
        return main.contrast().orElseGet(() -> spent(ofWorse).then(main.note())).of(name);
    }

    /** An aside is left out if all the points that it names have been spoken of. */
    private Sentence withAsides(Sentence told, List<Argument> asides, boolean ofWorse) {
        List<Cell> moved = Phrase.of(
                        (ofWorse ? comparison().worse() : comparison().better()).turn(1))
                .cells();
        Sentence all = told;
        for (Argument other : asides) {
            List<Cell> named = other.aside().cells().stream()
                    .filter(point -> !moved.contains(point))
                    .toList();
            if (other.isFault() == ofWorse && (named.isEmpty() || !all.cells().containsAll(named))) {
                all = all.then(other.aside());
            }
        }
        return all;
    }

    /** What a turn spends its actions on, for want of an argument. */
    Sentence deed(ComparedLine line) {
        return spent(line.equals(comparison().worse())).of(name(line));
    }

    private Claim spent(boolean ofWorse) {
        return ofWorse ? spending.ofWorse() : spending.ofBetter();
    }

    /** The rival is named by the action in which it differs, if it shares the capture of a single piece by another. */
    Sentence name(ComparedLine line) {
        if (line.isIdle()) {
            return Sentence.message("idea.doingNothing");
        }
        Line turn = line.turn(1);
        List<Phrase> others = Slide.allIn(comparison().otherThan(line).turn(1)).stream()
                .map(TzaarWords::move)
                .toList();
        List<Phrase> actions = Slide.allIn(turn).stream().map(TzaarWords::move).toList();
        if (line.isPlayed()
                || actions.size() < 2
                || actions.stream().filter(others::contains).count() != 1
                || Slide.allIn(turn).stream()
                        .anyMatch(slide -> others.contains(TzaarWords.move(slide)) && placesAStack(slide))) {
            return new Sentence(List.of(Phrase.of(turn)));
        }
        return others.contains(actions.get(0))
                ? Sentence.message("tzaar.account.sameFirst", actions.get(0), actions.get(1))
                : Sentence.message("tzaar.account.sameSecond", actions.get(0), actions.get(1));
    }

    /** What is said of that stack would seem to be the other action's doing. */
    private static boolean placesAStack(Slide slide) {
        return slide.stack().height() > 1 || !slide.isCapture();
    }

    private Comparison comparison() {
        return ledger.comparison();
    }
}
