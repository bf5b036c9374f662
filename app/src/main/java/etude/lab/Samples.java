package etude.lab;

import etude.search.Model;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.Arrays;
import java.util.List;

/** The positions of many games as the network's inputs and targets, packed so that millions fit in memory. */
final class Samples {
    /** A sample's features are its game's {@code features} from its offset up to the next sample's. */
    private final char[][] features;

    private final int[] games;
    private final int[] starts;
    private final char[] sizes;
    private final byte[] stages;
    private final float[] targets;

    Samples(List<PlayedGame> played, Model model, double foresight) {
        int count = played.stream().mapToInt(PlayedGame::length).sum();
        features = new char[played.size()][];
        games = new int[count];
        starts = new int[count];
        sizes = new char[count];
        stages = new byte[count];
        targets = new float[count];
        int[] inputs = new int[SearchBoard.MAX_FEATURES];
        char[] buffer = new char[Character.MAX_VALUE * 4];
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
                for (int k = 0; k < sizes[sample]; k++) {
                    buffer[used++] = (char) inputs[k];
                }
                board.make(game.played[i]);
            }
            features[index] = Arrays.copyOf(buffer, used);
        }
    }

    int count() {
        return targets.length;
    }

    int features(int sample, int[] into) {
        char[] packed = features[games[sample]];
        for (int k = 0; k < sizes[sample]; k++) {
            into[k] = packed[starts[sample] + k];
        }
        return sizes[sample];
    }

    int stage(int sample) {
        return stages[sample];
    }

    float target(int sample) {
        return targets[sample];
    }
}
