package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Move;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A turn of a line threatens a stack, and the next turn moves or raises that.
 *
 * @param number the threatening turn's
 * @param point where the stack stands during that turn
 * @param threat the capture that would follow
 */
record Chase(ComparedLine line, int number, Cell point, Capture threat) {
    /** A threat that must be met gains a move, and more the taller its target. */
    private static final double TEMPO = 1;

    private static final double PER_PIECE = 0.45;

    /** In a crowded position, two captures reach so much that such a threat is often an accident. */
    private static final double INDIRECT = 0.6;

    /** A stack that escapes by growing loses little time. */
    private static final double GROWS = 0.7;

    /** So does one that escapes by the capture which begins every turn. */
    private static final double CAPTURES = 0.7;

    /** The weightiest. */
    static Optional<Chase> in(ComparedLine line, int number) {
        return allIn(line, number).max(Comparator.comparingDouble(Chase::weight));
    }

    static Stream<Chase> allIn(ComparedLine line, int number) {
        if (!line.hasTurn(number + 1) || line.turn(number).isEmpty()) {
            return Stream.empty();
        }
        Stacks prey = Stacks.of(line.after(number), line.turn(number + 1).mover());
        List<Slide> answer = Slide.allIn(line.turn(number + 1));
        return prey.where(stack -> stack.height() > 1).stream()
                .filter(point -> answer.stream()
                        .anyMatch(slide ->
                                slide.from().equals(point) || slide.to().equals(point)))
                .flatMap(point -> prey.threatTo(point).map(threat -> new Chase(line, number, point, threat)).stream())
                .filter(chase -> Capture.allIn(line.turn(number + 1))
                        .noneMatch(back -> back.takesStack() && back.attacker().equals(chase.point)))
                .filter(chase -> !prey.targetsOf(chase.point).contains(chase.threat.attacker()))
                .filter(chase -> !StackPaths.isTaken(line.turn(number + 1), chase.threat.attacker()));
    }

    int height() {
        return threat.target().height();
    }

    double weight() {
        return (TEMPO + PER_PIECE * height())
                * (isDirect() ? 1 : INDIRECT)
                * (grows() ? GROWS : 1)
                * (gainsTime() ? 1 : CAPTURES);
    }

    private boolean grows() {
        return StackPaths.stacking(line.turn(number + 1))
                .filter(built ->
                        StackPaths.parts(line.turn(number + 1), built.to()).contains(point))
                .isPresent();
    }

    /** Whether a stack that is threatened only by way of another capture answers by growing, as it would like to anyway. */
    boolean growsInFlight() {
        return grows() && !isDirect();
    }

    /** Whether the other line has the same flight in the same turn, which then costs nothing. */
    boolean isAnsweredAnyway(ComparedLine other) {
        List<Move> anyway = other.stretch(number + 1, number + 1).moves();
        return line.turn(number + 1).moves().stream()
                .anyMatch(move -> (point.equals(move.from()) || point.equals(move.to())) && anyway.contains(move));
    }

    /** Whether the line goes on to lose the stack that chases. */
    boolean losesTheHunter() {
        return StackPaths.followCovered(line.stretch(number + 1, number + 3), threat.attacker())
                .isEmpty();
    }

    /** Whether another line's chase is about as bad. */
    boolean isMatchedBy(Chase other) {
        return other.height() >= height() - 1 && other.weight() >= weight() / 2 && (other.isDirect() || !isDirect());
    }

    /** Whether a player would see that the flight costs a move: it is not the capture that begins the turn. */
    boolean gainsTime() {
        return !point.equals(line.turn(number + 1).moves().get(0).from());
    }

    /** Whether a player would see it as a chase: the stack is attacked, or at least spends a move on its flight. */
    boolean isPlain() {
        return isDirect() || gainsTime();
    }

    boolean isDirect() {
        return threat.route() == Capture.Route.DIRECT;
    }

    Sentence prey() {
        return TzaarWords.theStack(threat.target(), point);
    }
}
