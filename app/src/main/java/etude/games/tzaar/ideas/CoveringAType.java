package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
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

/** A stacking costs the side one of the type that it covers. */
final class CoveringAType extends TzaarIdea {
    /** Unlike a capture by the enemy, this loss is wholly the turn's own doing. */
    private static final double SCALE = 1.3;

    CoveringAType() {
        super("covering-a-type", Messages.get("tzaar.coveringAType"), Messages.get("tzaar.coveringAType.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        return StackPaths.stacking(comparison.worse().turn(1)).stream()
                .filter(cover -> costsOne(comparison, PieceType.of(cover.target())))
                .map(cover -> finding(comparison, cover));
    }

    /** It is no reason if the reply to the better turn leaves as few, unless the game is lost on that type. */
    private static boolean costsOne(Comparison comparison, PieceType type) {
        Side mover = comparison.mover();
        Measure tops = TzaarMeasures.tops(type);
        boolean losesOnIt = ProvenLoss.of(comparison)
                .filter(end -> end.loser().side() == mover && end.lostType().equals(Optional.of(type)))
                .isPresent();
        return tops.of(comparison.position(), mover) <= Stacks.SCARCE
                && !Stacks.of(comparison.worse().after(1), mover).isSheltered(type)
                && comparison.gain(tops, mover, 1) > 0
                && (losesOnIt || !comparison.reaches(2) || comparison.gain(tops, mover, 2) > 0);
    }

    private static Finding finding(Comparison comparison, Slide cover) {
        ComparedLine worse = comparison.worse();
        PieceType type = PieceType.of(cover.target());
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        Stacks poor = Stacks.of(worse.after(1), own.side());
        List<Move> moves = worse.turn(1).moves();
        Cell covered = StackPaths.origin(new Line(own.position(), moves.subList(0, moves.size() - 1)), cover.to());
        Sentence lead = Sentence.message("tzaar.coveringAType.lead", own.name(), TzaarWords.topsOnBoard(own, type));
        Sentence loss = Sentence.message(
                        "tzaar.coveringAType.covered",
                        worse.name(),
                        TzaarWords.point(covered),
                        TzaarWords.tops(poor, type))
                .then(TzaarWords.attackedOf(poor, type));
        double danger = poor.danger(type) - poor.dangerWith(type, own.count(type));
        return new Finding(
                Math.max(SLIGHT, poor.isWeak(type) ? SCALE * danger : 0),
                lead,
                lead,
                comparison.evidence(
                        TzaarMeasures.tops(type), own.side(), 1, loss, instead(comparison.better(), own, type)));
    }

    private static Sentence instead(ComparedLine better, Stacks own, PieceType type) {
        return StackPaths.stacking(better.turn(1))
                .map(cover -> PieceType.of(cover.target()))
                .filter(other -> own.count(other) > own.count(type))
                .map(other -> Sentence.message(
                        "tzaar.coveringAType.spare",
                        better.name(),
                        other.index(),
                        own.name(),
                        Sentence.number(own.count(other))))
                .orElseGet(() -> Sentence.message("tzaar.coveringAType.kept", better.name()));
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
