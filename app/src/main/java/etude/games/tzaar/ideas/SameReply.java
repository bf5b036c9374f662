package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.games.tzaar.rules.Slide;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The reply to the worse turn, tried against the better.
 *
 * @param line the better turn, that reply, and the best play after it
 */
record SameReply(Comparison comparison, Line line) {
    /**
     * Empty if the better turn rules the reply out.
     *
     * @param goal where the action that matters ends. If the whole reply cannot be played, that is tried
     */
    static Optional<SameReply> of(Comparison comparison, Cell goal) {
        Line reply = comparison.worse().stretch(2, 2);
        List<Move> some = Prevention.needed(Slide.allIn(reply), goal).stream()
                .flatMap(slide -> slide.asLine().moves().stream())
                .toList();
        return Stream.of(reply.moves(), some)
                .filter(moves -> !moves.isEmpty() && !comparison.worse().isIdle())
                .flatMap(moves -> comparison.betterAgainst(moves).stream())
                .findFirst()
                .filter(line -> line.turns().size() > 2
                        && capturesAlike(reply, line.turns().get(1)))
                .map(line -> new SameReply(comparison, line));
    }

    /** A stacking that has become a capture is another reply. */
    private static boolean capturesAlike(Line reply, Line tried) {
        return Slide.allIn(reply).stream()
                .noneMatch(slide -> Slide.allIn(tried).stream()
                        .anyMatch(same -> same.from().equals(slide.from())
                                && same.to().equals(slide.to())
                                && same.isCapture() != slide.isCapture()));
    }

    /** The mover's stacks after the better turn and the whole reply to the worse, if that can be played there. */
    static Optional<Stacks> stacksAfter(Comparison comparison) {
        return comparison
                .betterThen(comparison.worse().stretch(2, 2).moves())
                .map(line -> Stacks.of(line.end(), comparison.mover()));
    }

    /** That the answer to the reply wins the game there. */
    Optional<Claim> win() {
        return Optional.of(turn(3))
                .filter(Line::endsInWin)
                .map(answer -> turn -> Sentence.message(
                        "tzaar.ready.wins",
                        turn,
                        Phrase.of(turn(2)),
                        Phrase.of(answer),
                        answer.end().outcome().orElseThrow().reason()));
    }

    /**
     * Why the reply fails there: the answer wins a stack that it could not take in the worse line.
     *
     * @param wanted the points on which that stack may stand
     */
    Optional<Claim> punishment(Predicate<Cell> wanted) {
        Line answer = turn(3);
        double anyway = Math.max(
                mostTaken(comparison.worse().stretch(3, 3)),
                mostTaken(turn(4)) - mostTaken(comparison.worse().stretch(4, 4)));
        return Capture.allIn(answer)
                .filter(capture -> !answer.endsInWin()
                        && capture.heightWorth() > anyway
                        && wanted.test(capture.slide().to())
                        && !isInReachAnyway(capture))
                .filter(capture -> !StackPaths.isTaken(comparison.better().stretch(2, 2), capture.attacker()))
                .max(Comparator.comparingDouble(Capture::heightWorth))
                .map(this::taking);
    }

    /** A capture that was threatened before the reply leaves no time for it. */
    private Claim taking(Capture capture) {
        Stacks enemy = Stacks.of(turn(1).end(), comparison.opponent());
        Cell point = capture.slide().to();
        Sentence victim = TzaarWords.theStack(capture.target(), point);
        return capture.target().equals(enemy.position().pieceAt(point)) && enemy.isInReach(point)
                ? turn -> Sentence.message(
                        "tzaar.ready.noTime", turn, Phrase.of(turn(2)), capture.moves(), victim, enemy.name())
                : turn -> Sentence.message("tzaar.ready.takes", turn, Phrase.of(turn(2)), capture.moves(), victim);
    }

    private boolean isInReachAnyway(Capture capture) {
        Stacks enemy = Stacks.of(comparison.worse().after(2), comparison.opponent());
        Cell point = capture.slide().to();
        return capture.target().equals(enemy.position().pieceAt(point)) && enemy.isInReach(point);
    }

    private static double mostTaken(Line turn) {
        return Capture.allIn(turn).mapToDouble(Capture::heightWorth).max().orElse(0);
    }

    private Line turn(int number) {
        return new Solution(line).turn(number);
    }
}
