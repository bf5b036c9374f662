package etude.lab;

import etude.search.Model;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ObjDoubleConsumer;

/** Fits a model further to games of self-play. It replays them as it goes, so their features need no memory. */
final class ModelTrainer {
    private static final int HELD_OUT_PART = 40;
    private static final int MOST_HELD_OUT = 3_000;
    private static final int MOST_RANKED_GAMES = 15_000;
    private static final int RANK_PORTIONS = 20;

    private final Model before;
    private final int width;
    private final short[] weights;
    private final List<PlayedGame> heldOut;
    private final List<PlayedGame> games;
    private final Training.Round round;
    private final int latest;
    private final Random random;

    /** @param played the games of each round, the latest first */
    ModelTrainer(Model before, int width, List<List<PlayedGame>> played, Training.Round round, Random random) {
        this.before = before;
        this.width = width;
        this.round = round;
        this.random = random;
        weights = new short[before.inputs().weights(width)];
        List<PlayedGame> all = played.stream().flatMap(List::stream).toList();
        heldOut = all.subList(0, Math.min(MOST_HELD_OUT, 1 + played.get(0).size() / HELD_OUT_PART));
        games = all.subList(heldOut.size(), all.size());
        latest = played.get(0).size() - heldOut.size();
        keepRanksOf(before);
    }

    Model model() {
        return new Model(before.inputs(), weights);
    }

    /** Learns what the games showed, and says how well the network does on those that were held out. */
    String fitNetwork() {
        long positions =
                round.passes() * games.stream().mapToLong(PlayedGame::length).sum();
        NetworkTrainer network = new NetworkTrainer(before, width, round.pace(), positions, random);
        double errorBefore = error(network);
        for (int pass = 0; pass < round.passes(); pass++) {
            replay(shuffled(games), (board, chance) -> network.learn(board, (float) chance));
        }
        return finish(network, positions, errorBefore);
    }

    /** Learns a teacher's estimates near the games instead, and takes over its ranks of the moves. */
    String imitate(Model teacher) {
        NetworkTrainer network = new NetworkTrainer(before, width, round.pace(), round.positions(), random);
        double errorBefore = error(network);
        new Imitation(teacher, before, network).run(games, round.positions(), random);
        keepRanksOf(teacher);
        return finish(network, round.positions(), errorBefore);
    }

    private String finish(NetworkTrainer network, long positions, double errorBefore) {
        network.export(weights);
        return String.format(
                Locale.ROOT,
                "fitted %d positions; held out, the squared error went from %.5f to %.5f",
                positions,
                errorBefore,
                error(network));
    }

    private double error(NetworkTrainer network) {
        double[] total = {0};
        replay(heldOut, (board, chance) -> total[0] += Math.pow(network.predict(board) - chance, 2));
        return total[0] / heldOut.stream().mapToInt(PlayedGame::length).sum();
    }

    private void replay(List<PlayedGame> played, ObjDoubleConsumer<SearchBoard> withChance) {
        for (PlayedGame game : played) {
            SearchBoard board = Searchable.of(game.start).searchBoard(before);
            float[] targets = game.targets(round.foresight());
            for (int ply = 0; ply < targets.length; ply++) {
                withChance.accept(board, targets[ply]);
                board.make(game.played[ply]);
            }
        }
    }

    /** All the models of one game rank moves by the same features. */
    private void keepRanksOf(Model model) {
        new RankTrainer(model).export(weights);
    }

    /** From the latest round alone, so that a short round of deep searches can have the last word on them. */
    String fitRanks() {
        RankTrainer ranks = new RankTrainer(before);
        double lossBefore = ranks.train(heldOut, 0);
        List<PlayedGame> ranked = shuffled(games.subList(0, Math.min(latest, MOST_RANKED_GAMES)));
        int size = 1 + ranked.size() / RANK_PORTIONS;
        for (int at = 0; at < ranked.size(); at += size) {
            float pace = (float) (round.pace() * (1 - (double) at / ranked.size()));
            ranks.train(ranked.subList(at, Math.min(ranked.size(), at + size)), pace);
        }
        ranks.export(weights);
        return String.format(
                Locale.ROOT,
                "ranked the moves; their log-loss went from %.3f to %.3f",
                lossBefore,
                ranks.train(heldOut, 0));
    }

    private List<PlayedGame> shuffled(List<PlayedGame> some) {
        List<PlayedGame> shuffled = new ArrayList<>(some);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }
}
