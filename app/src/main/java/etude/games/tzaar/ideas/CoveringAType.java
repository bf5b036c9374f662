package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** A stacking costs the side one of the type that it covers. */
final class CoveringAType extends TzaarIdea {
    /** Unlike a capture by the enemy, this loss is wholly the turn's own doing. */
    private static final double SCALE = 1.3;

    /** With more of a type, a side can spare one. */
    private static final int FEW = 4;

    CoveringAType() {
        super("covering-a-type", Messages.get("tzaar.coveringAType"), Messages.get("tzaar.coveringAType.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        return StackPaths.stacking(worse.turn(1)).stream()
                .filter(cover -> comparison.gain(TzaarMeasures.tops(PieceType.of(cover.target())), mover, 1) > 0)
                .map(cover -> {
                    PieceType type = PieceType.of(cover.target());
                    Stacks own = Stacks.of(comparison.position(), mover);
                    Stacks poor = Stacks.of(worse.after(1), mover);
                    Sentence lead =
                            Sentence.message("tzaar.coveringAType.lead", own.name(), TzaarWords.topsOnBoard(own, type));
                    Cell covered = StackPaths.origin(
                            new Line(
                                    own.position(),
                                    worse.turn(1)
                                            .moves()
                                            .subList(0, worse.turn(1).moves().size() - 1)),
                            cover.to());
                    return new Finding(
                            Math.max(
                                    SCALE * (poor.danger(type) - poor.dangerWith(type, own.count(type))),
                                    (own.count(type) <= FEW
                                                            || (cover.target().height() > 1
                                                                    && cover.stack()
                                                                                    .kind()
                                                                            != cover.target()
                                                                                    .kind()))
                                                    && !poor.isSheltered(type)
                                            ? SLIGHT
                                            : 0),
                            lead,
                            lead,
                            comparison.evidence(
                                    TzaarMeasures.tops(type),
                                    mover,
                                    1,
                                    Sentence.message(
                                            "tzaar.coveringAType.covered",
                                            worse.name(),
                                            TzaarWords.point(covered),
                                            TzaarWords.tops(poor, type)),
                                    Sentence.message(
                                            "tzaar.coveringAType.kept", better.name(), TzaarWords.tops(own, type))));
                });
    }

    /** To save a stack that the key attacks, the reply covers one of the type that then falls. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        Stacks enemy = solution.enemy();
        return StackPaths.stacking(solution.turn(2))
                .filter(cover -> solution.fallenType().equals(Optional.of(PieceType.of(cover.target()))))
                .filter(cover ->
                        !solution.heroAfterKey().enemy().threatenedTypes().isEmpty())
                .map(cover -> Sentence.message(
                        "tzaar.coveringAType.forced",
                        enemy.name(),
                        TzaarWords.topsOnBoard(enemy, PieceType.of(cover.target()))));
    }
}
