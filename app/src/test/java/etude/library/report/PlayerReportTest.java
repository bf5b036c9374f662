package etude.library.report;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.Level;
import etude.analysis.review.ReviewedPosition;
import etude.analysis.review.ReviewedTurn;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Idea;
import etude.library.GameEntry;
import etude.library.GamePlayer;
import etude.library.GameResult;
import etude.library.PlayerNames;
import etude.library.StoredExplanation;
import etude.study.Evaluation;
import etude.study.MovePath;
import etude.study.PartialDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The reckoning of a report, from games and reviews that the test gives. */
class PlayerReportTest {
    private static final List<Idea> IDEAS =
            TestGames.MODULES.get(Ataxx.GAME).ideas().all();
    private static final Idea HABIT = IDEAS.get(0);
    private static final Idea OTHER = IDEAS.get(1);

    private final List<GameEntry> games = new ArrayList<>();
    private final List<Performance> performances = new ArrayList<>();

    private GameEntry play(Level level, GameResult result) {
        GameEntry game = new GameEntry(
                games.size(),
                Ataxx.GAME,
                "",
                player(PlayerNames.ME),
                player(PlayerNames.ofSolver(level)),
                result,
                PartialDate.UNKNOWN,
                "",
                "",
                60,
                "");
        games.add(0, game);
        return game;
    }

    private static GamePlayer player(String name) {
        return new GamePlayer(name, OptionalInt.empty(), OptionalDouble.of(80));
    }

    /** A game of so many turns, with a mistake of 20 points for each idea. */
    private void miss(int turns, Idea... ideas) {
        GameEntry game = play(Level.NOVICE, GameResult.SECOND_WON);
        ReviewedTurn turn = new ReviewedTurn(at(0.6), at(0.4));
        StoredExplanation why = new StoredExplanation("", true, "", "", "", "[]");
        List<Mistake> mistakes = Stream.of(ideas)
                .map(idea -> new Mistake(game, "", turn, Optional.of(why), Optional.of(idea), false))
                .toList();
        performances.add(new Performance(game, turns, 80, Map.of(), mistakes));
    }

    private static ReviewedPosition at(double chance) {
        return new ReviewedPosition(MovePath.ROOT, Ataxx.GAME.start(), new Evaluation(chance, Verdict.UNKNOWN, 1));
    }

    private PlayerReport report() {
        return new PlayerReport(PlayerNames.ME, Ataxx.GAME, games, performances);
    }

    private Optional<Idea> costliest() {
        return report().costliest().flatMap(MistakeKind::idea);
    }

    @Test
    void aHabitTakesThreeGamesToNameAndOutranksOneBadGame() {
        miss(30, HABIT);
        miss(30, HABIT);
        assertThat(costliest()).isEmpty();

        miss(30, OTHER, OTHER, OTHER, OTHER);
        assertThat(costliest()).contains(HABIT);
    }

    @Test
    void aHabitThatIsDroppedFallsAndGivesWay() {
        IntStream.range(0, 5).forEach(game -> miss(30, HABIT, HABIT));
        assertThat(report().history(HABIT).trend()).isEmpty();

        IntStream.range(0, 5).forEach(game -> miss(30, OTHER));

        assertThat(report().history(HABIT).trend())
                .contains(new MissHistory.Trend(5, 10, 0, MissHistory.Direction.FALLING));
        assertThat(report().history(OTHER).trend().orElseThrow().direction()).isEqualTo(MissHistory.Direction.RISING);

        // Twice the misses at half the weight would be a tie.
        miss(30, OTHER);
        assertThat(costliest()).contains(OTHER);
    }

    @Test
    void aHabitThatHasGoneIsNoLongerTheCostliest() {
        IntStream.range(0, 5).forEach(game -> miss(30, HABIT));
        IntStream.range(0, 5).forEach(game -> miss(30));

        assertThat(costliest()).isEmpty();
        assertThat(report().dropped()).map(MistakeKind::title).containsExactly(HABIT.name());
    }

    @Test
    void shorterGamesAreNoImprovement() {
        IntStream.range(0, 3).forEach(game -> miss(30, HABIT, HABIT));
        IntStream.range(0, 3).forEach(game -> miss(3));

        assertThat(report().history(HABIT).trend().orElseThrow().direction()).isEqualTo(MissHistory.Direction.STEADY);
    }

    @Test
    void fourWinsInFiveSuggestTheNextLevelUntilItIsTried() {
        play(Level.NOVICE, GameResult.SECOND_WON);
        IntStream.range(0, 3).forEach(game -> play(Level.NOVICE, GameResult.FIRST_WON));
        assertThat(report().nextLevel()).isEmpty();

        play(Level.NOVICE, GameResult.FIRST_WON);
        assertThat(report().nextLevel()).contains(Level.CASUAL);
        assertThat(report().score(Side.FIRST, Level.NOVICE).figures()).isEqualTo("4 won, 0 drawn, 1 lost");

        play(Level.CASUAL, GameResult.SECOND_WON);
        assertThat(report().nextLevel()).isEmpty();
    }
}
