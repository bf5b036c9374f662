package etude.lab;

import etude.game.Board;
import etude.game.Game;
import etude.game.Position;
import etude.search.Score;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;

/** A game of self-play, with what the search made of each position. Moves are the board's codes. */
final class PlayedGame {
    private static final double SHORT_SIGHT = 0.1;

    final Position start;
    final short[] played;
    final short[] best;

    /** For the side to move. */
    final short[] scores;

    /** As {@link Board#result}. */
    final int result;

    PlayedGame(Position start, short[] played, short[] best, short[] scores, int result) {
        this.start = start;
        this.played = played;
        this.best = best;
        this.scores = scores;
        this.result = result;
    }

    int length() {
        return played.length;
    }

    Position positionAt(int ply) {
        Board board = start.board();
        return start.playAll(
                IntStream.range(0, ply).mapToObj(i -> board.toMove(played[i])).toList());
    }

    /** A ply, drawn by how much the next estimate differed from its own. */
    int drawSurprise(Random random) {
        float[] own = targets(0);
        float[] later = targets(SHORT_SIGHT);
        int drawn = 0;
        double total = 0;
        for (int i = 0; i < length(); i++) {
            double weight = (later[i] - own[i]) * (later[i] - own[i]);
            total += weight;
            drawn = random.nextDouble() * total < weight ? i : drawn;
        }
        return drawn;
    }

    double resultFor(int side) {
        return result == Board.DRAW ? 0.5 : result == side ? 1 : 0;
    }

    /**
     * What the network should say of each position: the search's estimate, corrected by how the estimates that follow,
     * and at last the result, surprised it. What an exploring move throws away is no surprise, and is left out.
     *
     * @param foresight what a surprise keeps of its weight for each move that it lies ahead, from 0 to 1
     */
    float[] targets(double foresight) {
        int[] sides = new int[length()];
        Board board = start.board();
        for (int i = 0; i < sides.length; i++) {
            sides[i] = board.side();
            board.make(played[i]);
        }
        float[] targets = new float[length()];
        double next = resultFor(0);
        double surprise = 0;
        for (int i = length() - 1; i >= 0; i--) {
            double estimate = Logistic.of((sides[i] == 0 ? scores[i] : -scores[i]) / (double) Score.PER_LOGIT);
            surprise = foresight * (surprise + (played[i] == best[i] ? next - estimate : 0));
            double target = Math.max(0, Math.min(1, estimate + surprise));
            targets[i] = (float) (sides[i] == 0 ? target : 1 - target);
            next = estimate;
        }
        return targets;
    }

    void write(DataOutputStream out) throws IOException {
        out.writeUTF(start.text());
        out.writeByte(result);
        out.writeShort(length());
        for (int i = 0; i < length(); i++) {
            out.writeShort(played[i]);
            out.writeShort(best[i]);
            out.writeShort(scores[i]);
        }
    }

    static PlayedGame read(Game rules, DataInputStream in) throws IOException {
        Position start = rules.parse(in.readUTF());
        int result = in.readByte();
        int length = in.readUnsignedShort();
        PlayedGame game = new PlayedGame(start, new short[length], new short[length], new short[length], result);
        for (int i = 0; i < length; i++) {
            game.played[i] = in.readShort();
            game.best[i] = in.readShort();
            game.scores[i] = in.readShort();
        }
        return game;
    }
}
