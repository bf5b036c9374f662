package etude.analysis.opening;

import static etude.analysis.opening.SampleTrees.chapter;
import static etude.analysis.opening.SampleTrees.edited;
import static etude.analysis.opening.SampleTrees.path;
import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningTreeTest {
    private static final Position START = Ataxx.GAME.start();
    private static final OpeningTree TREE = OpeningTree.of(List.of(edited(
            chapter(START, "=52", "f2=52", "f2 a2=60", "f2 b2=52", "f2 b2 g2=52", "f2 b2 g2 b1=52", "f2 b2 g2 b1 e3"),
            "f2",
            notes -> notes.withComment("Diagonal"))));

    private static List<String> words(List<ValuedLine> lines) {
        return lines.stream()
                .map(line -> line.turn().moves() + " " + line.label())
                .toList();
    }

    @Test
    void givesTheMoversChancesTheBestFirstInAnyImage() {
        assertThat(words(TREE.turnsAt(START.play("f2")))).containsExactly("[b2] 48", "[a2] 40");
        assertThat(words(TREE.turnsAt(START.play("b6")))).element(1).isIn("[g6] 40", "[b1] 40", "[f7] 40");
        assertThat(TREE.noteAt(START.play("b6"))).isEqualTo("Diagonal");
        assertThat(TREE.turnsAt(START.play("g2"))).isEmpty();
    }

    @Test
    void findsATranspositionAndPassesOverMovesWithoutAValue() {
        Position transposed = START.playAll(path(START, "g2 b2 f2").moves());

        assertThat(words(TREE.turnsAt(transposed))).containsExactly("[b1] 48");
        assertThat(TREE.turnsAt(transposed.play("b1"))).isEmpty();
    }

    @Test
    void followsATurnOfTwoMovesOneAtATime() {
        Position start = Tzaar.GAME.start().play("h5h6");
        OpeningTree tree = OpeningTree.of(List.of(chapter(start, "=40", "a4a5 f6e6=40", "a4a5 pass=45")));

        assertThat(words(tree.movesAfter(Line.at(start)))).containsExactly("[a4a5, f6e6] 60");
        assertThat(words(tree.movesAfter(Line.at(start).then(start.parseMove("a4a5")))))
                .containsExactly("[f6e6] 60", "[pass] 55");
    }

    @Test
    void saysWhereAGameLeftItForGood() {
        assertThat(TreeExit.of(chapter(START, "f2 b1 g2"), TREE))
                .contains(new TreeExit(
                        path(START, "f2"), "Blue left the opening tree with 1... b1. The tree plays b2 (48%)."));
        assertThat(TreeExit.of(chapter(START, "g2 b2 f2 b1 e3 c3"), TREE).map(TreeExit::text))
                .contains("The game followed the opening tree as far as 2... b1.");
        assertThat(TreeExit.of(chapter(Ataxx.GAME.parse("x2o/4/4/o2x x 0 1"), "b3"), TREE))
                .isEmpty();
    }
}
