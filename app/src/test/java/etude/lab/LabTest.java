package etude.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import etude.analysis.selfplay.Player;
import etude.game.Game;
import etude.game.NotationException;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.Limits;
import etude.search.Model;
import etude.search.Searchable;
import etude.search.Solver;
import etude.search.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabTest {
    private static Player player(Game game, Model model, int nodes) {
        Limits limits = Limits.NONE.withProofs(Limits.Proofs.OFF).withNodes(nodes);
        return new SolverPlayer(
                new Solver(1, 1), limits, model, Searchable.of(game.start()).tuning());
    }

    private static Model blank(Game game) {
        Model.Shape shape = Searchable.of(game.start()).modelShape();
        return new Model(shape, new short[shape.weights()]);
    }

    private static double score(Game game, Model model, Match.Starts starts) throws IOException {
        return new Match(player(game, model, 200), player(game, blank(game), 200))
                .play(game, starts, 10, 1, unused -> {})
                .score();
    }

    @Test
    void trainingLearnsAndGoesOnFromItsCheckpoints(@TempDir Path folder) throws IOException {
        Game game = Ataxx.GAME;
        List<Training.Round> rounds =
                List.of(new Training.Round(15_000, 30, 1, 0.9), new Training.Round(15_000, 30, 2, 0.9));
        List<String> log = new ArrayList<>();
        Path file = new Training(game, folder, log::add).run(rounds);
        byte[] learned = Files.readAllBytes(file);
        Model model = Model.read(file, Searchable.of(game.start()).modelShape());
        assertThat(score(game, model, Match.Starts.USUAL)).isGreaterThan(0.75);

        Files.delete(file);
        log.clear();
        new Training(game, folder, log::add).run(rounds);
        assertThat(log).noneMatch(line -> line.contains("played"));
        assertThat(file).hasBinaryContent(learned);
        assertThatExceptionOfType(IOException.class)
                .isThrownBy(
                        () -> Model.read(file, Searchable.of(Tzaar.GAME.start()).modelShape()))
                .withMessageContaining("another game");
    }

    @Test
    void theShippedModelsPlayUnusualStartsToo() throws IOException {
        for (Game game : List.of(Ataxx.GAME, Tzaar.GAME)) {
            assertThat(score(game, Searchable.of(game.start()).model(), Match.Starts.UNUSUAL))
                    .isGreaterThan(0.85);
        }
    }

    @Test
    void aPlayerScoresHalfAgainstItself() throws IOException {
        Model model = Searchable.of(Tzaar.GAME.start()).model();
        Match match = new Match(player(Tzaar.GAME, model, 100), player(Tzaar.GAME, model, 100));
        assertThat(match.play(Tzaar.GAME, Match.Starts.USUAL, 3, 1, unused -> {}))
                .isEqualTo(new Match.Tally(3, 0, 3));
    }

    @Test
    void aTallyKnowsItsMargin() {
        Match.Tally tally = new Match.Tally(50, 20, 30);
        assertThat(tally.score()).isEqualTo(0.6);
        assertThat(tally.margin()).isCloseTo(0.0854, within(0.0001));
    }

    @Test
    void theBenchmarkRepeatsItsNodeCount() {
        long nodes = Bench.run(Tzaar.GAME, Match.Starts.USUAL, 4, 1).nodes();
        assertThat(Bench.run(Tzaar.GAME, Match.Starts.USUAL, 4, 1).nodes()).isEqualTo(nodes);
        assertThat(Bench.run(Tzaar.GAME, Match.Starts.USUAL, 5, 1).nodes()).isGreaterThan(nodes);
    }

    @Test
    void aTuningIsChangedByName() {
        Tuning tuning = Searchable.of(Ataxx.GAME.start()).tuning();
        Tuning changed = Tunings.changed(tuning, Map.of("pruneGap", 7));
        assertThat(changed.pruneGap()).isEqualTo(7);
        assertThat(Tunings.changed(changed, Map.of("pruneGap", tuning.pruneGap())))
                .isEqualTo(tuning);
        assertThatExceptionOfType(NotationException.class)
                .isThrownBy(() -> Tunings.changed(tuning, Map.of("luck", 1)))
                .withMessageContaining("pruneGap");
    }
}
