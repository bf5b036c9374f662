package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that the worse turn stacks on what both replies take, and so loses a piece and a move more. */
record WastedStacking(Ledger ledger) {
    private static final double WEIGHT = 3.5;

    Stream<Argument> arguments() {
        return StackPaths.stacking(ledger.comparison().worse().turn(1)).flatMap(this::added).stream();
    }

    private Optional<Argument> added(Slide built) {
        Comparison comparison = ledger.comparison();
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        Cell point = built.to();
        boolean isTakenAnyway = built.target().height() > 1
                && built.target().equals(own.position().pieceAt(point))
                && !own.attackersOf(point).isEmpty()
                && ledger.losses(comparison.better(), own.side()).stream()
                        .anyMatch(fall -> fall.number() == 2
                                && fall.point().equals(point)
                                && fall.capture().target().equals(built.target()));
        return ledger.losses(comparison.worse(), own.side()).stream()
                .filter(fall ->
                        isTakenAnyway && fall.number() == 2 && fall.point().equals(point))
                .findFirst()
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
