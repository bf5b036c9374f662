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

/** The arguments about the manner in which a proven game is won. */
record Finishes(Ledger ledger, Spending spending, ProvenLoss proof) {
    /** The manner of a short refutation outweighs any count, but for the capture that ends the game at once. */
    private static final double MANNER = 16;

    private static final double OUTGROWN = 4;
    /** Less than a stack that is lost at once. */
    private static final double HUNTER = 3;

    /** A stack is followed through so many turns, of both sides, to the capture that ends the game. */
    private static final int FOLLOWED = 10;

    Stream<Argument> arguments() {
        Optional<Solution> refutation = proof.shortRefutation();
        return Stream.of(refutation.flatMap(this::decoy), refutation.flatMap(this::twoTypes), outgrown(), hunter())
                .flatMap(Optional::stream);
    }

    private Optional<Argument> decoy(Solution win) {
        Stacks loser = proof.loser();
        Line worse = ledger.comparison().worse().turn(1);
        return TacticalThemes.drawnOut(win)
                .map(point -> Argument.fault(
                        new Heading(TzaarIdeas.DECOY, Leads.decoy(loser, StackPaths.origin(worse, point))),
                        MANNER,
                        turn -> Sentence.message(
                                "tzaar.proof.decoy",
                                turn,
                                Phrase.of(win.key()),
                                loser.name(),
                                TzaarWords.captures(win.heroAfterKey().enemy().captures()),
                                TzaarWords.move(Slide.allIn(win.turn(2)).get(0)),
                                Phrase.of(win.turn(3)))))
                .map(fault -> fault.against(defence()));
    }

    private Optional<Argument> twoTypes(Solution win) {
        return win.fallenType()
                .filter(win.heroAfterKey().enemy().threatenedTypes()::contains)
                .flatMap(fallen -> TypeThemes.otherThreatened(win)
                        .map(other -> Argument.fault(
                                new Heading(TzaarIdeas.TWO_WEAK_TYPES, Leads.twoWeak(proof.loser(), fallen, other)),
                                MANNER,
                                turn -> Sentence.message(
                                        "tzaar.proof.twoThreats",
                                        turn,
                                        Phrase.of(win.key()),
                                        TzaarWords.lack(Optional.of(fallen)),
                                        TzaarWords.lack(Optional.of(other))))))
                .map(fault -> fault.against(defence()));
    }

    /** The reply builds a stack that is tall enough for the last of a type, and that stack takes it in the end. */
    private Optional<Argument> outgrown() {
        Comparison comparison = ledger.comparison();
        ComparedLine worse = comparison.worse();
        Stacks own = Stacks.of(worse.after(1), comparison.mover());
        Optional<Slide> built = StackPaths.stacking(worse.stretch(2, 2)).filter(any -> !worse.isIdle());
        return built.flatMap(growth -> Fall.allIn(worse, FOLLOWED).stream()
                .filter(fall -> fall.loser() == own.side()
                        && fall.number() > 2
                        && fall.capture().slide().asLine().end().isOver()
                        && fall.takerAfter(2).equals(growth.to()))
                .map(fall -> fall.victimAfter(1))
                .filter(prey -> own.at(prey).height() > own.enemy().tallest()
                        && own.at(prey).height() <= StackPaths.heightAfter(growth))
                .findFirst()
                .map(prey -> Argument.fault(
                                new Heading(
                                        TzaarIdeas.HEIGHT_RACE,
                                        Leads.outgrown(
                                                Stacks.of(comparison.position(), own.side()),
                                                StackPaths.mainPart(worse.turn(1), prey))),
                                OUTGROWN,
                                turn -> Sentence.message(
                                        "tzaar.proof.outgrown",
                                        turn,
                                        Phrase.of(worse.turn(2)),
                                        StackPaths.heightAfter(growth),
                                        TzaarWords.theStack(own.at(prey), prey)))
                        .against(defence())
                        .counting(own.enemy().side(), TzaarMeasures.TALLEST)));
    }

    /** How a quiet win rules out the defence that meets the worse turn. */
    Optional<Claim> defenceRuledOut() {
        Comparison comparison = ledger.comparison();
        ComparedLine worse = comparison.worse();
        return worse.isIdle()
                        || !comparison.better().hasTurn(3)
                        || worse.verdict().isProven()
                ? Optional.empty()
                : ruledOut(Slide.allIn(worse.stretch(2, 2)).stream().filter(this::isADefence));
    }

