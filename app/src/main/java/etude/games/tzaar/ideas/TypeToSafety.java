package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A scarce type needs one piece that cannot be taken: on a tall stack, off the enemy's lines, or rid of its attacker. */
final class TypeToSafety extends TzaarIdea {
    /** A stack shelters a type from captures that may never come. */
    private static final double FORESIGHT = 0.9;

    TypeToSafety() {
        super(
                "type-to-safety",
                Messages.get("tzaar.typeToSafety"),
                Messages.get("tzaar.typeToSafety.advice"),
                "stacking-first",
                "taking-the-attacker");
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        return PieceType.ALL.stream()
                .flatMap(type -> Stream.of(
                        lost(comparison, type), leftAttacked(comparison, type), unsheltered(comparison, type)))
                .flatMap(Optional::stream);
    }

    /** The reply takes single pieces of the type. A stack, or one reached by a detour, is another idea's. */
    private static Optional<Finding> lost(Comparison comparison, PieceType type) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Measure tops = TzaarMeasures.tops(type);
        List<Slide> taken = StackPaths.captures(worse.stretch(2, 2), mover, type);
        if (comparison.gain(tops, mover, 2) <= 0
                || taken.size()
                        <= StackPaths.captures(better.stretch(2, 2), mover, type)
                                .size()
                || taken.stream()
                        .map(slide -> new Capture(worse.turn(2), slide))
                        .anyMatch(capture -> capture.takesStack() || capture.route() != Capture.Route.DIRECT)) {
            return Optional.empty();
        }
        Stacks own = Stacks.of(comparison.position(), mover);
        Stacks poor = Stacks.of(worse.after(2), mover);
        Stacks rich = Stacks.of(better.after(2), mover);
        List<Defence> defences = defences(comparison, type);
        boolean putThere = taken.stream()
                .anyMatch(slide -> !StackPaths.origin(worse.turn(1), slide.to()).equals(slide.to()));
        double danger = own.dangerWith(type, poor.count(type)) - own.dangerWith(type, rich.count(type));
        Optional<Sentence> defence = told(defences);
        double full = Math.max(AllowedCapture.OWN_LOSS * danger, poor.isScarce(type) ? SLIGHT : 0);
        double weight =
                defence.isPresent() || worse.isIdle() ? full : unexplained(comparison, poor.isWeak(type) ? full : 0);
        Capture last = new Capture(worse.turn(2), taken.get(taken.size() - 1));
        Sentence loss = worse.isIdle()
                ? Sentence.message(
                        "tzaar.typeToSafety.threatened",
                        own.enemy().name(),
                        last.moves(),
                        own.name(),
                        TzaarWords.tops(poor, type))
                : Sentence.message(
                        "tzaar.typeToSafety.taken",
                        worse.name(),
                        last.moves(),
                        own.name(),
                        TzaarWords.tops(poor, type));
        Sentence rescue = defence.orElseGet(() -> Defence.lacking(better));
        List<Cell> attacked = defences.stream()
                .map(Defence::point)
                .filter(point -> !own.attackersOf(point).isEmpty())
                .toList();
        Sentence lead = attacked.isEmpty()
                ? scarce(own, type)
                : Sentence.message(
                        "tzaar.typeToSafety.attacked",
                        own.name(),
                        TzaarWords.topsOnBoard(own, type),
                        TzaarWords.points(attacked),
                        attacked.size());
        Sentence ofWorse = putThere && taken.size() == 1
                ? Sentence.message(
                        "tzaar.typeToSafety.exposed",
                        own.name(),
                        TzaarWords.topsOnBoard(own, type),
                        TzaarWords.point(last.slide().to()))
                : lead;
        return Optional.of(new Finding(weight, ofWorse, lead, comparison.evidence(tops, mover, 2, loss, rescue)));
    }

    /** What the better turn does for each stack of the type that the reply to the worse one takes. */
    private static List<Defence> defences(Comparison comparison, PieceType type) {
        ComparedLine worse = comparison.worse();
        return Capture.allIn(worse.stretch(2, 2))
                .filter(capture -> capture.type() == type)
                .map(capture -> new Defence(
                        comparison,
                        StackPaths.origin(worse.turn(1), capture.slide().to())))
                .toList();
    }

    private static Optional<Sentence> told(List<Defence> defences) {
        return defences.stream().flatMap(defence -> defence.sentence().stream()).findFirst();
    }

    /** The worse turn leaves one of a scarce type attacked, and its line loses that one after the reply. The better saves it. */
    private static Optional<Finding> leftAttacked(Comparison comparison, PieceType type) {
        ComparedLine worse = comparison.worse();
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        Measure attacked = TzaarMeasures.attacked(type);
        if (worse.isIdle() || !own.isScarce(type) || comparison.gain(attacked, own.side(), 1) <= 0) {
            return Optional.empty();
        }
        Stacks exposed = Stacks.of(worse.after(1), own.side());
        double weight = Capture.A_TURN_LATER
                * AllowedCapture.OWN_LOSS
                * (own.dangerWith(type, own.count(type) - 1) - own.danger(type));
        return exposed.attacked(type).stream()
                .filter(point -> !StackPaths.isTaken(worse.stretch(2, 2), point)
                        && StackPaths.isTaken(worse.stretch(2, LineSearch.TURNS), point))
                .flatMap(point -> {
                    Cell origin = StackPaths.origin(worse.turn(1), point);
                    Sentence left = Sentence.message(
                            "tzaar.typeToSafety.leftAttacked",
                            worse.name(),
                            TzaarWords.point(point),
                            TzaarWords.points(exposed.attackersOf(point)));
                    return new Defence(comparison, origin)
                                    .sentence()
                                    .filter(told -> StackPaths.follow(
                                                    comparison.better().stretch(1, 4), origin)
                                            .isPresent())
                                    .map(told -> comparison.evidence(attacked, own.side(), 1, left, told))
                                    .stream();
                })
                .findFirst()
                .map(evidence -> new Finding(Math.max(SLIGHT, weight), scarce(own, type), scarce(own, type), evidence));
    }

    /** The better turn puts the type on top of a taller stack than the worse does. */
    private static Optional<Finding> unsheltered(Comparison comparison, PieceType type) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Measure height = TzaarMeasures.tallestOf(type);
        Stacks own = Stacks.of(comparison.position(), mover);
        Stacks low = Stacks.of(worse.after(1), mover);
        Stacks high = Stacks.of(better.after(1), mover);
        return StackPaths.stacking(better.turn(1))
                .filter(built -> !worse.isIdle()
                        && high.tallest(type) > own.tallest(type)
                        && comparison.gain(height, mover, 1) > 0
                        && !high.isInReach(built.to()))
                .map(built -> {
                    int left =
                            Math.min(own.count(type), TzaarMeasures.tops(type).of(worse.after(4), mover) + 1);
                    Sentence lead = scarce(own, type);
                    return new Finding(
                            FORESIGHT * (low.dangerWith(type, left) - high.dangerWith(type, left)),
                            lead,
                            lead,
                            comparison.evidence(
                                    height,
                                    mover,
                                    1,
                                    Sentence.message(
                                            "tzaar.typeToSafety.low",
                                            worse.name(),
                                            low.tallest(type),
                                            type.index(),
                                            low.enemy().name(),
                                            low.enemy().tallest()),
                                    Sentence.message(
                                            "tzaar.typeToSafety.stacked",
                                            better.name(),
                                            type.index(),
                                            high.tallest(type),
                                            TzaarWords.point(built.to()))));
                });
    }

    /** Short of a win, the key stops a threat to take the last of a type, or stacks a weak type. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        Stacks hero = solution.hero();
        if (solution.line().endsInWin()
                || !solution.heroAfterKey().threatenedTypes().isEmpty()) {
            return Optional.empty();
        }
        return hero.threatenedTypes().stream()
                .findFirst()
                .or(() -> StackPaths.stacking(solution.key())
                        .map(built -> PieceType.of(built.stack()))
                        .filter(hero::isWeak))
                .filter(type -> !StackInReach.isLastOfType(hero, type))
                .map(type -> scarce(hero, type));
    }

    /** The threat is on the board already. The played turn stops it, or loses to it at once. */
    @Override
    Optional<Finding> refutes(ProvenLoss end) {
        Stacks own = end.loser();
        ComparedLine better = end.comparison().better();
        ComparedLine worse = end.comparison().worse();
        boolean atOnce = worse.hasTurn(2) && !worse.hasTurn(3);
        return own.threatenedTypes().stream()
                .filter(type -> !StackInReach.isLastOfType(own, type))
                .filter(type -> better.isPlayed() || (atOnce && end.lostType().equals(Optional.of(type))))
                .findFirst()
                .map(type -> end.forcedBy(
                        Sentence.message(
                                "tzaar.typeToSafety.last",
                                own.enemy().name(),
                                own.name(),
                                TzaarWords.type(own, type),
                                TzaarWords.points(own.topped(type))),
                        told(own.topped(type).stream()
                                .map(point -> new Defence(end.comparison(), point))
                                .toList())));
    }

    private static Sentence scarce(Stacks own, PieceType type) {
        return Sentence.message(
                "tzaar.typeToSafety.scarce", own.name(), TzaarWords.topsOnBoard(own, type), own.count(type));
    }
}
