package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The argument that the reply builds a stack which the better turn rules out, or is ready to take. */
record AllowedStack(Ledger ledger) {
    /** By what that stack goes on to take. The best reply is good for something even if that is nothing. */
    private static final double TAKES_NOTHING = 0.5;

    private static final double TAKES_PIECES = 0.85;
    private static final double WINS_A_STACK = 1.8;

    Stream<Argument> arguments() {
        Comparison comparison = ledger.comparison();
        if (comparison.worse().isIdle() || !comparison.bothHave(2)) {
            return Stream.empty();
        }
        return StackPaths.stacking(comparison.worse().turn(2))
                .filter(built -> StackPaths.stacking(comparison.better().turn(2))
                        .filter(other -> other.to().equals(built.to()))
                        .isEmpty())
                .flatMap(this::allowed)
                .stream();
    }

    private Optional<Argument> allowed(Slide built) {
        Comparison comparison = ledger.comparison();
        ComparedLine worse = comparison.worse();
        Cell point = built.to();
        Stacks enemy = Stacks.of(worse.after(2), comparison.opponent());
        Set<Cell> parts = StackPaths.parts(worse.stretch(1, 2), point);
        List<Fall> taken = ledger.losses(worse, comparison.mover()).stream()
                .filter(fall -> fall.number() > 2 && fall.takerParts().containsAll(parts) && ledger.isOnlyHere(fall))
                .toList();
        Optional<Fall> prize = taken.stream()
                .filter(fall -> Stacks.of(worse.after(2), comparison.mover())
                                .at(fall.victimAfter(2))
                                .height()
                        > 1)
                .findFirst();

        Sentence gains = prize.map(Fall::victim)
                .orElseGet(
                        () -> TzaarWords.points(taken.stream().map(Fall::point).toList()));
        Claim claim = turn -> Sentence.message(
                "tzaar.prevention.allows",
                turn,
                Phrase.of(worse.turn(2)),
                enemy.at(point).height(),
                TzaarWords.point(point),
                gains,
                taken.size());
        Heading heading = new Heading(
                enemy.at(point).height() > enemy.enemy().tallest() ? TzaarIdeas.HEIGHT_RACE : TzaarIdeas.SECOND_STACK,
                Sentence.message("tzaar.lead.wantsToBuild", enemy.name(), TzaarWords.point(point)));
        return Prevention.of(comparison, point)
                .or(() -> SameReply.of(comparison, point).flatMap(same -> same.punishment(point::equals)))
                .map(remedy -> Argument.fault(
                                heading,
                                prize.isPresent() ? WINS_A_STACK : taken.isEmpty() ? TAKES_NOTHING : TAKES_PIECES,
                                claim)
                        .against(remedy)
                        .counting(enemy.side(), TzaarMeasures.STACKED, TzaarMeasures.STACK_CAPTURES));
    }
}