    /** What the better turn does about the refutation, or else how it wins first. */
    Optional<Claim> defence() {
        ComparedLine worse = ledger.comparison().worse();
        List<Slide> key = Slide.allIn(worse.stretch(2, 2));
        if (key.isEmpty()
                || worse.verdict().kind() != Verdict.Kind.LOSS
                || ledger.comparison().better().verdict().kind() == Verdict.Kind.LOSS) {
            return Optional.empty();
        }
        // A turn that wins next turn is no defence, but an attack that comes first.
        if (ledger.comparison().better().provenEnd().isPresent()
                && !ledger.comparison().better().hasTurn(4)) {
            return hunter().map(Argument::claim);
        }
        // A turn meets a long refutation by accident, unless it saves one of the type.
        if (proof.shortRefutation().isEmpty()) {
            return hunter().map(Argument::claim).or(() -> ruledOut(key.stream().filter(this::takesTheFatalType)));
        }
        Cell goal = key.get(key.size() - 1).to();
        return ruledOut(key.stream())
                .or(() -> SameReply.of(ledger.comparison(), goal)
                        .flatMap(same -> same.win().or(() -> same.punishment(any -> true))))
                .or(() -> hunter().map(Argument::claim))
                .or(() -> laterStep(worse));
    }

    /** How the better turn rules out the first of the reply's actions that it does. */
    private Optional<Claim> ruledOut(Stream<Slide> actions) {
        return actions.flatMap(slide -> Prevention.of(ledger.comparison(), slide).stream())
                .findFirst();
    }

    private boolean takesTheFatalType(Slide slide) {
        return slide.isCapture()
                && ledger.isFatal(ledger.comparison().mover(), Optional.of(PieceType.of(slide.target())));
    }

    /** Whether it moves one of the type that falls, or takes a point that the winning turn needs. */
    private boolean isADefence(Slide slide) {
        return ledger.isFatal(ledger.comparison().opponent(), Optional.of(PieceType.of(slide.stack())))
                || ledger.isFatal(ledger.comparison().opponent(), Optional.empty())
                || StackPaths.placing(ledger.comparison().better().turn(1), slide.to()) > 0;
    }

    private Optional<Claim> laterStep(ComparedLine worse) {
        return Capture.allIn(worse.stretch(4, 4))
                .filter(last -> !worse.hasTurn(5))
                .flatMap(last -> Prevention.ofStep(ledger.comparison(), last).stream())
                .findFirst();
    }

    /** Whether the worse turn has a stack as tall on that point, or one of the same pieces that attacks as many of the weak type. */
    private boolean isHuntedAnyway(StackRole hunter) {
        return StackRole.allIn(ledger, ledger.comparison().worse()).stream()
                .anyMatch(other -> other.point().equals(hunter.point())
                        ? other.stack().height() >= hunter.stack().height()
                        : other.parts().equals(hunter.parts())
                                && other.weakTargets().size()
                                        >= Math.max(1, hunter.weakTargets().size()));
    }

    /** The stack that takes the last of a type stands where it must only after the better turn. */
    private Optional<Argument> hunter() {
        Comparison comparison = ledger.comparison();
        ComparedLine better = comparison.better();
        Stacks enemy = Stacks.of(comparison.position(), comparison.opponent());
        Optional<PieceType> fallen = new Solution(better.whole())
                .fallenType()
                .filter(type -> better.provenEnd().isPresent()
                        && comparison.gain(TzaarMeasures.tops(type), enemy.side(), 1) >= 0);
        return fallen.flatMap(type -> Fall.allIn(better, FOLLOWED).stream()
                        .filter(fall -> fall.number() > 1
                                && fall.capture().type() == type
                                && fall.capture().slide().asLine().end().isOver())
                        .findFirst())
                .flatMap(last -> StackRole.allIn(ledger, better).stream()
                        .filter(role -> last.takerAfter(1).equals(role.point())
                                && StackPaths.placing(better.turn(1), role.point()) > 0
                                && (!better.hasTurn(6) || !role.weakTargets().isEmpty())
                                && !isHuntedAnyway(role))
                        .findFirst()
                        .map(role -> Argument.merit(
                                        new Heading(
                                                TzaarIdeas.HUNTED_TYPE,
                                                Leads.hunted(
                                                        enemy, last.capture().type())),
                                        HUNTER,
                                        role.finishing(last))
                                .against(spending.ofWorse())));
    }
}
