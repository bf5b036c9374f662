package etude.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreeLayoutTest {
    private final TreeLayout layout = new TreeLayout(IntStream.range(0, 5)
            .mapToObj(i -> new TreeRow(20 * i, 20, 0, true, false, List.of()))
            .toList());

    private List<Integer> shown(int top, int height) {
        return layout.within(new Rectangle(0, top, 100, height)).stream()
                .map(TreeRow::y)
                .toList();
    }

    @Test
    void aRowThatAViewCutsIsNotShown() {
        assertThat(shown(0, 40)).containsExactly(0, 20);
        assertThat(shown(1, 78)).containsExactly(20, 40);
        assertThat(shown(60, 500)).containsExactly(60, 80);
        assertThat(shown(25, 10)).isEmpty();
    }

    @Test
    void heightsSnapToTheEdgesOfRows() {
        assertThat(IntStream.of(-5, 0, 1, 20, 21, 500).map(layout::edgeFrom)).containsExactly(0, 0, 20, 20, 40, 100);
        assertThat(IntStream.of(-5, 0, 19, 20, 500).map(layout::edgeUpTo)).containsExactly(0, 0, 0, 20, 100);
    }
}
