package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.games.tzaar.rules.Slide;
import etude.idea.Sentence;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The themes that come of the turn's two actions, and of its forced capture. Each gives its lead, if a solution shows it. */
final class TacticalThemes {
    /** With more captures to choose from, a side is not forced. */
    private static final int FORCED = 3;

    private TacticalThemes() {}

    static Optional<Sentence> decoy(Solution solution) {
        return drawnOut(solution).map(point -> Leads.decoy(solution.enemy(), point));
    }

    /** The stack that is forced to capture, and is then taken or no longer blocks a line, by its point after the key. */
    static Optional<Cell> drawnOut(Solution solution) {
        Line reply = solution.turn(2);
        Stacks enemy = solution.heroAfterKey().enemy();
        List<Slide> gains =
                Slide.allIn(solution.turn(3)).stream().filter(solution::matters).toList();
        return Slide.allIn(reply).stream()
                .limit(1)
                .filter(forced -> enemy.captures() <= FORCED
                        && enemy.attackersOf(forced.from()).isEmpty())
                .filter(forced -> gains.stream()
                        .anyMatch(gain -> forced.clears(gain)
                                || StackPaths.follow(reply, forced.from()).equals(Optional.of(gain.to()))))
                .map(Slide::from)
                .findFirst();
    }

    /** The enemy runs out of captures, or the hero is short of them and the key spares or adds some. */
    static Optional<Sentence> outOfCaptures(Solution solution) {
        if (solution.winsOnCaptures()) {
            return Optional.of(Leads.captures(solution.enemy()));
        }
        Stacks hero = solution.hero();
        boolean passes = solution.key().moves().stream().anyMatch(Move::isPass);
        boolean spares = !solution.line().endsInWin()
                && hero.captures() <= Stacks.FEW_CAPTURES
                && hero.threatenedTypes().isEmpty()
                && (passes || solution.heroAfterKey().captures() >= hero.captures());
        return spares ? Optional.of(Leads.captures(hero)) : Optional.empty();
    }

    /** An action of the key clears the way between two stacks that stand still, for a capture in that turn or the next. */
    static Optional<Sentence> openingALine(Solution solution) {
        List<Slide> key = Slide.allIn(solution.key());
        Stream<Slide> later = Stream.concat(
                Capture.allIn(solution.key())
                        .filter(capture -> capture.route() == Capture.Route.OPENED_LINE)
                        .map(Capture::slide),
                Slide.allIn(solution.turn(3)).stream()
                        .filter(slide -> Stream.of(slide.from(), slide.to())
                                .allMatch(point -> Objects.equals(
                                        slide.before().pieceAt(point),
                                        solution.hero().position().pieceAt(point)))));
        return later.filter(solution::matters)
                .flatMap(capture -> key.stream()
                        .filter(opener -> opener.clears(capture))
                        .map(opener -> Leads.blocked(solution.start(), opener, capture)))
                .findFirst();
    }

    static Optional<Sentence> doubleCapture(Solution solution) {
        return Capture.allIn(solution.key())
                .filter(capture -> capture.route() == Capture.Route.TWO_CAPTURES && solution.matters(capture.slide()))
                .findFirst()
                .map(Leads::twoCapturesAway);
    }
}
