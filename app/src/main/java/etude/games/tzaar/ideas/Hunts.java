package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments that a stack of the better turn's attacks what the worse turn leaves alone: lower stacks, or a weak type. */
record Hunts(Ledger ledger, Spending spending) {
    private static final double PER_STACK = 0.3;
    private static final double PER_PIECE = 0.1;
    private static final double WEAK_TYPE = 0.5;

    /** Added if the line goes on to take one of them. */
    private static final double CAUGHT = 0.7;

    Stream<Argument> arguments() {
        return StackRole.allIn(ledger, ledger.comparison().better()).stream()
                .filter(hunter -> !hunter.isTakenBy(4))
                .flatMap(hunter -> Stream.of(stacks(hunter), weakType(hunter)))
                .flatMap(Optional::stream);
    }

    private Optional<Argument> stacks(StackRole hunter) {
        Stacks enemy = enemy();
        List<Cell> prey = onlyHere(hunter.ownTargets()).stream()
                .filter(point -> enemy.at(point).height() > 1
                        && enemy.at(point).height() < hunter.stack().height())
                .toList();
        Optional<Fall> caught = ledger.losses(ledger.comparison().better(), enemy.side()).stream()
                .filter(fall -> prey.contains(fall.victimAfter(1)))
                .findFirst();
        if (prey.isEmpty()
                || caught.filter(ledger::isEverMatched).isPresent()
                || (caught.isEmpty() && flight(prey).equals(Sentence.NONE))
                || hunter.own().enemy().attackedStacks().size()
                        <= spared().attackedStacks().size()) {
            return Optional.empty();
        }
        Sentence named = Sentence.listing(prey.stream()
                .map(point -> TzaarWords.theStack(enemy.at(point), point))
                .toList());
        Heading heading = new Heading(
                caught.isPresent() ? TzaarIdeas.WINNING_A_STACK : TzaarIdeas.STACK_IN_REACH,
                prey.size() > 1
                        ? Sentence.message("tzaar.lead.canBeForked", enemy.name(), TzaarWords.points(prey))
                        : caught.isPresent()
                                ? Leads.canBeWon(enemy, prey.get(0), false)
                                : Sentence.message("tzaar.lead.canBeChased", enemy.stackOn(prey.get(0))));

        double weight = prey.stream()
                .mapToDouble(point -> PER_STACK + PER_PIECE * enemy.at(point).height())
                .sum();
        Argument attack = Argument.merit(
                        heading,
                        weight + caught(prey),
                        hunter.attacking(prey).then(caught.map(Hunts::taking).orElseGet(() -> flight(prey))))
                .against(leftAlone(prey).then(freeMove()))
                .orAside(Sentence.message("tzaar.aside.attacks", named, TzaarWords.point(hunter.point())))
                .counting(enemy.side(), TzaarMeasures.TALLEST_ATTACKED);
        return Optional.of(Screen.told(attack, ledger.comparison(), hunter.point(), prey.get(0)));
    }

    private Optional<Argument> weakType(StackRole hunter) {
        Stacks enemy = enemy();
        Stacks left = hunter.own().enemy();
        PieceType type = left.weakest();
        List<Cell> prey = onlyHere(hunter.weakTargets());
        if (prey.isEmpty()
                || !left.isScarce(type)
                || ledger.comparison().gain(TzaarMeasures.tops(type), enemy.side(), 1) < 0
                || left.attacked(type).size() <= spared().attacked(type).size()) {
            return Optional.empty();
        }
        Argument attack = Argument.merit(
                        new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, type)),
                        WEAK_TYPE + caught(prey),
                        hunter.hunting().then(hunter.takings()))
                .against(leftAlone(prey))
                .orAside(Sentence.message(
                        "tzaar.aside.hunts",
                        TzaarWords.points(prey),
                        TzaarWords.someOf(prey.size(), left, type).text(),
                        TzaarWords.point(hunter.point())))
                .counting(enemy.side(), TzaarMeasures.tops(type));
        return Optional.of(Screen.told(attack, ledger.comparison(), hunter.point(), prey.get(0)));
    }

    private List<Cell> onlyHere(List<Cell> targets) {
        return targets.stream()
                .filter(point -> spared().attackersOf(point).isEmpty()
                        && !falls(ledger.comparison().worse(), point))
                .toList();
    }

    private double caught(List<Cell> prey) {
        return prey.stream().anyMatch(point -> falls(ledger.comparison().better(), point)) ? CAUGHT : 0;
    }

    /** What the reply spends on those stacks, and would not have played anyway. */
    private Sentence flight(List<Cell> prey) {
        List<Phrase> anyway = Slide.allIn(ledger.comparison().worse().stretch(2, 2)).stream()
                .map(TzaarWords::move)
                .toList();
        List<Cell> capturing = Capture.allIn(ledger.comparison().worse().stretch(2, 2))
                .map(Capture::attacker)
                .toList();
        List<Phrase> moves = Slide.allIn(ledger.comparison().better().stretch(2, 2)).stream()
                .filter(slide -> !(slide.isCapture() && capturing.contains(slide.from())))
                .filter(slide -> (prey.contains(slide.from()) || prey.contains(slide.to()))
                        && !anyway.contains(TzaarWords.move(slide)))
                .map(TzaarWords::move)
                .toList();
        return moves.isEmpty()
                ? Sentence.NONE
                : Sentence.message("tzaar.chase.flight", enemy().name(), Sentence.listing(moves));
    }

    private static Sentence taking(Fall prey) {
        return Sentence.message("tzaar.chase.caught", prey.capture().moves(), prey.victim());
    }

    /** The stacking that the reply to the worse turn has time for, and that to the better has not. */
    private Sentence freeMove() {
        int anyway = StackPaths.stacking(ledger.comparison().better().stretch(2, 2))
                .map(StackPaths::heightAfter)
                .orElse(0);
        return StackPaths.stacking(ledger.comparison().worse().stretch(2, 2))
                .filter(built -> StackPaths.heightAfter(built) > anyway)
                .map(built -> Sentence.message(
                        "tzaar.chase.freeMove",
                        enemy().name(),
                        StackPaths.heightAfter(built),
                        Phrase.of(ledger.comparison().worse().turn(2))))
                .orElse(Sentence.NONE);
    }

    private static boolean falls(ComparedLine line, Cell point) {
        return StackPaths.followCovered(line.stretch(1, LineSearch.TURNS), point)
                .isEmpty();
    }

    private Claim leftAlone(List<Cell> prey) {
        return spending.ofWorse().then(Sentence.message("tzaar.chase.unattacked", TzaarWords.points(prey)));
    }

    /** On the board on show. */
    private Stacks enemy() {
        return Stacks.of(ledger.comparison().position(), ledger.comparison().opponent());
    }

    /** After the worse turn. */
    private Stacks spared() {
        return Stacks.of(
                ledger.comparison().worse().after(1), ledger.comparison().opponent());
    }
}
