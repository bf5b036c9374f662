package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Optional;

/** Both turns leave a stack on one point, and only the worse a piece between it and its prey. That piece is then the whole difference. */
final class Screen {
    private Screen() {}

    /** The argument about that attack, headed by the piece in the way if there is one. */
    static Argument told(Argument attack, Comparison comparison, Cell hunter, Cell prey) {
        return between(comparison, hunter, prey)
                .map(piece -> attack.headed(new Heading(
                                TzaarIdeas.OPENING_A_LINE,
                                Sentence.message(
                                        "tzaar.lead.inTheWay",
                                        TzaarWords.point(piece),
                                        TzaarWords.stackOn(comparison.position(), prey))))
                        .against(turn -> Sentence.message(
                                "tzaar.gain.screened",
                                turn,
                                TzaarWords.point(piece),
                                TzaarWords.point(hunter),
                                TzaarWords.point(prey))))
                .orElse(attack);
    }

    private static Optional<Cell> between(Comparison comparison, Cell hunter, Cell prey) {
        Stacks shut = Stacks.of(comparison.worse().after(1), comparison.mover());
        Stacks open = Stacks.of(comparison.better().after(1), comparison.mover());
        if (!shut.holds(hunter)
                || !open.enemy().holds(prey)
                || !shut.enemy().holds(prey)
                || shut.at(hunter).height() < open.at(hunter).height()
                || !open.position().sees(hunter, prey)
                || shut.position().sees(hunter, prey)) {
            return Optional.empty();
        }
        return shut.position().seenFrom(hunter).stream()
                .filter(point -> open.position().pieceAt(point) == null
                        && shut.position().sees(point, prey))
                .findFirst();
    }
}
