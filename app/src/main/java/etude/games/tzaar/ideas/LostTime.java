package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The argument that the better turn leaves no time for the reply to the worse. Neither line shows what it threatens, since the best
 * reply prevents that, so this costs a search.
 */
record LostTime(Comparison comparison) {
    private static final double WEIGHT = 1.5;

    /** How much more the answer must win than it does in the worse line, on the scale of {@link Capture#worth}. */
    private static final double LEAST_GAIN = 2;

    Optional<Argument> argument() {
        ComparedLine worse = comparison.worse();
        return comparison
                .betterAgainst(worse.turn(2).moves())
                .filter(line -> line.turns().size() > 3
                        && !line.equals(comparison.better().whole()))
                .map(Solution::new)
                .filter(line -> worth(line.turn(3)) - worth(line.turn(4))
                        >= worth(worse.stretch(3, 3)) - worth(worse.stretch(4, 4)) + LEAST_GAIN)
                .flatMap(line -> Capture.allIn(line.turn(3))
                        .max(Comparator.comparingDouble(Capture::worth))
                        .filter(capture -> capture.worth() >= LEAST_GAIN
                                && !StackPaths.isTaken(
                                        worse.stretch(3, 3), capture.slide().to()))
                        .map(capture -> answeredBy(capture, line)));
    }

    private Argument answeredBy(Capture capture, Solution line) {
        Stacks enemy = Stacks.of(comparison.position(), comparison.opponent());
        Cell origin =
                StackPaths.mainPart(line.line().firstTurns(2), capture.slide().to());
        PieceType type = capture.type();
        Heading heading = enemy.at(origin).height() > 1
                ? new Heading(
                        TzaarIdeas.WINNING_A_STACK, Sentence.message("tzaar.lead.canBeChased", enemy.stackOn(origin)))
                : new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, type));
        List<Sentence> taken = Capture.allIn(capture.turn())
                .filter(each -> each.takesStack() || each.type() == type)
                .map(each -> TzaarWords.theStack(each.target(), each.slide().to()))
                .toList();
        Phrase reply = Phrase.of(line.turn(2));
        return Argument.merit(
                        heading,
                        WEIGHT,
                        turn -> Sentence.message(
                                "tzaar.time.gained", turn, reply, Phrase.of(capture.turn()), Sentence.listing(taken)))
                .against(turn -> Sentence.message("tzaar.time.lost", turn, enemy.name(), reply))
                .counting(enemy.side(), TzaarMeasures.tops(type));
    }

    private static double worth(Line turn) {
        return Capture.allIn(turn).mapToDouble(Capture::worth).sum();
    }
}
