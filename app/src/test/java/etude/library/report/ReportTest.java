package etude.library.report;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.review.Review;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Explanation;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.Library;
import etude.library.LibraryReview;
import etude.library.SampleGames;
import etude.module.GameModules;
import etude.practice.exercises.MistakeCards;
import etude.practice.progress.Card;
import etude.puzzle.Fixtures;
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
import org.junit.jupiter.api.Test;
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

    private static int finishReview(Library library, GameModules modules) throws IOException {
        LibraryReview review =
                new LibraryReview(library, library.entries(GameFilter.NONE), "Ann", modules::explainer, 2);
        while (!review.isDone()) {
            review.step(Monitor.NONE);
        }
        return review.changed();
    }

    @Test
    void anExplanationIsFoundOnceAndAgainOnlyByAnotherEdition() throws IOException {
        Library library = new Library(folder.resolve("library"), SampleGames.FORMATS);
        Chapter game = Fixtures.reviewed(Ataxx.GAME.parse(Fixtures.ATAXX_WIN_IN_2), "a1 c4")
                .withTags(Map.of(Chapter.FIRST_PLAYER, "Ann"));
        library.add(List.of(game), Monitor.NONE);
        GameModules modules = new GameModules(TestGames.MODULES.all(), 10_000);
        GameModules later = new GameModules(TestGames.MODULES.all(), 11_000);
        assertThat(report(library, modules).kinds()).map(MistakeKind::title).containsExactly("Not explained yet");

        assertThat(finishReview(library, modules)).isOne();
        assertThat(finishReview(library, modules)).isZero();
        Mistake mistake = report(library, modules).mistakes().get(0);
        Explanation why = modules.explainer(Ataxx.GAME).explain(mistake.turn().played(), () -> false);
        assertThat(mistake.idea()).isPresent().isEqualTo(why.idea());
        assertThat(why.text()).startsWith(mistake.explanation().orElseThrow().text());
        assertThat(mistake.better()).isEqualTo(why.rival().line());
        assertThat(mistake.outdated()).isFalse();

        assertThat(report(library, later).mistakes()).allMatch(Mistake::outdated);
        assertThat(report(library, later).pending()).hasSize(1);
        assertThat(finishReview(library, later)).isOne();
        assertThat(report(library, later).pending()).isEmpty();

        List<GameEntry> all = library.entries(GameFilter.NONE);
        library.delete(all);
        assertThat(library.explanations().of(all)).isEmpty();
    }

    private static PlayerReport report(Library library, GameModules modules) throws IOException {
        return new Reporter(library, modules).report("Ann", Monitor.NONE).get(0);
    }

    @ParameterizedTest
    @CsvSource({"x1o/3/o1x x 0 1, 4", "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w open, 6"})
    void reviewsAreKeptOneByOneAndTheirMistakesBecomeSoundPuzzles(String start, int plies) throws IOException {
        List<Chapter> games = endings(TestGames.GAMES.parse(start), plies);
        Library library = new Library(folder.resolve("library"), SampleGames.FORMATS);
        library.add(games, Monitor.NONE);
        GameModules modules = new GameModules(TestGames.MODULES.all(), 5_000);
        Reporter reporter = new Reporter(library, modules);

        PlayerReport fresh = reporter.report("ANN", Monitor.NONE).get(0);
        assertThat(fresh.player()).isEqualTo("Ann");
        assertThat(fresh.score(Side.FIRST).results().wins())
                .isEqualTo(Stream.of(games.get(0), games.get(2))
                        .filter(game -> game.result().orElseThrow().equals("1-0"))
                        .count());
        assertThat(fresh.score(Side.SECOND).games()).isEqualTo(1);
        assertThat(fresh.accuracy()).isEmpty();

        new LibraryReview(library, fresh.games(), "Ann", modules::explainer, 1).step(Monitor.NONE);
        assertThat(reporter.report("ANN", Monitor.NONE).get(0).months().keySet())
                .hasToString("[2025.03]");
        assertThat(finishReview(library, modules)).isGreaterThanOrEqualTo(2);

        PlayerReport report = reporter.report("ANN", Monitor.NONE).get(0);
        Review stored = Review.storedIn(library.chapters(report.games()).get(1)).orElseThrow();
        assertThat(report.pending()).isEmpty();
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
