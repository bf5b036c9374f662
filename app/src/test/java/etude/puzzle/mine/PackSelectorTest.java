package etude.puzzle.mine;

import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackSelectorTest {
    private static final Puzzle OLD = named("Ataxx 7", Fixtures.puzzle("5/1o1o1/5/1o3/3x1 x 0 1", Goal.WIN, 1, "d1c3"));
    private static final Puzzle GREEDY = Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3");
    private static final Puzzle ENDING =
            Fixtures.puzzle("ooxxx1/ooxxxx/xxxxxo/xooxoo/xoox2 o 0 1", Goal.DEFEND, 4, "e1");
    private static final Puzzle MIDDLEGAME =
            Fixtures.puzzle("6o/x5o/7/1ooo3/ooooox1/ooooox1/1xxxo2 x 0 1", Goal.BEST, 0, "a1");

    private static Puzzle named(String name, Puzzle puzzle) {
        return new Puzzle(puzzle.chapter().withName(name));
    }

    private static List<Puzzle> pack(int size, Puzzle... found) {
        return PackSelector.pack(List.of(OLD), List.of(found), size, Fixtures.search(), Fixtures::tactics);
    }

    @Test
    void keepsTheOldAndNumbersOnWithoutTwinsOrGreedyKeys() {
        List<Puzzle> pack = pack(9, GREEDY, ENDING, ENDING);
        assertThat(pack).map(Puzzle::start).containsExactly(OLD.start(), ENDING.start());
        assertThat(pack).map(puzzle -> puzzle.chapter().name()).containsExactly("Ataxx 7", "Ataxx 8");
        assertThat(pack.get(0).spec().themes()).containsExactly("wipe-out", "big-capture");
    }

    @Test
    void addsNoPuzzleThatIsUnsoundOrDoubted() {
        Puzzle doubted = Fixtures.puzzle(Fixtures.ATAXX_FOUR_WINS, Goal.BEST, 0, "a1c3");
        Puzzle unsound = Fixtures.puzzle(Fixtures.ATAXX_FOUR_WINS, Goal.WIN, 4, "a1c3");

        assertThat(pack(9, doubted)).map(Puzzle::start).containsExactly(OLD.start());
        assertThat(pack(9, unsound)).map(Puzzle::start).containsExactly(OLD.start());
    }

    @Test
    void takesAMiddlegameFirstWhileThePackIsShortOfThem() {
        assertThat(pack(2, ENDING, MIDDLEGAME)).map(Puzzle::start).containsExactly(OLD.start(), MIDDLEGAME.start());
    }
}
