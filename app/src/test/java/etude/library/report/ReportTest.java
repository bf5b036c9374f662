package etude.library.report;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewEffort;
import etude.analysis.review.Reviewer;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.library.GameFilter;
import etude.library.Library;
import etude.library.LibraryReview;
import etude.library.SampleGames;
import etude.practice.exercises.MistakeCards;
import etude.practice.progress.Card;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @TempDir
    Path folder;

    /** The ends of careless games, which are quick to review and full of mistakes. */
    private static List<Chapter> endings(Position start, int plies) {
        List<Chapter> endings = new ArrayList<>();
        for (Chapter game : SampleGames.randomGames(start, 3, 200)) {
            List<Move> moves = game.root().mainLine();
            int from = Math.max(0, moves.size() - plies);
            boolean first = endings.size() != 1;
            endings.add(game.withStart(
                            start.playAll(moves.subList(0, from)),
                            Node.EMPTY.withLine(MovePath.of(moves.subList(from, moves.size()))))
                    .withTags(Map.of(
                            first ? "First" : "Second",
                            "Ann",
                            first ? "Second" : "First",
                            "Bob",
                            "Date",
                            "2025.0" + (endings.size() + 1) + ".15")));
        }
        return endings;
    }

    @ParameterizedTest
    @CsvSource({"x1o/3/o1x x 0 1, 4", "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w open, 6"})
    void reviewsAreKeptOneByOneAndTheirMistakesBecomeSoundPuzzles(String start, int plies) throws IOException {
        List<Chapter> games = endings(TestGames.GAMES.parse(start), plies);
        Library library = new Library(folder.resolve("library"), SampleGames.FORMATS);
        library.add(games, Monitor.NONE);
        Reporter reporter = new Reporter(library, game -> TestGames.explainer(game, 5_000));
        Reviewer reviewer = Reviewer.of(ReviewEffort.QUICK, 1);

        PlayerReport fresh = reporter.report("ANN", Monitor.NONE).get(0);
        assertThat(fresh.player()).isEqualTo("Ann");
        assertThat(fresh.score(Side.FIRST).results().wins())
                .isEqualTo(Stream.of(games.get(0), games.get(2))
                        .filter(game -> game.result().orElseThrow().equals("1-0"))
                        .count());
        assertThat(fresh.score(Side.SECOND).games()).isEqualTo(1);
        assertThat(fresh.accuracy()).isEmpty();

        new LibraryReview(library, fresh.games()).next(reviewer, Monitor.NONE);
        LibraryReview resumed = new LibraryReview(library, library.entries(GameFilter.NONE));
        assertThat(resumed.left()).isEqualTo(2);
        assertThat(reporter.report("ANN", Monitor.NONE).get(0).months().keySet())
                .hasToString("[2025.03]");
        resumed.next(reviewer, Monitor.NONE);
        resumed.next(reviewer, Monitor.NONE);

        PlayerReport report = reporter.report("ANN", Monitor.NONE).get(0);
        Review stored = Review.storedIn(library.chapters(report.games()).get(1)).orElseThrow();
        assertThat(report.unreviewed()).isEmpty();
        assertThat(report.games().get(1).second().accuracy()).isEqualTo(stored.accuracy(Side.SECOND));
        assertThat(report.performances().get(1).accuracy())
                .isEqualTo(stored.accuracy(Side.SECOND).orElseThrow());
        assertThat(report.accuracy(GamePhase.ENDING)).isPresent();
        assertThat(library.add(games, Monitor.NONE).added()).isZero();
        assertThat(report.mistakes())
                .isNotEmpty()
                .allMatch(mistake ->
                        mistake.game().player(mistake.turn().mover()).name().equals("Ann"));
        assertThat(report.kinds().stream().flatMap(kind -> kind.mistakes().stream()))
                .containsExactlyInAnyOrderElementsOf(report.mistakes());

        assertThat(MistakeCards.of(report.mistakes()))
                .map(Card::position)
                .isNotEmpty()
                .isSubsetOf(report.mistakes().stream().map(Mistake::position).toList());
    }
}
