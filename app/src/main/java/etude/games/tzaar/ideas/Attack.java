package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A turn of a line newly attacks a stack with a taller one, and the line bears it out: the stack is saved next turn, or taken.
 *
 * @param number the turn's
 * @param target where the stack stands during that turn
 */
record Attack(ComparedLine line, int number, Cell target) {
    /** An attack that must be answered gains a move, and more the taller its target. */
    private static final double TEMPO = 0.7;

    private static final double PER_PIECE = 0.35;

    /** The one on the tallest stack. */
    static Optional<Attack> in(ComparedLine line, int number) {
        if (!line.hasTurn(number + 1) || line.turn(number).isEmpty()) {
            return Optional.empty();
        }
        Side victim = line.turn(number).mover().opponent();
        Stacks before = Stacks.of(line.turn(number).start(), victim);
        return Stacks.of(line.after(number), victim).attackedStacks().stream()
                .filter(point -> before.attackersOf(point).isEmpty())
                .map(point -> new Attack(line, number, point))
                .filter(Attack::isSound)
                .max(Comparator.comparingInt(Attack::height));
    }

    private boolean isSound() {
        return victim().at(attacker()).height() > height()
                && !StackPaths.isTaken(answer(), attacker())
                && (isAnswered() || falls());
    }

    /** After the attack. */
    Stacks victim() {
        return Stacks.of(line.after(number), line.turn(number).mover().opponent());
    }

    Cell attacker() {
        Stacks victim = victim();
        return Collections.max(
                victim.attackersOf(target),
                Comparator.comparingInt(point -> victim.at(point).height()));
    }

    int height() {
        return victim().at(target).height();
    }

    /** Whether the turn built the attacker. */
    boolean isByNewStack() {
        return StackPaths.stacking(line.turn(number))
                .filter(built -> built.to().equals(attacker()))
                .isPresent();
    }

    private Line answer() {
        return line.turn(number + 1);
    }

    private boolean isAnswered() {
        return Slide.allIn(answer()).stream()
                .anyMatch(slide -> slide.from().equals(target) || slide.to().equals(target));
    }

    private Optional<Capture> fall() {
        Optional<Cell> at = StackPaths.followCovered(answer(), target);
        return Capture.allIn(line.stretch(number + 2, number + 2))
                .filter(capture -> at.equals(Optional.of(capture.slide().to())))
                .findFirst();
    }

    private boolean falls() {
        return fall().isPresent();
    }

    /** Whether the line takes the stack, and no answer could have saved all that are attacked. */
    boolean winsAStack() {
        return falls() && !victim().canSave(victim().attackedStacks());
    }

    double weight(Comparison comparison) {
        double won = fall().map(capture -> Math.min(capture.weight(), Capture.heightsWon(comparison)))
                .orElse(0.0);
        return Math.max(TEMPO + PER_PIECE * height(), Capture.A_TURN_LATER * won);
    }

    /** A count of the lost stack if the line takes it, else of the attack. */
    Evidence evidence(Comparison comparison, Sentence ofWorse, Sentence ofBetter) {
        Side side = victim().side();
        return fall().flatMap(capture -> capture.shownBy(comparison, number + 2))
                .map(measure -> comparison.evidence(measure, side, number + 2, ofWorse, ofBetter))
                .orElseGet(() -> comparison.evidence(TzaarMeasures.TALLEST_ATTACKED, side, number, ofWorse, ofBetter));
    }

    /** What the attack forces. Only a look at every answer lets it say that a stack is lost. */
    Sentence consequence() {
        Stacks victim = victim();
        if (!winsAStack()) {
            return Sentence.message("tzaar.attack.tempo", victim.name());
        }
        return victim.canSave(List.of(target))
                ? Sentence.message("tzaar.attack.several", victim.name(), TzaarWords.points(victim.attackedStacks()))
                : Sentence.message("tzaar.attack.trapped", victim.name());
    }
}
