package etude.lab;

import etude.analysis.selfplay.Openings;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.Results;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Position;
import etude.game.Side;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Plays two players against each other, each opening twice with the colours swapped. */
public final class Match {
    /** Which of a game's {@link Openings} the games begin from. */
    public enum Starts {
        USUAL,
        UNUSUAL;

        public Position draw(Openings openings, Random random) {
            return this == USUAL ? openings.usual(random) : openings.unusual(random);
        }
    }

    private final Player first;
    private final Player second;

    public Match(Player first, Player second) {
        this.first = first;
        this.second = second;
    }

    /** The first player's results. */
    public Results play(Supplier<Position> starts, int pairs, Consumer<Results> progress) {
        Results results = Results.NONE;
        for (int pair = 0; pair < pairs; pair++) {
            Position start = starts.get();
            results = results.plus(SelfPlay.play(start, first, second, Integer.MAX_VALUE, () -> false), Side.FIRST)
                    .plus(SelfPlay.play(start, second, first, Integer.MAX_VALUE, () -> false), Side.SECOND);
            progress.accept(results);
        }
        return results;
    }
}
