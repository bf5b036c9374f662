package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PastingTest {
    static Stream<Position> starts() {
        return Stream.of(
                Ataxx.GAME.start(),
                Ataxx.GAME.parse("x2o/1-2/4/o2x o 3 7", Set.of(Ataxx.BLOCKED_ENDS)),
                Tzaar.GAME.start(),
                TzaarSetup.shuffled(new Random(1)).toPosition(Set.of()),
                TzaarSetup.tournament().toPosition(Set.of()));
    }

    @ParameterizedTest
    @MethodSource("starts")
    void aCopiedLinePastesBackWhole(Position start) throws IOException {
        Random random = new Random(2);
        List<Move> line = new ArrayList<>();
        Position position = start;
        while (!position.isOver() && line.size() < 80) {
            line.add(position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size())));
            position = position.play(line.get(line.size() - 1));
        }
        Workspace workspace = new Workspace();
        Pasting.into(
                workspace,
                TestGames.MODULES
                        .formats()
                        .reader()
                        .read(Pasting.textOf(new Line(start, line), TestGames.MODULES.formats()), "")
                        .study());

        assertThat(workspace.study().chapter().start()).isEqualTo(start);
        assertThat(workspace.study().chapter().root().mainLine()).isEqualTo(line);
    }
}
