package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that the reply brings an enemy stack among the mover's pieces, by an action that the better turn rules out. */
record Raids(Ledger ledger) {
    /** Less than a stack that is chased, or lost. */
    private static final double MOST = 1.4;

    /** One more piece of a plentiful type is too little to be sure of. */
    private static final double SURE = 0.7;

    Stream<Argument> arguments() {
        return Slide.allIn(comparison().worse().stretch(2, 2)).stream()
                .filter(step -> comparison().isEstimated() && (!step.isCapture() || isASingleTakenByAStack(step)))
                .flatMap(step -> begunBy(step).stream());
    }

    private static boolean isASingleTakenByAStack(Slide capture) {
        return capture.stack().height() > 1 && capture.target().height() == 1;
    }

    private Optional<Argument> begunBy(Slide step) {
        ComparedLine worse = comparison().worse();
        Line reply = worse.turn(2);
        boolean isFirst = Slide.allIn(reply).get(0).equals(step);
        Cell point = isFirst ? StackPaths.followCovered(reply, step.from()).orElseThrow() : step.to();
        Cell origin = StackPaths.mainPart(reply, point);
        List<Fall> all = takenBy(worse, origin);
        List<Fall> later = all.stream()
                .filter(fall ->
                        fall.number() > 2 || (isFirst && !fall.capture().slide().equals(step)))
                .toList();
        double more = Fall.sum(all) - Fall.sum(takenBy(comparison().better(), origin));
        if (later.isEmpty()
                || more <= 0
                || isBuiltAnyway(step)
                || StackPaths.followCovered(worse.stretch(3, LineSearch.TURNS), point)
                        .isEmpty()
                || StackPaths.goesTo(comparison().better().stretch(2, LineSearch.TURNS), origin, step.to())) {
            return Optional.empty();
        }
        Phrase moves = enemy().holds(step.from()) ? TzaarWords.move(step) : Phrase.of(reply);
        Sentence victims = StackRole.victims(later);
        return Prevention.of(comparison(), step)
                .map(remedy -> Argument.fault(
                                heading(step, origin),
                                Math.min(MOST, more),
                                turn -> Sentence.message("tzaar.raid.allowed", turn, moves, victims))
                        .against(remedy)
                        .orAside(Sentence.message("tzaar.aside.raid", moves, victims))
                        .counting(enemy().side(), TzaarMeasures.STACK_CAPTURES, TzaarMeasures.TALLEST)
                        .doubtedIf(more < SURE));
    }

    /** Whether the reply to the better turn builds a stack as tall, with one of the same pieces. */
    private boolean isBuiltAnyway(Slide step) {
        return StackPaths.stacking(comparison().better().stretch(2, 2))
                .filter(other -> !step.isCapture()
                        && StackPaths.heightAfter(other) >= StackPaths.heightAfter(step)
                        && !Collections.disjoint(List.of(other.from(), other.to()), List.of(step.from(), step.to())))
                .isPresent();
    }

    private Heading heading(Slide step, Cell origin) {
        Stacks enemy = enemy();
        String mover = enemy.enemy().name();
        Phrase point = TzaarWords.point(step.to());
        return step.isCapture()
                ? new Heading(
                        enemy.at(origin).height() >= Stacks.TALL ? TzaarIdeas.SHUT_IN_TOWER : TzaarIdeas.STACK_IN_REACH,
                        Sentence.message("tzaar.lead.getsIn", enemy.stackOn(origin), mover, point))
                : new Heading(
                        TzaarIdeas.SECOND_STACK,
                        Sentence.message(
                                "tzaar.lead.buildsHunter", enemy.name(), StackPaths.heightAfter(step), point, mover));
    }

    /** What a stack of the board on show takes in a line. */
    private List<Fall> takenBy(ComparedLine line, Cell origin) {
        return ledger.losses(line, comparison().mover()).stream()
                .filter(fall -> fall.takerParts().contains(origin))
                .toList();
    }

    private Stacks enemy() {
        return Stacks.of(comparison().position(), comparison().opponent());
    }

    private Comparison comparison() {
        return ledger.comparison();
    }
}
