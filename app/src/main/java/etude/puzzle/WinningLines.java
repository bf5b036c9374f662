package etude.puzzle;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Plays out proven wins against defences that put up a fight. Throws {@link UndecidedException} if it cannot. */
public final class WinningLines {
    /** For telling the replies that stop a threat. Beyond it, any of the toughest will do. */
    private static final long SORTING_NODES = 300_000;

    private final PuzzleSearch search;
    private final TurnProver proofs;

    public WinningLines(PuzzleSearch search, TurnProver proofs) {
        this.search = search;
        this.proofs = proofs;
    }

    /**
     * Of the replies that hold out longest, one that stops the threats, if any does.
     *
     * @param needed the least number of turns in which the side that is not to move wins
     * @param preferred is taken if it is such a reply
     */
    public Line defence(Position position, int needed, Optional<Line> preferred) {
        Side winner = position.sideToMove().opponent();
        List<Line> real = TurnProver.ifCheap(
                        () -> Optional.of(ReplySorter.toughestDefences(position, needed, search, SORTING_NODES)))
                .orElse(List.of());
        return preferred
                .filter(reply -> !proofs.wins(reply.end(), winner, needed - 1))
                .filter(reply -> real.isEmpty()
                        || real.stream().anyMatch(other -> other.end().equals(reply.end())))
                .or(() -> real.stream().findFirst())
                .orElseGet(() -> Line.firstTurnOf(position, proofs.line(position, winner, needed)));
    }

    /** Those that stop the threats and hold out for all of the {@code needed} turns, by their answers. */
    public List<ReplyGroup> toughestDefences(Position position, int needed) {
        return ReplySorter.sort(position, Line.turnsFrom(position), needed, List.of(), search, SORTING_NODES)
                .defences()
                .stream()
                .filter(group -> group.turns() == needed)
                .toList();
    }

    /** A line to the end of the game, in which {@code winner} is proven to need no more than {@code turns} from its end. */
    public Line finish(Line begun, Side winner, int turns) {
        Line line = begun;
        int left = turns;
        while (!line.end().isOver()) {
            Position position = line.end();
            left = proofs.leastWin(position, winner, left).orElseThrow();
            Line turn = position.sideToMove() == winner
                    ? simplest(Line.firstTurnOf(position, proofs.line(position, winner, left)), left)
                    : defence(position, left, Optional.empty());
            line = line.then(turn.moves());
        }
        return line;
    }

    /** The prover may make a needless move before the one that ends the game. */
    private Line simplest(Line turn, int turns) {
        return turns > 1 || turn.moves().size() == 1
                ? turn
                : Collections.min(proofs.winningTurns(turn.start(), 1, Integer.MAX_VALUE), TurnActions.SIMPLEST_FIRST);
    }

    /** A line whose key wins in {@code turns}: the wanted one for as long as it does, and on to the end of the game. */
    public Line complete(Line wanted, int turns) {
        Line kept = Line.at(wanted.start());
        int left = turns;
        for (Line turn : wanted.turns()) {
            int after = turn.mover() == wanted.mover() ? left - 1 : left;
            if (!turn.endsTurn() || !proofs.wins(turn.end(), wanted.mover(), after)) {
                break;
            }
            kept = kept.then(turn.moves());
            left = after;
        }
        return finish(kept, wanted.mover(), left);
    }
}
