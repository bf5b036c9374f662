package etude.analysis.selfplay;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** The one loop of games between programs: training, matches, mining and the fairness test differ only in their players. */
public final class SelfPlay {
    private SelfPlay() {}

    /** The randomness of one of a seed's many games, which is unrelated to that of its neighbours. */
    public static Random random(long seed, long number) {
        return new Random(new SplittableRandom(new SplittableRandom(seed).nextLong() + number).nextLong());
    }

    /** One player takes both sides. */
    public static Line play(Position start, Player both, int mostActions, BooleanSupplier stop) {
        both.newGame();
        return playOn(start, both, mostActions, stop);
    }

    /** A game in which {@code first} plays {@link Side#FIRST}, whoever is to move. */
    public static Line play(Position start, Player first, Player second, int mostActions, BooleanSupplier stop) {
        first.newGame();
        second.newGame();
        return playOn(
                start,
                position -> (position.sideToMove() == Side.FIRST ? first : second).choose(position),
                mostActions,
                stop);
    }

    private static Line playOn(Position start, Player player, int mostActions, BooleanSupplier stop) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        while (!position.isOver() && moves.size() < mostActions && !stop.getAsBoolean()) {
            List<Move> chosen = player.choose(position);
            moves.addAll(chosen);
            position = position.playAll(chosen);
        }
        return new Line(start, moves);
    }
}
