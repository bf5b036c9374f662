package etude.library;

import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What was played in a position, its rotations and its reflections.
 *
 * @param games all that reached it, also those that ended there
 * @param moves the most played first
 * @param latest some of the games, the {@linkplain GameEntry#LATEST_FIRST latest first}
 */
public record PositionStatistics(Position position, int games, List<PlayedMove> moves, List<GameEntry> latest) {
    /** A move that is legal in the position, standing for all with the same result, and how the mover fared. */
    public record PlayedMove(Move move, GameTally tally) {}

    /** The moves after which a game's main line first reaches a position or an image of it. */
    public static Optional<MovePath> pathTo(Position position, Chapter game) {
        long wanted = PositionKey.of(position);
        long[] keys = PositionVisit.keysAlong(game);
        return IntStream.range(0, keys.length)
                .filter(ply -> keys[ply] == wanted)
                .mapToObj(ply -> MovePath.of(game.root().mainLine().subList(0, ply)))
                .findFirst();
    }

    /** Adds up the visits to one position. */
    static final class Counter {
        private final Position position;
        private final Map<Integer, GameTally> tallies = new HashMap<>();
        private int games;

        Counter(Position position) {
            this.position = position;
        }

        void add(PositionVisit visit, GameResult result, int count) {
            games += visit.again() ? 0 : count;
            tallies.put(
                    visit.move(),
                    tallies.getOrDefault(visit.move(), GameTally.NONE).plus(result, position.sideToMove(), count));
        }

        PositionStatistics total(List<GameEntry> latest) {
            tallies.remove(PositionVisit.END);
            List<PlayedMove> moves = new ArrayList<>();
            for (Move move : position.legalMoves()) {
                GameTally tally = tallies.isEmpty()
                        ? null
                        : tallies.remove(PositionVisit.moveTo(PositionKey.of(position.play(move))));
                if (tally != null) {
                    moves.add(new PlayedMove(move, tally));
                }
            }
            moves.sort(Comparator.comparingInt(played -> -played.tally().games()));
            return new PositionStatistics(position, games, List.copyOf(moves), latest);
        }
    }
}
