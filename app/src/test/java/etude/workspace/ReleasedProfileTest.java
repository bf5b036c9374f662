package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.Level;
import etude.game.Cell;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.practice.progress.Progress;
import etude.practice.progress.ProgressStore;
import etude.study.Chapter;
import etude.study.Shape;
import etude.study.Study;
import etude.study.Trees;
import etude.workspace.compose.Presets;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in {@code release-profile} were written by commit 5a4c3c8, and are never to be rewritten. */
class ReleasedProfileTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copyTheProfile() throws IOException, URISyntaxException {
        Path stored = Path.of(
                        getClass().getResource("release-profile/settings.json").toURI())
                .getParent();
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(stored.relativize(file)));
            }
        }
    }

    @Test
    void theSettingsOpenWholeAndSurviveAChange() throws IOException {
        Profile first = Profile.load(DataFolder.at(folder));
        first.settings().put("new", 1);
        first.storeSettings();
        Settings settings = Profile.load(DataFolder.at(folder)).settings();

        assertThat(first.notices()).isEmpty();
        assertThat(settings.keys()).hasSize(13);
        assertThat(settings.get("solver.program", "")).isEqualTo("C:\\Engines\\Zoë's <best>.exe");
        assertThat(settings.getInt("window.x", 0)).isEqualTo(-8);
        assertThat(settings.getBoolean("solver.on", false)).isTrue();
        assertThat(settings.getEnum("play.level", Level.CASUAL)).isEqualTo(Level.CLUB);
        assertThat(new RecentFiles(settings).list())
                .containsExactly(Path.of("/studies/openings.etude.json"), Path.of("/studies/older.pgn"));
    }

    @Test
    void theProgressStillNamesItsPuzzlesAndItsMissesAreDue() throws IOException {
        PuzzleCatalogue catalogue = new PuzzleCatalogue(TestGames.MODULES.formats());
        Progress progress = new ProgressStore(
                        folder, TestGames.MODULES.formats(), catalogue, Clock.systemUTC(), warning -> {})
                .read();
        List<PuzzleEntry> bundled =
                catalogue.withIds(progress.puzzles().firstAttempts().keySet());

        assertThat(progress.puzzles().rating()).isEqualTo(1202);
        assertThat(progress.due()).map(card -> card.chapter().name()).containsExactly("TZAAR 110", "TZAAR 175");
        assertThat(bundled)
                .filteredOn(entry -> progress.puzzles().isSolved(entry.id()))
                .map(entry -> entry.puzzle().chapter().name())
                .containsExactly("Ataxx 159", "Ataxx 115", "Ataxx 196");
        assertThat(bundled)
                .filteredOn(entry -> progress.puzzles().isMissed(entry.id()))
                .map(entry -> entry.puzzle().chapter().name())
                .containsExactly("TZAAR 110", "TZAAR 175");
    }

    @Test
    void thePresetsOpenWhole() throws IOException {
        assertThat(new Presets(folder, TestGames.MODULES.formats()).list())
                .containsExactly(
                        Chapter.of("Fixed", Tzaar.GAME.start()),
                        Chapter.of("Narrow ✕", Ataxx.GAME.parse("x3o/2-2/o3x o 0 1", Set.of(Ataxx.NO_MOVE_LIMIT))));
    }

    @Test
    void theDraftIsRecoveredWithItsOrigin() throws IOException {
        Shape arrow = new Shape(Cell.of("a1"), Cell.of("b2"), Shape.Brush.RED);
        Chapter corner = Trees.annotated(
                Trees.chapter(Ataxx.GAME.start(), "f2 a2", "g1e3")
                        .withName("Corner")
                        .withTags(Map.of("First", "Red player")),
                "f2",
                notes -> notes.withComment("Très solide").withGlyphs(List.of(1)).withShapes(List.of(arrow)));
        List<String> notices = new ArrayList<>();

        try (Recovery recovery = new Recovery(DataFolder.at(folder), TestGames.MODULES.formats())) {
            assertThat(recovery.adopt(notices::add)).singleElement().satisfies(draft -> {
                assertThat(draft.study())
                        .isEqualTo(Study.of("Openings", List.of(corner, Chapter.of("Second", Tzaar.GAME.start()))));
                assertThat(draft.origin())
                        .isEqualTo(new StudyOrigin(Path.of("/studies/openings.etude.json"), false, "0123abcd"));
            });
        }
        assertThat(notices).isEmpty();
    }
}
