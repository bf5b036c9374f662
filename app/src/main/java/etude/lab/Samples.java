package etude.lab;

import etude.search.Model;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.Arrays;
import java.util.List;

/** The positions of many games as the network's inputs and targets, packed so that millions fit in memory. */
final class Samples {
    /** One array for each game, since all of them would not fit in one. */
    private final int[][] features;

    private final int[] games;
    private final int[] starts;
    private final char[] sizes;
    private final byte[] stages;
    private final float[] targets;

    Samples(List<PlayedGame> played, Model model, double foresight) {
        int count = played.stream().mapToInt(PlayedGame::length).sum();
        features = new int[played.size()][];
        games = new int[count];
        starts = new int[count];
        sizes = new char[count];
        stages = new byte[count];
        targets = new float[count];
        int[] inputs = new int[SearchBoard.MAX_FEATURES];
        int[] buffer = new int[Explorer.MOST_MOVES * SearchBoard.MAX_FEATURES];
        int sample = 0;
        for (int index = 0; index < played.size(); index++) {
            PlayedGame game = played.get(index);
            SearchBoard board = Searchable.of(game.start).searchBoard(model);
            System.arraycopy(game.targets(foresight), 0, targets, sample, game.length());
            int used = 0;
            for (int i = 0; i < game.length(); i++, sample++) {
                games[sample] = index;
                starts[sample] = used;
                sizes[sample] = (char) board.features(inputs);
                stages[sample] = (byte) board.stage();
                System.arraycopy(inputs, 0, buffer, used, sizes[sample]);
                used += sizes[sample];
                board.make(game.played[i]);
            }
            features[index] = Arrays.copyOf(buffer, used);
        }
    }

    int count() {
        return targets.length;
    }

    int features(int sample, int[] into) {
        System.arraycopy(features[games[sample]], starts[sample], into, 0, sizes[sample]);
        return sizes[sample];
    }

    int stage(int sample) {
        return stages[sample];
    }

    float target(int sample) {
        return targets[sample];
    }
}
