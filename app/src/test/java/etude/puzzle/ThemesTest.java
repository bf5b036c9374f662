package etude.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.game.Position;
import etude.idea.Idea;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    wipe-out| 5/1o1o1/5/1o3/3x1 x| d1c3| c1
                    filling-a-hole| x2xoxo/2xxoxo/2xooox/2xxxox/1xxxxox/1x2xo1/x3ooo o| g2| d2
                    last-square| 6o/x5o/7/1ooo3/ooooox1/ooooox1/1xxxo2 x| a1| e4
                    sealing-off| xxooxx/xxooxx/-oxo1-/ooxxx1/ooooo1 o| e3 0000| f2 f5e3
                    safe-clone| xx-x-oo/xxoxooo/x1oxoo1/-xoxoo-/xxoxoo1 o| b3 0000 g1| g1 b3 g3
                    safe-clone| xo---o1/xoxxxo1/--o-o--/-xxxoo-/--x-o--/oxxx1xx/oo---xx o| e2 e6g7| g6
                    leave-no-hole| ooxxx1/ooxxxx/xxxxxo/xooxoo/xoox2 o| e1| f3f5
                    right-jumper| oox4/oxxx3/xxo-3/ox-x-xx/oxx-1xx/ox1xoxx/xxx4 o| e2c2| a2c2
                    hitting-back| xxxxxx1/xxxoooo/oooooo1/xooooo1/ooooo2/1xoo3/o6 x| b2d1 c3c1 a4c3| b2d1 c3c1 g7
                    wall| 6x/6o/xxxxxx1/xxxxxxo/1oooxxo/xoooxxx/xooo2o o| a3 f1| f1 a3
                    sealing-off| xx-x-oo/xxoxooo/x1oxoo1/-xoxoo-/xxoxoo1 o| b3 0000| g1 b3
                    last-square| 1ooooox/ooooxxx/xoo-xxx/xx---xx/xxx-oxx/oooooox/ooo2ox o| e1 b3d1 b3 a5a7 a5| e1 b3d1 b3
                    jump-over-clone| 1xxxoxx/1xxooxx/oooooxo/ooooox1/oooxxxx/oxxxxxo/xxxxxxo o| g2g4| g4
                    corner| o1xxoxx/2ooox1/1xooox1/1xooo2/2o2x1/1xx3o/2xx1oo x| g6| d3
                    contested-square| x3oox/3ooox/3ooox/4xx1/4xx1/1x3oo/xx3oo x| g5g3| c3
                    big-capture| 6o/7/7/1oo4/1o1o3/x1o4/x6 x| a2c3| b2
                    clone-first| ooo-3/xoo-oo1/xxx-oo1/---x---/3-3/3-3/2x-3 x| e3| a5a3
                    escape| ooxxxxo/oo-x-x1/o-oxx-o/oooxxoo/x-xxx-1/oo-x-x1/ooxxxx1 o| f4g2| g3
                    """)
    void aThemeTellsItsIdeaFromANearMiss(String id, String position, String showing, String lacking) {
        Position start = TestGames.GAMES.parse(position);
        Idea theme = Fixtures.tactics(start.game()).ideas().all().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        assertThat((Predicate<Line>) theme::isShownBy)
                .accepts(new Line(start, Fixtures.moves(start, showing)))
                .rejects(new Line(start, Fixtures.moves(start, lacking)));
    }
}
