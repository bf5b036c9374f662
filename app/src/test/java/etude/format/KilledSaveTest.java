package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
    private static final int HALF = 100_000;

    @Test
    void aProcessKilledWhileItSavesLeavesTheOldFileWhole(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("study.etude.json"), Samples.STUDY);
        Process saver = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        HalfSaver.class.getName(),
                        file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(saver.getInputStream().read())
                    .as("the sign that half is written")
                    .isEqualTo('.');
        } finally {
            saver.toHandle().destroyForcibly();
            saver.waitFor();
        }

        assertThat(file).content(UTF_8).isEqualTo(Samples.STUDY);
        assertThat(folder)
                .as("the draft of the save that was cut off")
                .isDirectoryContaining(draft ->
                        draft.toString().endsWith(".saving") && draft.toFile().length() == HALF);
    }

    /** Writes half a file, says so, and waits in the middle of the save until it is killed or its parent is gone. */
    static final class HalfSaver {
        private HalfSaver() {}

        public static void main(String[] args) throws FormatException {
            SafeFiles.write(Path.of(args[0]), out -> {
                out.write(new byte[HALF]);
                out.flush();
                System.out.println('.');
                throw new IOException("the input has ended with " + System.in.read());
            });
        }
    }
}
