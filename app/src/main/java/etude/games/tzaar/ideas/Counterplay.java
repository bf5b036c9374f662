package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Optional;

/** How the better turn saves a stack that it leaves where it is, and in danger. */
final class Counterplay {
    private Counterplay() {}

    /**
     * @param point where the stack stands on the board on show
     * @param atOnce whether the reply to the worse turn takes it, or only threatens to
     */
    static Optional<Claim> of(Comparison comparison, Cell point, boolean atOnce) {
        ComparedLine better = comparison.better();
        boolean isKept = StackPaths.follow(better.turn(1), point).equals(Optional.of(point))
                && StackPaths.followCovered(better.stretch(1, 4), point).isPresent();
        if (!isKept || !comparison.bothHave(4)) {
            return Optional.empty();
        }
        return atOnce ? counterattack(comparison, point) : wayOut(better, point);
    }

    /** It clears the line by which the stack leaves next turn. */
    private static Optional<Claim> wayOut(ComparedLine better, Cell point) {
        return StackPaths.slides(better.turn(3), point).stream()
                .limit(1)
                .flatMap(exit -> Slide.allIn(better.turn(1)).stream()
                        .filter(opener -> opener.clears(point, exit.to()))
                        .<Claim>map(opener -> turn -> Sentence.message(
                                "tzaar.remedy.wayOut", turn, TzaarWords.point(opener.from()), TzaarWords.move(exit))))
                .findFirst();
    }

    /** It attacks a stack as tall, which the reply has to look after. */
    private static Optional<Claim> counterattack(Comparison comparison, Cell point) {
        ComparedLine better = comparison.better();
        Stacks enemy = Stacks.of(better.after(1), comparison.opponent());
        Stacks spared = Stacks.of(comparison.worse().after(1), enemy.side());
        return enemy.attackedStacks().stream()
                .filter(prey -> enemy.at(prey).height() >= enemy.at(point).height()
                        && !spared.attackedStacks().contains(prey)
                        && Slide.allIn(better.turn(2)).stream()
                                .anyMatch(slide ->
                                        slide.from().equals(prey) || slide.to().equals(prey)))
                .findFirst()
                .map(prey -> turn -> Sentence.message(
                        "tzaar.remedy.counterattacks",
                        turn,
                        TzaarWords.theStack(enemy.at(prey), prey),
                        enemy.name(),
                        Phrase.of(better.turn(2))));
    }
}
