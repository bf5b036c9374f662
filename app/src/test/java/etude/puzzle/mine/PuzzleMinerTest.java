package etude.puzzle.mine;

import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.TestGames;
import etude.game.Line;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.game.Symmetry;
import etude.games.tzaar.rules.Tzaar;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.PuzzleSource;
import etude.puzzle.Tactics;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PuzzleMinerTest {
    private final Position start = TestGames.GAMES.parse(TZAAR_WIN_IN_2);

    @Test
    void bestTurnsInARowBecomeOnePuzzle() {
        PuzzleMiner miner = new PuzzleMiner(Fixtures.search(), Fixtures::tactics);

        miner.mine(Chapter.of("Game", TestGames.GAMES.parse(Fixtures.ATAXX_RUN)), share -> {});

        assertThat(miner.puzzles()).singleElement().satisfies(puzzle -> {
            assertThat(puzzle.goal()).isEqualTo(PuzzleSpec.Goal.BEST);
            assertThat(puzzle.turns()).isGreaterThan(1);
        });
    }

    @Test
    void findsAWinOnceHoweverItIsTurnedOrColoured() {
        PuzzleMiner miner = new PuzzleMiner(Fixtures.search(), Fixtures::tactics);
        Setup swapped = start.setup().withColoursSwapped().withSideToMove(Side.SECOND);

        miner.mine(Chapter.of("Game", start), share -> {});
        miner.mine(
                Chapter.of("Twin", swapped.transformed(new Symmetry(true, 120)).toPosition(Set.of())), share -> {});

        assertThat(miner.puzzles()).singleElement().satisfies(puzzle -> {
            assertThat(puzzle.shortGoal()).isEqualTo("Win in 2");
            assertThat(puzzle.chapter().tags()).containsEntry(PuzzleSource.TAG, "Game, turn 1");
        });
    }

    @Test
    void findsOnlyTheKindsThatAreWantedAndIsThenFull() {
        PackQuotas quotas = new PackQuotas(Map.of(PuzzleKind.WIN_IN_2, 1), 9);
        PuzzleMiner miner = new PuzzleMiner(Fixtures.search(), Fixtures::tactics, quotas);

        miner.mine(Chapter.of("Run", TestGames.GAMES.parse(Fixtures.ATAXX_RUN)), share -> {});
        assertThat(miner.puzzles()).isEmpty();
        miner.mine(Chapter.of("Game", start), share -> {});

        assertThat(miner.puzzles()).map(Puzzle::start).containsExactly(start);
        assertThat(miner.isFull()).isTrue();
    }

    @Test
    void aTemptingKeyTakesNoWantedPlace() {
        Chapter game = Chapter.of("Game", TestGames.GAMES.parse("oox2/oxxx1/oxxxo/oooxo/oooxx x 0 1"));
        PackQuotas quotas = new PackQuotas(Map.of(PuzzleKind.WIN_IN_2, 8), 8);
        PuzzleMiner choosy = new PuzzleMiner(Fixtures.search(), Fixtures::tactics, quotas);
        PuzzleMiner any = new PuzzleMiner(Fixtures.search(), Fixtures::tactics);

        choosy.mine(game, share -> {});
        any.mine(game, share -> {});

        assertThat(choosy.puzzles()).isEmpty();
        assertThat(any.puzzles()).hasSize(1);
    }

    @Test
    void passesOverAWinWithTwoSolutions() {
        PuzzleMiner miner = new PuzzleMiner(Fixtures.search(), Fixtures::tactics);

        miner.mine(Chapter.of("Game", TestGames.GAMES.parse("1xxo/xxxx/xxxx/oxx1 x 0 1")), share -> {});

        assertThat(miner.puzzles()).isEmpty();
    }

    @Test
    void aSeedRepeatsItsGame() {
        Chapter game = new WeakPlayerGames(Fixtures.tactics(Tzaar.GAME), 7, Fixtures.search()).next();

        assertThat(game.start().playAll(game.root().mainLine()).isOver()).isTrue();
        assertThat(new WeakPlayerGames(Fixtures.tactics(Tzaar.GAME), 7, Fixtures.search()).next())
                .isEqualTo(game);
        assertThat(new WeakPlayerGames(Fixtures.tactics(Tzaar.GAME), 8, Fixtures.search())
                        .next()
                        .root())
                .isNotEqualTo(game.root());
    }

    @Test
    void anEndingBeginsLateInItsGameAndIsPlayedInSeveralWays() {
        Tactics tactics = Fixtures.tactics(Tzaar.GAME);
        Chapter whole = new WeakPlayerGames(tactics, 7, Fixtures.search()).next();
        List<Line> turns = new Line(whole.start(), whole.root().mainLine()).turns();

        Chapter ending = new WeakPlayerGames(tactics, 7, Fixtures.search()).nextEnding();

        assertThat(turns.subList(turns.size() / 2, turns.size()))
                .map(Line::start)
                .contains(ending.start());
        assertThat(ending.start().playAll(ending.root().mainLine()).isOver()).isTrue();
        assertThat(ending.root().children()).hasSizeGreaterThan(1);
    }

    @Test
    void stopsWhenTold() {
        PuzzleMiner miner = new PuzzleMiner(new PuzzleSearch(() -> true), Fixtures::tactics);

        assertThatThrownBy(() -> miner.mine(Chapter.of("Game", start), share -> {}))
                .isInstanceOf(CancellationException.class);
    }
}
