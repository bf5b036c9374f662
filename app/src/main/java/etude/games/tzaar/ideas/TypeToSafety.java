package etude.games.tzaar.ideas;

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
    /** What is left of the weight if the captures could be made after the better turn too. */
    private static final double STILL_IN_REACH = 0.4;

    /** A stack shelters a type from captures that may never come. */
    private static final double FORESIGHT = 0.9;

    /** With so many left, to lose one is not worth telling. */
    private static final int PLENTY = 5;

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
                .flatMap(type -> Stream.of(lost(comparison, type), unsheltered(comparison, type)))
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
        double weight = putThere || defences.stream().anyMatch(Defence::isMade)
                ? Math.max(danger, poor.count(type) < PLENTY && !own.isSheltered(type) ? SLIGHT : 0)
                : STILL_IN_REACH * danger;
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
        Sentence rescue = told(defences)
                .map(told -> told.then(Sentence.message("tzaar.allowed.kept", own.name(), TzaarWords.tops(rich, type))))
                .orElseGet(() -> Sentence.message(
                        "tzaar.allowed.avoided", better.name(), own.name(), TzaarWords.tops(rich, type)));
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
                        comparison.better(),
                        StackPaths.origin(worse.turn(1), capture.slide().to())))
                .toList();
    }

    private static Optional<Sentence> told(List<Defence> defences) {
        return defences.stream().flatMap(defence -> defence.sentence().stream()).findFirst();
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
                        && !StackPaths.isTaken(better.stretch(2, 2), built.to()))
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
                                .map(point -> new Defence(better, point))
                                .toList())));
    }

    private static Sentence scarce(Stacks own, PieceType type) {
        return Sentence.message(
                "tzaar.typeToSafety.scarce", own.name(), TzaarWords.topsOnBoard(own, type), own.count(type));
    }
}
