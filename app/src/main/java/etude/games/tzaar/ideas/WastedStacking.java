package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Piece;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that the worse turn stacks on what both replies take, and so loses a piece and a move more. */
record WastedStacking(Ledger ledger) {
    private static final double WEIGHT = 3.5;

    Stream<Argument> arguments() {
        return StackPaths.stacking(ledger.comparison().worse().turn(1))
                .flatMap(built -> added(built).or(() -> moved(built)))
                .stream();
    }

    /** A piece moves onto a stack that is lost either way. */
    private Optional<Argument> added(Slide built) {
        return takenAtOnce(ledger.comparison().worse(), built.to())
                .filter(any -> isLostAnyway(built.target(), built.to()))
                .map(fall -> fault(
                        built.to(),
                        built.stack(),
                        fall,
                        turn -> Sentence.message(
                                "tzaar.wasted.added",
                                turn,
                                TzaarWords.aStack(built.stack()),
                                fall.capture().moves())));
    }

    /** A stack that is lost either way moves onto a piece. */
    private Optional<Argument> moved(Slide built) {
        return takenAtOnce(ledger.comparison().worse(), built.to())
                .filter(fall -> isLostAnyway(built.stack(), built.from())
                        && ledger.recapture(fall).isEmpty())
                .map(fall -> fault(
                        built.from(),
                        built.target(),
                        fall,
                        turn -> Sentence.message(
                                "tzaar.wasted.moved",
                                turn,
                                TzaarWords.point(built.to()),
                                fall.capture().moves(),
                                StackPaths.heightAfter(built))));
    }

    /** Whether a stack is attacked on the board on show, and the reply to the better turn takes it there. */
    private boolean isLostAnyway(Piece stack, Cell point) {
        return stack.height() > 1
                && stack.equals(own().position().pieceAt(point))
                && !own().attackersOf(point).isEmpty()
                && takenAtOnce(ledger.comparison().better(), point)
                        .filter(fall -> fall.capture().target().equals(stack))
                        .isPresent();
    }

    private Argument fault(Cell attacked, Piece wasted, Fall fall, Claim claim) {
        return Argument.fault(
                        new Heading(TzaarIdeas.STACK_IN_REACH, Leads.attacked(own(), attacked)),
                        WEIGHT,
                        claim.then(ledger.tally(fall)))
                .against(turn -> Sentence.message("tzaar.wasted.given", turn))
                .telling(fall)
                .counting(
                        own().side(),
                        TzaarMeasures.tops(PieceType.of(wasted)),
                        TzaarMeasures.STACKED,
                        TzaarMeasures.TALLEST);
    }

    private Optional<Fall> takenAtOnce(ComparedLine line, Cell point) {
        return ledger.losses(line, ledger.comparison().mover()).stream()
                .filter(fall -> fall.number() == 2 && fall.point().equals(point))
                .findFirst();
    }

    private Stacks own() {
        return Stacks.of(ledger.comparison().position(), ledger.comparison().mover());
    }
}
