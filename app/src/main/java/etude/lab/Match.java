package etude.lab;

import etude.Bundled;
import etude.analysis.selfplay.Player;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import java.io.IOException;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/** Plays two players against each other, each opening twice with the colours swapped. */
public final class Match {
    /** Where the games begin. */
    public enum Starts {
        /** Ataxx after four random clones; TZAAR from a random layout, after a random opening capture. */
        USUAL,
        /** Ataxx with obstacles and on other sizes; TZAAR from the empty board of the tournament start. */
        UNUSUAL;

        Position draw(Game game, Random random) {
            return this == USUAL
                    ? Bundled.MODULES.get(game).openings().usual(random)
                    : Bundled.MODULES.get(game).openings().unusual(random);
        }
    }

    /** The first player's results. */
    public record Tally(int wins, int draws, int losses) {
        public int games() {
            return wins + draws + losses;
        }

        public double score() {
            return (wins + draws / 2.0) / games();
        }

        /** Half the width of the score's 95% interval. */
        public double margin() {
            double variance = (wins + draws / 4.0) / games() - score() * score();
            return 1.96 * Math.sqrt(variance / games());
        }

        Tally plus(double points) {
            return new Tally(
                    wins + (points == 1 ? 1 : 0), draws + (points == 0.5 ? 1 : 0), losses + (points == 0 ? 1 : 0));
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "+%d =%d -%d, score %.1f%% ± %.1f%%",
                    wins,
                    draws,
                    losses,
                    100 * score(),
                    100 * margin());
        }
    }

    private final Player first;
    private final Player second;

    public Match(Player first, Player second) {
        this.first = first;
        this.second = second;
    }

    public Tally play(Game game, Starts starts, int pairs, long seed, Consumer<Tally> progress) throws IOException {
        Random random = new Random(seed);
        Tally tally = new Tally(0, 0, 0);
        for (int pair = 0; pair < pairs; pair++) {
            Position start = starts.draw(game, random);
            for (Side side : Side.values()) {
                tally = tally.plus(play(start, side));
            }
            progress.accept(tally);
        }
        return tally;
    }

    private double play(Position start, Side firstsSide) throws IOException {
        first.newGame();
        second.newGame();
        Position position = start;
        while (!position.isOver()) {
            position = position.playAll((position.sideToMove() == firstsSide ? first : second).choose(position));
        }
        Side winner = position.outcome().orElseThrow().winner();
        return winner == null ? 0.5 : winner == firstsSide ? 1 : 0;
    }
}
