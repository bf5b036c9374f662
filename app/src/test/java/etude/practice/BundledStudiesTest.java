package etude.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Cell;
import etude.game.Game;
import etude.study.Chapter;
import etude.study.Node;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundledStudiesTest {
    private static final Pattern CELL = Pattern.compile("\\b[a-iA-I][1-9]\\b");

    @ParameterizedTest
    @ValueSource(strings = {"-rules", "-strategy", "-plans", "-sample"})
    void commentsWriteACellAsTheBoardDoes(String suffix) throws IOException {
        for (Game game : TestGames.GAMES.all()) {
            for (Chapter chapter : BundledStudies.read(
                            game.id() + suffix, TestGames.MODULES.formats().reader())
                    .chapters()) {
                Deque<Node> left = new ArrayDeque<>(List.of(chapter.root()));
                while (!left.isEmpty()) {
                    Node node = left.pop();
                    left.addAll(node.children());
                    assertThat(CELL.matcher(node.notes().comment()).results().map(MatchResult::group))
                            .as(chapter.name())
                            .allMatch(cell -> cell.equals(game.display(Cell.of(cell.toLowerCase(Locale.ROOT)))));
                }
            }
        }
    }
}
