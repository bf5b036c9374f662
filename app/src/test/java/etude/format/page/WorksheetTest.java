package etude.format.page;

import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.PuzzleSpec;
import etude.task.Monitor;
import etude.workspace.share.PageFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorksheetTest {
    @Test
    void sixPuzzlesFillASheetAndTheAnswersComeLast(@TempDir Path folder) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>(
                Collections.nCopies(6, Fixtures.puzzle(Fixtures.ATAXX_DEFENCE, PuzzleSpec.Goal.DEFEND, 3, "")));
        puzzles.add(Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, PuzzleSpec.Goal.WIN, 2, "b2c3 i2f2"));
        Path file = folder.resolve("sheet.html");
        PageFixtures.HANDOUTS.worksheet("<b>Club</b>", puzzles, file, Monitor.NONE);

        List<String> sections = List.of(Files.readString(file).split("<section", -1));
        assertThat(sections)
                .map(section -> section.split("<article>", -1).length - 1)
                .containsExactly(0, 6, 1, 0);
        assertThat(sections.get(2))
                .contains("<b>7.</b> White to play and win in 2 turns.")
                .doesNotContain("C3");
        assertThat(sections.get(3)).contains("&lt;b&gt;Club", " c1</span>").containsPattern("1\\. B2.C3 I2.F2");
    }

    @Test
    void stacksGetLargerDiagramsAndEveryPuzzleItsCountsAndItsReason(@TempDir Path folder) throws IOException {
        List<Puzzle> puzzles =
                new ArrayList<>(Collections.nCopies(4, PageFixtures.winsInTwo().get(0)));
        puzzles.add(Fixtures.puzzle(Fixtures.ATAXX_RUN, PuzzleSpec.Goal.BEST, 0, "a2c1"));
        Path file = folder.resolve("sheet.html");
        PageFixtures.HANDOUTS.worksheet("Club", puzzles, file, Monitor.NONE);

        List<String> sections = List.of(Files.readString(file).split("<section", -1));
        assertThat(sections)
                .map(section -> section.split("class=\"counts\"", -1).length - 1)
                .containsExactly(0, 4, 1, 0);
        assertThat(sections.get(2)).contains("Red 26");
        List<String> answers = List.of(sections.get(3).split("<li>", -1));
        assertThat(answers.get(1)).contains("<p>The threat is ");
        assertThat(answers.get(5)).containsPattern("<p>[^<]{20}");
    }
}
