package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Study;
import etude.study.Trees;
import etude.workspace.Recovery.UnsavedStudy;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {
    private static final UnsavedStudy DRAFT = new UnsavedStudy(
            Study.of("Unsaved", List.of(Trees.chapter(Ataxx.GAME.start(), "f2 a2"))),
            new StudyOrigin(Path.of("étude.etude.json").toAbsolutePath(), false, "abc"));

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    /** A window that has unsaved work, and runs until it is killed. */
    static final class OtherWindow {
        private OtherWindow() {}

        public static void main(String[] args) throws IOException {
            try (Recovery recovery = new Recovery(DataFolder.at(Path.of(args[0])), TestGames.MODULES.formats())) {
                recovery.keep(Map.of("a", DRAFT));
                System.out.println("kept");
                System.in.readAllBytes();
            }
        }
    }

    private Recovery window() {
        return new Recovery(DataFolder.at(folder), TestGames.MODULES.formats());
    }

    private List<UnsavedStudy> adoptAndClose() throws IOException {
        try (Recovery next = window()) {
            return next.adopt(notices::add);
        }
    }

    @Test
    void anotherProcessKeepsItsDraftsUntilItIsKilled() throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherWindow.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader out = other.inputReader(StandardCharsets.UTF_8)) {
            assertThat(out.lines().anyMatch("kept"::equals)).isTrue();
            assertThat(adoptAndClose()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }
        assertThat(adoptAndClose()).containsExactly(DRAFT);
    }

    @Test
    void adoptedDraftsStayUntilTheyAreSafeAndThenLeaveNothing() throws IOException {
        try (Recovery crashed = window()) {
            crashed.keep(Map.of("a", DRAFT));
        }
        assertThat(adoptAndClose()).containsExactly(DRAFT);
        try (Recovery next = window()) {
            next.keep(Map.of("b", next.adopt(notices::add).get(0)));
            next.discardAdopted();
            next.keep(Map.of());
        }
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void aDraftThatCannotBeReadIsKeptAndNamed() throws IOException {
        Path crashed = Files.createDirectories(folder.resolve("recovery/old"));
        Files.writeString(crashed.resolve("a.etude.json"), "{ broken");
        assertThat(adoptAndClose()).isEmpty();
        assertThat(notices).singleElement().asString().contains("a.etude.json");
        assertThat(folder.resolve("recovery/a.etude.json")).hasContent("{ broken");
    }
}
