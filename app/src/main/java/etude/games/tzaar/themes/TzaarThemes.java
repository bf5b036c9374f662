package etude.games.tzaar.themes;

import etude.analysis.Threat;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Idea;
import etude.text.Messages;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The ideas that a TZAAR solution can show. The hero begins the line, and the key is its first turn. */
record TzaarThemes(Line line) {
    static final List<Idea> ALL = List.of(
            theme(
                    "saving-pass",
                    Messages.get("tzaar.theme.savingPass"),
                    Messages.get("tzaar.theme.savingPass.advice"),
                    TzaarThemes::passes),
            theme(
                    "sacrifice",
                    Messages.get("tzaar.theme.sacrifice"),
                    Messages.get("tzaar.theme.sacrifice.advice"),
                    TzaarThemes::sacrifices),
            theme(
                    "outgrowing",
                    Messages.get("tzaar.theme.outgrowing"),
                    Messages.get("tzaar.theme.outgrowing.advice"),
                    TzaarThemes::outgrows),
            theme(
                    "tallest-stack",
                    Messages.get("tzaar.theme.tallestStack"),
                    Messages.get("tzaar.theme.tallestStack.advice"),
                    TzaarThemes::winsTallestStack),
            theme(
                    "double-threat",
                    Messages.get("tzaar.theme.doubleThreat"),
                    Messages.get("tzaar.theme.doubleThreat.advice"),
                    TzaarThemes::threatensTwice),
            theme(
                    "opening-a-line",
                    Messages.get("tzaar.theme.openingALine"),
                    Messages.get("tzaar.theme.openingALine.advice"),
                    TzaarThemes::opensALine),
            theme(
                    "taking-the-attacker",
                    Messages.get("tzaar.theme.takingTheAttacker"),
                    Messages.get("tzaar.theme.takingTheAttacker.advice"),
                    TzaarThemes::takesTheAttacker),
            theme(
                    "hidden-weakness",
                    Messages.get("tzaar.theme.hiddenWeakness"),
                    Messages.get("tzaar.theme.hiddenWeakness.advice"),
                    TzaarThemes::winsOnAnotherType),
            theme(
                    "forced-capture",
                    Messages.get("tzaar.theme.forcedCapture"),
                    Messages.get("tzaar.theme.forcedCapture.advice"),
                    TzaarThemes::forcesACapture),
            theme(
                    "no-capture-left",
                    Messages.get("tzaar.theme.noCaptureLeft"),
                    Messages.get("tzaar.theme.noCaptureLeft.advice"),
                    TzaarThemes::leavesNoCapture),
            theme(
                    "stacking-first",
                    Messages.get("tzaar.theme.stackingFirst"),
                    Messages.get("tzaar.theme.stackingFirst.advice"),
                    TzaarThemes::stacks),
            theme(
                    "double-capture",
                    Messages.get("tzaar.theme.doubleCapture"),
                    Messages.get("tzaar.theme.doubleCapture.advice"),
                    TzaarThemes::capturesTwiceWithOneStack),
            theme(
                    "last-of-a-type",
                    Messages.get("tzaar.theme.lastOfAType"),
                    Messages.get("tzaar.theme.lastOfAType.advice"),
                    TzaarThemes::turnsOnLastOfType));

    /** The least height that makes a stack a prize. */
    private static final int TALL = 3;

    /** With more captures to choose from, a side is not forced. */
    private static final int FEW_CAPTURES = 2;

    private static Idea theme(String id, String title, String advice, Predicate<TzaarThemes> shown) {
        return new Idea(id, title, advice) {
            @Override
            public List<Finding> find(Comparison comparison) {
                return List.of();
            }

            @Override
            public boolean isShownBy(Line line) {
                return shown.test(new TzaarThemes(line));
            }
        };
    }

    private boolean passes() {
        return line.firstTurn().moves().stream().anyMatch(Move::isPass);
    }

    /** The key moves a stack of two or more to where the enemy can take it, and the hero wins whether it is taken or not. */
    private boolean sacrifices() {
        TzaarPosition after = (TzaarPosition) line.firstTurn().end();
        Set<Cell> exposed = new HashSet<>(after.capturable(line.mover()));
        turn(1).stream().filter(Slide::isCapture).forEach(reply -> exposed.add(reply.to()));
        return line.endsInWin()
                && !after.isOver()
                && turn(0).stream()
                        .map(Slide::to)
                        .filter(exposed::contains)
                        .map(after::pieceAt)
                        .anyMatch(stack -> stack != null && stack.height() > 1);
    }

    private boolean winsTallestStack() {
        return ownCaptures()
                .anyMatch(capture -> capture.target().height() >= Math.max(TALL, tallest(capture.before(), enemy())));
    }

    /** After the key, the hero would win at once by two turns that have no stack of the hero's in common. */
    private boolean threatensTwice() {
        List<Set<Cell>> hunters = winsAtOnceAfterHandingOver(line.firstTurn().end()).stream()
                .map(TzaarThemes::stacksUsed)
                .toList();
        return line.endsInWin()
                && hunters.stream()
                        .anyMatch(one -> hunters.stream().anyMatch(other -> Collections.disjoint(one, other)));
    }

