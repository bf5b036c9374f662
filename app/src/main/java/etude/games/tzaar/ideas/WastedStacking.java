package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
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

    /** A stack that is lost either way moves onto a piece, which is lost with it. */
    private Optional<Argument> moved(Slide built) {
        Comparison comparison = ledger.comparison();
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        return takenAtOnce(comparison.better(), built.from())
                .filter(less -> built.stack().height() > 1
                        && built.stack().equals(own.position().pieceAt(built.from()))
                        && less.capture().target().equals(built.stack())
                        && !own.attackersOf(built.from()).isEmpty())
                .flatMap(less -> takenAtOnce(comparison.worse(), built.to())
                        .filter(fall -> ledger.recapture(fall).isEmpty())
                        .map(fall -> Argument.fault(
                                        new Heading(TzaarIdeas.STACK_IN_REACH, Leads.attacked(own, built.from())),
                                        WEIGHT,
                                        turn -> Sentence.message(
                                                        "tzaar.wasted.moved",
                                                        turn,
                                                        TzaarWords.point(built.to()),
                                                        fall.capture().moves(),
                                                        StackPaths.heightAfter(built))
                                                .then(ledger.tally(fall)))
                                .against(turn -> Sentence.message("tzaar.wasted.given", turn))
                                .telling(fall)
                                .counting(
                                        own.side(),
                                        TzaarMeasures.tops(PieceType.of(built.target())),
                                        TzaarMeasures.STACKED,
                                        TzaarMeasures.TALLEST)));
    }

    private Optional<Fall> takenAtOnce(ComparedLine line, Cell point) {
        return ledger.losses(line, ledger.comparison().mover()).stream()
                .filter(fall -> fall.number() == 2 && fall.point().equals(point))
                .findFirst();
    }

    private Optional<Argument> added(Slide built) {
        Comparison comparison = ledger.comparison();
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        Cell point = built.to();
        boolean isTakenAnyway = built.target().height() > 1
                && built.target().equals(own.position().pieceAt(point))
                && !own.attackersOf(point).isEmpty()
                && takenAtOnce(comparison.better(), point)
                        .filter(fall -> fall.capture().target().equals(built.target()))
                        .isPresent();
        return takenAtOnce(comparison.worse(), point)
                .filter(any -> isTakenAnyway)
                .map(fall -> Argument.fault(
                                new Heading(TzaarIdeas.STACK_IN_REACH, Leads.attacked(own, point)),
                                WEIGHT,
                                turn -> Sentence.message(
                                                "tzaar.wasted.added",
                                                turn,
                                                TzaarWords.aStack(built.stack()),
                                                fall.capture().moves())
                                        .then(ledger.tally(fall)))
                        .against(turn -> Sentence.message("tzaar.wasted.given", turn))
                        .telling(fall)
                        .counting(
                                own.side(),
                                TzaarMeasures.tops(PieceType.of(built.stack())),
                                TzaarMeasures.STACKED,
                                TzaarMeasures.TALLEST));
    }
}
