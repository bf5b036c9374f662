package etude.lab;

import etude.analysis.selfplay.MatchOpenings;
import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Plays two players against each other, each opening twice with the colours swapped. */
public final class Match {
    /** Which of a game's {@link MatchOpenings} the games begin from. */
    public enum Starts {
        USUAL,
        UNUSUAL;

        public Position draw(MatchOpenings openings, Random random) {
            return this == USUAL ? openings.usual(random) : openings.unusual(random);
        }
    }

    /** Without a move limit a game may never end; one that is cut off here counts as a draw. */
    private static final int MOST_ACTIONS = 10_000;

    private final Player first;
    private final Player second;

    public Match(Player first, Player second) {
        this.first = first;
        this.second = second;
    }

    /** The first player's results. */
    public MatchScore play(Supplier<Position> starts, int pairs, Consumer<MatchScore> progress) {
        return play(starts, pairs, progress, (game, side) -> {});
    }

    /** Also hands each game to a recorder, with the side that the first player had in it */
    public MatchScore play(
            Supplier<Position> starts, int pairs, Consumer<MatchScore> progress, BiConsumer<Line, Side> recorder) {
        MatchScore results = MatchScore.NONE;
        for (int pair = 0; pair < pairs; pair++) {
            Position start = starts.get();
            for (Side side : Side.values()) {
                Line game = side == Side.FIRST
                        ? SelfPlay.play(start, first, second, MOST_ACTIONS, () -> false)
                        : SelfPlay.play(start, second, first, MOST_ACTIONS, () -> false);
                recorder.accept(game, side);
                results = results.plus(game, side);
            }
            progress.accept(results);
        }
        return results;
    }
}
