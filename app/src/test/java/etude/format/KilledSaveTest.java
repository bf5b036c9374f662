package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.study.Study;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
    private static final int KILLS = 20;

    @Test
    @Timeout(300)
    void aProcessKilledWhileItSavesLeavesAWholeFile(@TempDir Path folder) throws IOException, InterruptedException {
        Path file = folder.resolve("study.etude.json");
        List<Study> studies = Saver.studies();
        Random random = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            Process saver = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Saver.class.getName(),
                            file.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try {
                assertThat(saver.getInputStream().read())
                        .as("the sign of a first save")
                        .isEqualTo('.');
                // Not a wait for anything: it spreads the kills over the steps of a save.
                Thread.sleep(random.nextInt(30));
            } finally {
                saver.destroyForcibly().waitFor();
            }

            assertThat(studies.contains(new StudyReader().read(file).study())).isTrue();
        }
        assertThat(folder).as("the draft of a save that was cut off").isDirectoryContaining("glob:**.saving");
    }

    /** Saves two studies over each other until it is killed, or its parent is gone. */
    static final class Saver {
        private Saver() {}

        static List<Study> studies() throws FormatException {
            Study study = Samples.read(Samples.STUDY).study();
            return List.of(study.withTitle("a".repeat(1_000_000)), study.withTitle("b".repeat(700_000)));
        }

        public static void main(String[] args) throws FormatException {
            List<Study> studies = studies();
            for (int save = 0; !System.out.checkError(); save++) {
                StudyFormat.JSON.save(studies.get(save % 2), Path.of(args[0]));
                System.out.print('.');
            }
        }
    }
}
