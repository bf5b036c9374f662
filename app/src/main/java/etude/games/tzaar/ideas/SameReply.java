package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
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
                .filter(line -> line.turns().size() > 2)
                .map(line -> new SameReply(comparison, line));
    }

    /** The mover's stacks after the better turn and the whole reply to the worse, if that can be played there. */
    static Optional<Stacks> stacksAfter(Comparison comparison) {
        return comparison
                .betterThen(comparison.worse().stretch(2, 2).moves())
                .map(line -> Stacks.of(line.end(), comparison.mover()));
    }

    /**
     * Why the reply fails there: the answer wins the game, or a stack that it could not take in the worse line.
     *
     * @param wanted the points on which that stack may stand
     */
    Optional<Claim> punishment(Predicate<Cell> wanted) {
        Line answer = turn(3);
        if (answer.endsInWin()) {
            return Optional.of(turn -> Sentence.message(
                    "tzaar.ready.wins",
                    turn,
                    Phrase.of(turn(2)),
                    Phrase.of(answer),
                    answer.end().outcome().orElseThrow().reason()));
        }
        double anyway = Math.max(
                mostTaken(comparison.worse().stretch(3, 3)),
                mostTaken(turn(4)) - mostTaken(comparison.worse().stretch(4, 4)));
        return Capture.allIn(answer)
                .filter(capture -> capture.heightWorth() > anyway
                        && wanted.test(capture.slide().to())
                        && !isInReachAnyway(capture))
                .filter(capture -> !StackPaths.isTaken(comparison.better().stretch(2, 2), capture.attacker()))
                .max(Comparator.comparingDouble(Capture::heightWorth))
                .map(this::taking);
    }

    /** That the answer to the reply saves the stack that stands on a point of the board on show, and no other is lost. */
    Optional<Claim> escape(Cell origin) {
        Line all = line.firstTurns(LineSearch.TURNS);

        boolean losesAStack = Slide.allIn(all).stream()
                .anyMatch(slide -> slide.isCapture()
                        && slide.target().side() == comparison.mover()
                        && slide.target().height() > 1);
        return StackPaths.followCovered(line.firstTurns(2), origin)
                .filter(point -> !losesAStack
                        && !savesAnyway()
                        && Phrase.of(turn(3)).cells().contains(point)
                        && isSafeAfter(turn(3)))
                .map(point ->
                        turn -> Sentence.message("tzaar.ready.escapes", turn, Phrase.of(turn(2)), Phrase.of(turn(3))));
    }

    /** Whether the same answer saves every stack in the worse line too. */
    private boolean savesAnyway() {
        return comparison
                .worse()
                .stretch(1, 2)
                .thenIfLegal(turn(3).moves())
                .filter(this::isSafeAfter)
                .isPresent();
    }

    private boolean isSafeAfter(Line played) {
        Stacks own = Stacks.of(played.end(), comparison.mover());
        return own.where(stack -> stack.height() > 1).stream().noneMatch(own::isInReach);
    }

    /** That the answer to the reply takes a stack in turn. */
    Optional<Claim> answer() {
        List<Sentence> taken = Capture.allIn(turn(3))
                .filter(capture -> capture.takesStack() && !isInReachAnyway(capture))
                .map(Capture::taken)
                .toList();
        return Optional.<Claim>of(turn -> Sentence.message(
                        "tzaar.ready.answers", turn, Phrase.of(turn(2)), Phrase.of(turn(3)), Sentence.listing(taken)))
                .filter(any -> !taken.isEmpty());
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
