package etude.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import etude.TestGames;
import etude.analysis.selfplay.MatchOpenings;
import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.Player;
import etude.game.Game;
import etude.game.NotationException;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabTest {
    private static Player player(Game game, Model model, int nodes) {
        SearchLimits limits =
                SearchLimits.NONE.withProofs(SearchLimits.Proofs.OFF).withNodes(nodes);
        return new SolverPlayer(
                new Solver(1, 1), limits, model, Searchable.of(game.start()).tuning());
    }

    private static Model blank(Game game) {
        // The last kind of inputs serves every start.
        List<Model.Inputs> kinds = Searchable.of(game.start()).modelInputs();
        return Model.blank(kinds.get(kinds.size() - 1));
    }

    private static MatchOpenings openings(Game game) {
        return TestGames.MODULES.get(game).openings();
    }

    private static Supplier<Position> starts(Game game, Match.Starts kind) {
        Random random = new Random(1);
        return () -> kind.draw(openings(game), random);
    }

    private static double score(Game game, Model model, Match.Starts kind) {
        return new Match(player(game, model, 200), player(game, blank(game), 200))
                .play(starts(game, kind), 10, unused -> {})
                .score();
    }

    @Test
    void trainingLearnsAndGoesOnFromItsCheckpoints(@TempDir Path folder) throws IOException {
        Game game = Ataxx.GAME;
        List<Training.Round> rounds =
                List.of(new Training.Round(15_000, 30, 1, 0.9, 0.5, 2), new Training.Round(15_000, 30, 2, 0.9, 0.5, 2));
        List<String> log = new ArrayList<>();
        Path file = new Training(game, openings(game), folder, log::add).run(rounds, 16);
        byte[] learned = Files.readAllBytes(file);
        Model model = Model.read(file, Searchable.of(game.start()).modelInputs());
        assertThat(score(game, model, Match.Starts.USUAL)).isGreaterThan(0.75);

        Files.delete(file);
        log.clear();
        new Training(game, openings(game), folder, log::add).run(rounds, 16);
        assertThat(log).noneMatch(line -> line.contains("played"));
        assertThat(file).hasBinaryContent(learned);
        assertThatExceptionOfType(IOException.class)
                .isThrownBy(
                        () -> Model.read(file, Searchable.of(Tzaar.GAME.start()).modelInputs()))
                .withMessageContaining("another game");
    }

    @Test
    void aNewNetworkImitatesAModelWithOtherInputs(@TempDir Path folder) throws IOException {
        Game game = Ataxx.GAME;
        Searchable start = Searchable.of(game.start());
        Path teacher = folder.resolve("teacher.net");
        Searchable.of(game.parse("x1o/3/3 x")).model().write(Files.newOutputStream(teacher));
        Training training = new Training(game, openings(game), folder.resolve("run"), unused -> {});
        training.beginWith(teacher);
        Model pupil =
                Model.read(training.run(List.of(new Training.Round(60_000, 0, 1, 0, 0.9, 1)), 16), start.modelInputs());
        assertThat(pupil.inputs()).isEqualTo(start.model().inputs());
        assertThat(score(game, pupil, Match.Starts.USUAL)).isGreaterThan(0.75);
    }

    @Test
    void aWidenedNetworkKeepsWhatItKnew(@TempDir Path folder) throws IOException {
        Searchable start = Searchable.of(Tzaar.GAME.start());
        Path narrow = folder.resolve("narrow.net");
        start.model().write(Files.newOutputStream(narrow));
        Training training = new Training(Tzaar.GAME, openings(Tzaar.GAME), folder.resolve("run"), unused -> {});
        training.beginWith(narrow);
        int width = start.model().width() + Model.LEAST_WIDTH;
        Model wide = Model.read(
                training.run(List.of(new Training.Round(1000, 10, 1, 0.9, 0.01, 1)), width), start.modelInputs());
        assertThat(wide.width()).isEqualTo(width);
        assertThat(score(Tzaar.GAME, wide, Match.Starts.USUAL)).isGreaterThan(0.85);
    }

    @Test
    void theShippedModelsPlayUnusualStartsToo() {
        for (Game game : List.of(Ataxx.GAME, Tzaar.GAME)) {
            assertThat(score(game, Searchable.of(game.start()).model(), Match.Starts.UNUSUAL))
                    .isGreaterThan(0.85);
        }
    }

    @Test
    void aPlayerScoresHalfAgainstItself() {
        Model model = Searchable.of(Tzaar.GAME.start()).model();
        Match match = new Match(player(Tzaar.GAME, model, 100), player(Tzaar.GAME, model, 100));
        assertThat(match.play(starts(Tzaar.GAME, Match.Starts.USUAL), 3, unused -> {}))
                .isEqualTo(new MatchScore(3, 0, 3));
    }

    @Test
    void trainingMayBeginWithAModelButNotChangeItLater(@TempDir Path folder) throws IOException {
        Game game = Tzaar.GAME;
        Model.Inputs inputs = blank(game).inputs();
        short[] weights = new short[inputs.weights(16)];
        Path blank = folder.resolve("blank.net");
        blank(game).write(Files.newOutputStream(blank));
        // The first row is that of a rare feature, which so little training leaves as it is if its column counts.
        weights[0] = 300;
        weights[inputs.features() * 16] = 100;
        Path marked = folder.resolve("marked.net");
        new Model(inputs, weights).write(Files.newOutputStream(marked));

        Training training = new Training(game, openings(game), folder.resolve("run"), unused -> {});
        training.beginWith(marked);
        Path learned = training.run(List.of(new Training.Round(1000, 10, 1, 0.9, 0.01, 2)), 16);
        assertThat(Model.read(learned, List.of(inputs)).weights()[0]).isEqualTo(weights[0]);
        training.beginWith(marked);
        assertThatExceptionOfType(IOException.class)
                .isThrownBy(() -> training.beginWith(blank))
                .withMessageContaining("began with another");
    }

    @Test
    void trainingNeitherPlaysNorLearnsFromAPlacement(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        assertThat(Stream.generate(() -> openings(Tzaar.GAME).forTraining(random))
                        .limit(50))
                .noneMatch(Position::isLayingOut);

        short[] none = {};
        TrainingFolder run = new TrainingFolder(folder);
        run.writeGames(
                1,
                Stream.of(openings(Tzaar.GAME).unusual(random), Tzaar.GAME.start())
                        .map(start -> new PlayedGame(start, none, none, none, 0))
                        .toList());
        assertThat(run.readGames(Tzaar.GAME, 1)).map(game -> game.start).containsExactly(Tzaar.GAME.start());
    }

    @Test
    void aGameThatIsReplayedBranchesOffOneThatWasPlayed() {
        Searchable start = Searchable.of(Ataxx.GAME.start());
        List<PlayedGame> games = new TrainingGames(start.model(), 20, new Random(1))
                .play(openings(Ataxx.GAME), start.model().inputs(), 1);
        PlayedGame first = games.get(0);
        List<Position> passed = IntStream.rangeClosed(0, first.length())
                .mapToObj(first::positionAt)
                .toList();
        assertThat(games).hasSizeGreaterThan(1);
        assertThat(games.subList(1, games.size()))
                .allSatisfy(replay -> assertThat(passed)
                        .anyMatch(position -> position.legalMoves().stream()
                                .map(position::play)
                                .anyMatch(replay.start::equals)));
    }

    /** Whoever changes the search or a model changes these on purpose, after winning a match. */
    @Test
    void theBenchHasItsSignature() {
        assertThat(Stream.of(Ataxx.GAME, Tzaar.GAME)
                        .map(game -> Bench.run(openings(game), Match.Starts.USUAL, 8, 1)
                                .nodes()))
                .containsExactly(54822L, 103512L);
    }

    @Test
    void aTuningIsChangedByName() {
        PruningSettings tuning = Searchable.of(Ataxx.GAME.start()).tuning();
        PruningSettings changed = PruningOverrides.changed(tuning, Map.of("pruneGap", 7));
        assertThat(changed.pruneGap()).isEqualTo(7);
        assertThat(PruningOverrides.changed(changed, Map.of("pruneGap", tuning.pruneGap())))
                .isEqualTo(tuning);
        assertThatExceptionOfType(NotationException.class)
                .isThrownBy(() -> PruningOverrides.changed(tuning, Map.of("luck", 1)))
                .withMessageContaining("pruneGap");
    }
}