    /** The enemy would win at once, and the key captures a stack that all those wins need. */
    private boolean takesTheAttacker() {
        List<Line> threats = winsAtOnceAfterHandingOver(line.start());
        return !line.firstTurn().end().isOver()
                && !threats.isEmpty()
                && turn(0).stream()
                        .anyMatch(stride -> threats.stream()
                                .allMatch(threat -> stacksUsed(threat).contains(stride.to())));
    }

    /** Only those that take a type's last stack, since a game may end for lack of a capture whatever is moved. */
    private static List<Line> winsAtOnceAfterHandingOver(Position position) {
        return Threat.position(position).stream()
                .flatMap(theirs -> Line.turnsFrom(theirs).stream())
                .filter(turn -> turn.endsInWin()
                        && missingType(turn.end(), turn.mover().opponent()).isPresent())
                .toList();
    }

    /** Where the stacks began that make a winning turn. A first capture that only marks time does not count. */
    private static Set<Cell> stacksUsed(Line turn) {
        List<Slide> strides = Slide.allIn(turn);
        Slide first = strides.get(0);
        Slide last = strides.get(strides.size() - 1);
        if (first.equals(last) || first.to().equals(last.from())) {
            return Set.of(first.from());
        }
        return first.target().kind() == last.target().kind() ? Set.of(first.from(), last.from()) : Set.of(last.from());
    }

    /** The key builds a stack that overtops every enemy's, or that next turn takes one that neither of its parts could have. */
    private boolean outgrows() {
        int rival = tallest(line.firstTurn().end(), enemy());
        return turn(0).stream().filter(stride -> !stride.isCapture()).anyMatch(grown -> {
            int before = Math.max(grown.stack().height(), grown.target().height());
            boolean overtops = rival >= TALL
                    && before <= rival
                    && grown.stack().height() + grown.target().height() > rival;
            return overtops || tallestPrey(grown.to(), turn(2)) > before;
        });
    }

    /** Of the stack that begins a turn on this point. */
    private static int tallestPrey(Cell point, List<Slide> turn) {
        int tallest = 0;
        Cell at = point;
        for (Slide stride : turn) {
            if (stride.isCapture() && stride.from().equals(at)) {
                tallest = Math.max(tallest, stride.target().height());
                at = stride.to();
            }
        }
        return tallest;
    }

    private static int tallest(Position position, Side side) {
        return position.setup().pieces().values().stream()
                .filter(stack -> stack.side() == side)
                .mapToInt(Piece::height)
                .max()
                .orElse(0);
    }

    /** An action of the key clears the way for another stack's capture, in that turn or the hero's next. */
    private boolean opensALine() {
        List<Slide> key = turn(0);
        List<Slide> later = Stream.concat(key.stream().skip(1), turn(2).stream())
                .filter(Slide::isCapture)
                .toList();
        return key.stream()
                .anyMatch(opener -> later.stream()
                        .anyMatch(capture -> !capture.from().equals(opener.to()) && opener.clears(capture)));
    }

    /** The type that falls had more stacks than another. */
    private boolean winsOnAnotherType() {
        return line.endsInWin()
                && missingType(line.end(), enemy())
                        .filter(fallen -> PieceType.ALL.stream()
                                .anyMatch(kind -> start().tops(enemy(), kind) < start().tops(enemy(), fallen)))
                        .isPresent();
    }

    /** The reply has next to no choice, and the hero takes the stack that made it. */
    private boolean forcesACapture() {
        List<Slide> reply = turn(1);
        return !reply.isEmpty()
                && reply.get(0).before().legalMoves().size() <= FEW_CAPTURES
                && turn(2).stream()
                        .anyMatch(stride -> stride.isCapture()
                                && stride.to().equals(reply.get(0).to()));
    }

    private boolean leavesNoCapture() {
        return line.endsInWin() && missingType(line.end(), enemy()).isEmpty();
    }

    private boolean stacks() {
        return turn(0).stream().anyMatch(stride -> !stride.isCapture());
    }

    private boolean capturesTwiceWithOneStack() {
        List<Slide> key = turn(0);
        return key.size() == 2 && key.get(0).to().equals(key.get(1).from()) && !stacks();
    }

    /** The hero takes the last stack of a type or, short of a win, moves its own last one. */
    private boolean turnsOnLastOfType() {
        return line.endsInWin()
                ? missingType(line.end(), enemy()).isPresent()
                : turn(0).stream()
                        .anyMatch(stride -> stride.before().tops(line.mover(), PieceType.of(stride.stack())) == 1);
    }

    private static Optional<PieceType> missingType(Position position, Side side) {
        return TzaarPosition.missingType((TzaarPosition) position, side);
    }

    private Stream<Slide> ownCaptures() {
        return Slide.allIn(line).stream().filter(stride -> stride.mover() == line.mover() && stride.isCapture());
    }

    /** Empty past the line's end. */
    private List<Slide> turn(int index) {
        List<Line> turns = line.turns();
        return index < turns.size() ? Slide.allIn(turns.get(index)) : List.of();
    }

    private TzaarPosition start() {
        return (TzaarPosition) line.start();
    }

    private Side enemy() {
        return line.mover().opponent();
    }
}
