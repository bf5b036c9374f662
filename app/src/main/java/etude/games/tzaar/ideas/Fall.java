package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A capture in a line, with the histories of its two stacks.
 *
 * @param number the turn's
 * @param victimParts the stacks of the board on show that went into the victim
 * @param takerParts and into the stack that takes it
 * @param worth the capture's
 */
record Fall(ComparedLine line, int number, Capture capture, Set<Cell> victimParts, Set<Cell> takerParts, double worth) {
    static final double PER_CAPTURE = 0.4;
    private static final double WORTH_SHARE = 0.15;

    static List<Fall> allIn(ComparedLine line, int turns) {
        return IntStream.rangeClosed(1, turns)
                .filter(line::hasTurn)
                .boxed()
                .flatMap(number -> {
                    Line before = line.stretch(1, number - 1);
                    return Capture.allIn(line.turn(number))
                            .map(capture -> new Fall(
                                    line,
                                    number,
                                    capture,
                                    StackPaths.parts(before, capture.slide().to()),
                                    StackPaths.parts(before, capture.attacker()),
                                    capture.worth()));
                })
                .toList();
    }

    /** What a stack's captures count together. Its victims' worth is only partly the first turn's doing. */
    static double sum(List<Fall> falls) {
        return falls.stream()
                .mapToDouble(fall -> PER_CAPTURE + WORTH_SHARE * fall.worth())
                .sum();
    }

    Side loser() {
        return capture.slide().mover().opponent();
    }

    Cell point() {
        return capture.slide().to();
    }

    /** Where the victim, or its tallest part, stood after so many turns. */
    Cell victimAfter(int turns) {
        return StackPaths.mainPart(since(turns), point());
    }

    Cell takerAfter(int turns) {
        return StackPaths.mainPart(since(turns), capture.attacker());
    }

    private Line since(int turns) {
        return line.stretch(turns + 1, number - 1);
    }

    /** A stack that the line builds of single pieces is the same only if it has them all. */
    boolean sharesVictimWith(Fall other) {
        if (Collections.disjoint(victimParts, other.victimParts)) {
            return false;
        }
        Cell origin = victimAfter(0);
        boolean wasThere = !capture.takesStack()
                || Stacks.of(line.after(0), loser()).at(origin).height() > 1;
        return wasThere
                ? other.victimParts().contains(origin)
                : other.victimParts().containsAll(victimParts());
    }

    /** Whether it takes the stack that has made another capture in the turn before. */
    boolean avenges(Fall last) {
        return number == last.number + 1 && !Collections.disjoint(victimParts(), last.takerParts());
    }

    /** Whether the first turn moves one of the last of a type to where the reply takes it. */
    boolean isHandedOver() {
        return number == 2 && !capture.takesStack() && leavesFew() && StackPaths.placing(line.turn(1), point()) > 0;
    }

    /** Whether its turn leaves fewer of the victim's type than a side can spare. */
    boolean leavesFew() {
        return left() < Stacks.SCARCE;
    }

    /** How many of the victim's type its turn leaves. */
    int left() {
        return Stacks.of(capture.turn().end(), loser()).count(capture.type());
    }

    /** "the stack of 3 on F6", as it is when it falls. */
    Sentence victim() {
        return capture.taken();
    }

    /** The same if it stands there on the board on show, and else "a stack of 3". */
    Sentence victimOnShow() {
        return victimParts.equals(Set.of(point()))
                ? victim()
                : new Sentence(List.of(Phrase.of(TzaarWords.aStack(capture.target()), List.of())));
    }

    /** A whole sentence about the taker, which says where the victim has come from if that is not the board on show. */
    Sentence takenLater() {
        Cell origin = victimAfter(0);
        return origin.equals(point())
                        || Stacks.of(line.after(0), loser()).at(origin).height() == 1
                ? Sentence.message("tzaar.role.thenTakesWith", victim(), capture.moves())
                : Sentence.message("tzaar.role.thenCatches", TzaarWords.point(origin), TzaarWords.point(point()));
    }

    /** What is left of the victim's type after this turn, with all that the line has done to its count. Nothing if there are plenty. */
    Sentence tally() {
        Stacks left = Stacks.of(capture.turn().end(), loser());
        PieceType type = capture.type();
        return !left.position().isOver() && left.isScarce(type) && (left.isWeak(type) || !capture.takesStack())
                ? TzaarWords.tally(line.stretch(1, number), loser(), type)
                : Sentence.NONE;
    }
}
