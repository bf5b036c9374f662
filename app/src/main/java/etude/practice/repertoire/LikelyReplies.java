package etude.practice.repertoire;

import etude.analysis.opening.OpeningTree;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Symmetries;
import etude.library.GameCollection;
import etude.library.GameFilter;
import etude.library.PositionStatistics;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Guesses how often an opponent plays each turn. The more games have reached a position, the less the tree counts beside them. */
record LikelyReplies(OpeningTree tree, GameCollection games) {
    /** The tree's turns and the chapter's together weigh as much as so many games. */
    private static final double GAMES_WORTH = 3;

    /** A turn is half as likely for each such loss of win chance, down to the least weight: people do err. */
    private static final double HALVING_LOSS = 0.03;

    private static final double LEAST_WEIGHT = 0.15;

    /** Of a turn that only the chapter has. */
    private static final double WRITTEN_WEIGHT = 0.5;

    /** @param share from 0 to 1 */
    record Reply(Line turn, double share, int games) {
        private Reply plus(Reply same) {
            return new Reply(turn, share + same.share, games + same.games);
        }

        private Reply times(double factor) {
            return new Reply(turn, share * factor, games);
        }
    }

    /** @param written the chapter's whole turns there, which name the replies that they are images of */
    List<Reply> at(Position position, List<Line> written) throws IOException {
        Map<String, Reply> replies = new LinkedHashMap<>();
        written.forEach(turn -> replies.put(Symmetries.key(turn.end()), new Reply(turn, WRITTEN_WEIGHT, 0)));
        List<ValuedLine> known = tree.turnsAt(position);
        for (ValuedLine line : known) {
            double weight =
                    Math.max(LEAST_WEIGHT, Math.pow(0.5, (known.get(0).chance() - line.chance()) / HALVING_LOSS));
            replies.merge(
                    Symmetries.key(line.turn().end()),
                    new Reply(line.turn(), weight, 0),
                    (own, unused) -> new Reply(own.turn, weight, 0));
        }
        scale(replies, GAMES_WORTH);
        addPlayed(Line.at(position), Integer.MAX_VALUE, replies);
        scale(replies, 1);
        return List.copyOf(replies.values());
    }

    private void addPlayed(Line begun, int most, Map<String, Reply> replies) throws IOException {
        for (PositionStatistics.PlayedMove played :
                games.explore(begun.end(), GameFilter.NONE, 0).moves()) {
            Line turn = begun.then(played.move());
            int count = Math.min(most, played.tally().games());
            if (turn.endsTurn()) {
                replies.merge(Symmetries.key(turn.end()), new Reply(turn, count, count), Reply::plus);
            } else {
                addPlayed(turn, count, replies);
            }
        }
    }

    private static void scale(Map<String, Reply> replies, double total) {
        double sum = replies.values().stream().mapToDouble(Reply::share).sum();
        replies.replaceAll((key, reply) -> reply.times(total / sum));
    }
}
