package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways in which the better turn does more than the worse against one of the enemy's types. */
record MissedHunt(Comparison comparison, PieceType type) {
    /** A capture of the right type keeps its worth, since the hunt goes on. */
    private static final double SCALE = 1.3;

    /** With more left, even the weakest type is not yet hunted. */
    private static final int FEW = 5;

    Stream<Finding> findings(Sentence lead) {
        if (comparison.worse().isIdle()) {
            return Stream.empty();
        }
        Stream<Finding> captures = takesMore().or(this::takesTheOneThatRuns).stream()
                .map(evidence -> new Finding(weight(), lead, lead, evidence));
        return Stream.concat(
                captures, attacksMore().stream().map(evidence -> new Finding(TzaarIdea.SLIGHT, lead, lead, evidence)));
    }

    /** Of one more gone than after the worse turn. It is halved if the hunter is the nearer to losing a type. */
    private double weight() {
        Stacks enemy = enemy();
        Stacks own = enemy.enemy();
        int spared = left(comparison.worse()).count(type);
        int fewer = Math.max(0, Math.min(spared - 1, left(comparison.better()).count(type)));
        double weight = SCALE * (enemy.dangerWith(type, fewer) - enemy.dangerWith(type, spared));
        if (weight < TzaarIdea.SLIGHT && !isHunted()) {
            return 0;
        }
        return Math.max(
                TzaarIdea.SLIGHT, own.danger(own.weakest()) > enemy.dangerWith(type, fewer) ? weight / 2 : weight);
    }

    private boolean isHunted() {
        Stacks enemy = enemy();
        return type == enemy.weakest() && enemy.count(type) <= FEW && !enemy.isSheltered(type);
    }

    /** The worse line must not catch up a turn later. */
    private Optional<Evidence> takesMore() {
        if (gain(1) <= 0 || (comparison.reaches(3) && gain(3) <= 0)) {
            return Optional.empty();
        }
        return Optional.of(comparison.evidence(TzaarMeasures.tops(type), comparison.opponent(), 1, this::haul));
    }

    private Sentence haul(ComparedLine line) {
        Stacks left = left(line);
        if (!taken(line).isEmpty()) {
            Sentence took = Sentence.message(
                    "tzaar.huntedType.taken",
                    line.name(),
                    TzaarWords.points(taken(line)),
                    left.name(),
                    TzaarWords.tops(left, type));
            return line.equals(comparison.better()) ? took.then(TzaarWords.attackedOf(left, type)) : took;
        }
        Stacks enemy = enemy();
        return escape().or(() -> Capture.weightiestIn(line.turn(1))
                        .filter(other -> !other.takesStack() && enemy.count(other.type()) > enemy.count(type))
                        .map(other -> Sentence.message(
                                "tzaar.huntedType.other",
                                line.name(),
                                TzaarWords.aStack(other.target()),
                                enemy.name(),
                                Sentence.number(enemy.count(other.type())))))
                .orElseGet(() -> Sentence.message("tzaar.huntedType.spared", line.name()));
    }

    /** Both turns take as many, but the worse takes one that could have waited. */
    private Optional<Evidence> takesTheOneThatRuns() {
        ComparedLine better = comparison.better();
        Measure height = TzaarMeasures.tallestOf(type);
        Measure attacked = TzaarMeasures.attacked(type);
        Side rival = comparison.opponent();
        List<Cell> waiting = taken(comparison.worse()).stream()
                .filter(Stacks.of(better.after(2), rival).attacked(type)::contains)
                .toList();
        if (gain(1) != 0 || waiting.isEmpty()) {
            return Optional.empty();
        }
        Sentence first = Sentence.message(
                "tzaar.huntedType.first",
                better.name(),
                TzaarWords.points(takenOnlyByTheBetter()),
                TzaarWords.points(waiting));
        return escape().flatMap(escape -> Stream.of(attacked, height)
                .filter(measure -> comparison.gain(measure, rival, 2) > 0)
                .findFirst()
                .map(measure -> comparison.evidence(measure, rival, 2, escape, first)));
    }

    /** The reply to the worse turn saves one that the better turn takes. */
    private Optional<Sentence> escape() {
        ComparedLine worse = comparison.worse();
        Line reply = worse.stretch(2, 2);
        Stacks after = Stacks.of(reply.end(), comparison.opponent());
        return takenOnlyByTheBetter().stream()
                .flatMap(point -> StackPaths.follow(reply, point).stream()
                        .filter(now ->
                                !now.equals(point) && after.attackersOf(now).isEmpty())
                        .map(now -> Sentence.message(
                                "tzaar.huntedType.escapes",
                                worse.name(),
                                TzaarWords.point(point),
                                Phrase.of(reply),
                                TzaarWords.point(now))))
                .findFirst();
    }

    /** The better turn attacks more of them, and its line goes on to take one of those. */
    private Optional<Evidence> attacksMore() {
        Measure attacked = TzaarMeasures.attacked(type);
        ComparedLine better = comparison.better();
        List<Cell> anyway = left(comparison.worse()).attacked(type);
        boolean pays = isHunted()
                && gain(1) == 0
                && gain(3) > 0
                && comparison.gain(attacked, comparison.opponent(), 1) > 0
                && left(better).attacked(type).stream()
                        .anyMatch(point -> !anyway.contains(point) && StackPaths.isTaken(better.stretch(2, 3), point));
        return !pays
                ? Optional.empty()
                : Optional.of(comparison.evidence(attacked, comparison.opponent(), 1, line -> {
                    List<Cell> points = left(line).attacked(type);
                    return Sentence.message(
                            "tzaar.huntedType.attacks", line.name(), points.size(), TzaarWords.points(points));
                }));
    }

    private int gain(int turns) {
        return comparison.gain(TzaarMeasures.tops(type), comparison.opponent(), turns);
    }

    private List<Cell> taken(ComparedLine line) {
        return StackPaths.captures(line.turn(1), comparison.opponent(), type).stream()
                .map(Slide::to)
                .toList();
    }

    private List<Cell> takenOnlyByTheBetter() {
        List<Cell> anyway = taken(comparison.worse());
        return taken(comparison.better()).stream()
                .filter(point -> !anyway.contains(point))
                .toList();
    }

    private Stacks enemy() {
        return Stacks.of(comparison.position(), comparison.opponent());
    }

    private Stacks left(ComparedLine line) {
        return Stacks.of(line.after(1), comparison.opponent());
    }
}
