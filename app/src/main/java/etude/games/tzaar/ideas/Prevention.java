package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Why the reply to the worse turn cannot be played after the better one. */
final class Prevention {
    private Prevention() {}

    /**
     * Empty if the reply can be played, or fails for no reason that the better turn gave.
     *
     * @param goal where the action that matters ends. The reply's other action counts only if that one needs it
     */
    static Optional<Sentence> of(Comparison comparison, Cell goal) {
        ComparedLine better = comparison.better();
        TzaarPosition now = (TzaarPosition) better.after(1);
        for (Slide slide : needed(Slide.allIn(comparison.worse().stretch(2, 2)), goal)) {
            Optional<Sentence> obstacle = now.isOver() ? Optional.empty() : obstacle(better, slide, now);
            Optional<Move> same = now.legalMoves().stream()
                    .filter(move ->
                            slide.from().equals(move.from()) && slide.to().equals(move.to()))
                    .findFirst();
            if (obstacle.isPresent() || same.isEmpty()) {
                return obstacle;
            }
            now = now.play(same.get());
        }
        return Optional.empty();
    }

    private static List<Slide> needed(List<Slide> reply, Cell goal) {
        if (reply.size() < 2 || !reply.get(1).to().equals(goal)) {
            return reply.stream().filter(slide -> slide.to().equals(goal)).toList();
        }
        Slide first = reply.get(0);
        Slide last = reply.get(1);
        return first.to().equals(last.from()) || first.to().equals(goal) || first.clears(last) ? reply : List.of(last);
    }

    private static Optional<Sentence> obstacle(ComparedLine better, Slide slide, TzaarPosition now) {
        Line turn = better.turn(1);
        Phrase move = Phrase.of(Line.at(slide.before())
                .then(slide.before().parseMove(slide.from().name() + slide.to().name())));
        Stacks own = Stacks.of(turn.start(), turn.mover());
        List<Cell> enemies = own.enemy().where(stack -> true);
        Piece stack = now.pieceAt(slide.from());
        Piece target = now.pieceAt(slide.to());
        Phrase to = TzaarWords.point(slide.to());
        Optional<Cell> taken = Stream.of(slide.from(), slide.to())
                .filter(point -> enemies.contains(point) && StackPaths.isTaken(turn, point))
                .filter(point -> point.equals(slide.from()) || !slide.isCapture())
                .findFirst();
        if (taken.isPresent()) {
            return Optional.of(
                    Sentence.message("tzaar.prevention.takes", better.name(), TzaarWords.point(taken.get()), move));
        }
        if (stack == null || (slide.isCapture() && enemies.contains(slide.to()))) {
            return Optional.empty();
        }
        if (target == null) {
            return Optional.of(Sentence.message("tzaar.prevention.empties", better.name(), to, move));
        }
        if (!now.sees(slide.from(), slide.to())) {
            return Optional.of(
                    Sentence.message("tzaar.prevention.shuts", better.name(), TzaarWords.point(slide.from()), to));
        }
        return slide.isCapture() && target.height() > stack.height()
                ? Optional.of(Sentence.message("tzaar.prevention.outgrows", better.name(), to, target.height(), move))
                : Optional.empty();
    }
}
